// The study board, with the real clipboard, fonts, downloads and store.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "./support/test.ts";

test("a study's side line and comment survive a reload, its link, and Copy and Open", async ({
  context,
  page,
  visit,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const comment = "<b>好棋</b> 100% & 🙂";
  const game = await visit("mode=analysis&pos=4453&scores=off");
  const shown = game.element.getByRole("note");
  for (const key of ["ArrowLeft", "ArrowLeft", "1", "c"]) await page.keyboard.press(key);
  await game.element.getByRole("textbox", { name: "Comment" }).fill(comment);
  await page.keyboard.press("Enter");
  await expect(shown).toHaveText(comment);
  await expect(page).toHaveURL(/comments=/);
  const link = new URL(page.url()).search.slice(1);
  await page.reload();
  await expect(shown).toHaveText(comment);

  await visit("mode=games");
  await visit(link);
  await game.button("More").click();
  await game.button("Copy study").click();
  await expect(game.text("Copied.")).toBeAttached();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toBe(`1. d1 d2 2. e1 (2. a1 {${comment}}) 2... c1`);

  await game.button("Open a position").click();
  await game.element.getByRole("textbox").fill(text);
  await page.keyboard.press("Enter");
  await game.expectMoves("4453");
  await game.button("Move 3: Red, column 1, side line").click();
  await expect(shown).toHaveText(comment);
});

test("an embedded board is set up by mouse and keys, and saved as a picture", async ({ page, embed }) => {
  const game = await embed('mode="analysis" scores="off"');
  await game.button("Edit board").click();
  await game.button("Row 2, column 1: empty").dblclick();
  await expect(game.text(/has an empty cell under it/)).toBeAttached();
  await page.keyboard.press("ArrowDown");
  await expect(game.button("Row 1, column 1: empty")).toBeFocused();
  await page.keyboard.press("Enter");
  await game.button("Done").click();
  await game.expectMoves("11");

  await game.button("More").click();
  const download = page.waitForEvent("download");
  await game.button("Save picture").click();
  const { width, height, data } = PNG.sync.read(readFileSync(await (await download).path()));
  expect([width, height]).toEqual([1080, 1080]);
  const [red = 0, green = 0] = data.subarray(4 * (930 * width + 95));
  expect(red > 150 && green < 100, "the corner holds a red disc").toBe(true);
  await expect(game.text("Picture saved.")).toBeAttached();
  await game.expectRedDisc(1);
});
