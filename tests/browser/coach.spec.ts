// The review, the course and the player's own mistakes, with the real engine and the real store.

import { expect, test } from "./support/test.ts";

test("a review opens at the key moment, and Try again says whether the move is right", async ({
  page,
  visit,
}) => {
  const game = await visit("mode=review&pos=4434526");
  await expect(page.getByRole("log")).toContainText(
    "Move 4: blunder. Column 4 lets Red make two threats at once",
  );
  await game.expectMoves("4434");
  await page.keyboard.press("t");
  await page.keyboard.press("1");
  await expect(game.button("Try again from here")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.press("5");
  await expect(page.getByRole("log")).toContainText("Right.");
});

test("a lesson is played by keys on a small phone, and loads only when opened", async ({
  page,
  site,
  visit,
}) => {
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  await page.setViewportSize({ width: 320, height: 568 });
  const game = await visit();
  expect(site.requests.join()).not.toMatch(/course|puzzles/);
  await game.button("Learn").click();
  await game.button("4. The centre").click();
  for (const [step, key] of [..."144441"].entries()) {
    await expect(game.text(`Step ${step + 1} of 6`)).toBeAttached();
    await page.keyboard.press(key);
    await expect(game.button(/^Next/)).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await page.keyboard.press("l");
  await page.reload();
  await expect(game.button("4. The centre, finished")).toBeVisible();
});

test("a lost game's key moment comes back as a puzzle", async ({ visit }) => {
  const game = await visit("opponent=basic&welcome=off");
  for (const [turn, column] of [..."1177"].entries()) {
    await game.play(column);
    await game.awaitTurn(2 * turn + 2);
  }
  await game.button("Menu").click();
  await game.button("Puzzles").click();
  await game.button("All puzzles").click();
  await game.button("Your mistakes").click();
  await game.expectMoves("141474");
  await game.column(4).click();
  await expect(game.text(/put that one right/)).toBeAttached();
});
