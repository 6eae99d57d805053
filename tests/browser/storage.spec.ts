// What is kept between visits, shared between tabs, and carried in a file.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext } from "@playwright/test";
import { Game } from "./support/game.ts";
import { repository } from "./support/site.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

async function openTab(context: BrowserContext, url: string): Promise<Game> {
  const tab = await context.newPage();
  await tab.goto(url);
  return new Game(tab).ready();
}

const listed = (game: Game) => game.button(/^Open: /);

async function openMyGames(game: Game): Promise<void> {
  await game.button("Menu").click();
  await game.button("My games").click();
}

test("the game, settings and tally survive a tab that is closed at once", async ({
  page,
  context,
  site,
  visit,
}) => {
  const game = await visit();
  await game.radio("Human").click();
  await game.button("Play").click();
  await game.play("1212121");
  await game.button("Rematch").click();
  await game.play("4453");
  await page.close({ runBeforeUnload: true });

  const resumed = await openTab(context, site.url);
  await resumed.expectMoves("4453");
  await expect(resumed.text("Red 1")).toBeVisible();
  await resumed.play("12");
});

test("two tabs follow one game, and it counts once", async ({ context, site, visit }) => {
  const first = await visit(twoPeople);
  await first.play("12");
  const second = await openTab(context, site.url);
  await second.play("1212");
  await first.expectMoves("121212");
  await first.play("1");
  await second.expectMoves("1212121");
  for (const game of [first, second]) await expect(game.text("Red 1")).toBeVisible();
});

test("three tabs that finish three games at once count three", async ({ context, site }) => {
  const games: Game[] = [];
  while (games.length < 3) games.push(await openTab(context, `${site.url}?${twoPeople}`));
  for (const game of games) await game.play("121212");
  await Promise.all(games.map((game) => game.play("1")));
  for (const game of games) await expect(game.text("Red 3")).toBeVisible();
});

test("elements with different keys keep different games", async ({ page, embed }) => {
  const other = `<connect-four ${twoPeopleAttributes} storage-key="b"></connect-four>`;
  await page.setViewportSize({ width: 330, height: 800 });
  const games = [
    await embed(`${twoPeopleAttributes} storage-key="a"`, (element) => element + other),
    await new Game(page, 1).ready(),
  ];
  for (const [i, game] of games.entries()) await game.play(`4${i + 1}`);
  await page.reload();
  for (const [i, game] of games.entries()) expect(await (await game.ready()).moves()).toBe(`4${i + 1}`);
  await games[0]?.set("storage-key", "b");
  await games[0]?.expectMoves("42");
});

const refusals = {
  throws: `for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })`,
  "is full": 'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }',
};
for (const [manner, script] of Object.entries(refusals)) {
  test(`with a storage that ${manner}, the game plays and says so once`, async ({ page, visit }) => {
    await page.addInitScript(script);
    const game = await visit(twoPeople);
    await game.play("4");
    const told = game.element.getByRole("log").getByText("refusing to save");
    await expect(told).toHaveCount(1);
    const said = await game.listen();
    await game.play("545454");
    await expect(game.text("Red 1")).toBeVisible();
    expect((await said()).join()).not.toContain("refusing");
  });
}

test.describe("what the first release stored", () => {
  const saved = readFileSync(join(repository, "tests/web/saved-version-1.txt"), "utf8");

  for (const key of ["connect-four", "blog"]) {
    test(`opens whole under the key ${key}, once`, async ({ page, visit, embed }) => {
      await page.addInitScript(([name, text]) => localStorage.setItem(name ?? "", text ?? ""), [key, saved]);
      const game = await (key === "blog" ? embed('storage-key="blog"') : visit());
      expect(await game.moves()).toBe("44536");
      await game.button("Redo").click();
      await game.expectMoves(/^445363/);
      await page.reload();
      await openMyGames(await game.ready());
      await expect(listed(game)).toHaveCount(2);
      await game.button("Menu").click();
      await expect(game.radio("Night")).toBeChecked();
      await game.button("Results").click();
      await game.button("Totals").click();
      await expect(game.element.getByRole("row", { name: "Medium 3 1 2 0" })).toBeAttached();
    });
  }
});

test("nothing outside our own prefix is touched", async ({ page, visit }) => {
  await page.addInitScript(() => localStorage.notes ?? localStorage.setItem("notes", "another project's"));
  await (await visit(`${twoPeople}&storage-key=notes`)).play("44");
  await page.reload();
  await new Game(page).expectMoves("44");
  expect(await page.evaluate(() => localStorage.notes)).toBe("another project's");
  const names = await page.evaluate(async () => [
    ...(await indexedDB.databases()).map(({ name }) => name),
    ...Object.keys(localStorage),
  ]);
  expect(names.filter((name) => !name?.startsWith("connect-four:"))).toEqual(["notes"]);
});

test("My games opens, reviews and deletes, and a delete can be undone", async ({ visit }) => {
  const game = await visit(twoPeople);
  await game.play("1212121");
  await game.button("Rematch").click();
  await game.play("44");
  await openMyGames(game);
  await expect(listed(game).first()).toHaveAccessibleName(/Two players, Unfinished, .*\d:\d\d/);
  await game.button("Delete").first().dblclick();
  await expect(listed(game)).toHaveCount(1);
  await game.button("Undo delete").click();
  await game.button("Review").last().click();
  await expect(game.text(/\d%/)).toBeAttached();
  await game.button("Close").click();
  await listed(game).first().click();
  await game.expectMoves("44");
});

test("a file carries the games to another profile, once, and a damaged one nothing", async ({
  page,
  browser,
  site,
  visit,
}) => {
  const game = await visit(twoPeople);
  await game.play("1212121");
  await openMyGames(game);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    game.button("Save to a file").click(),
  ]);
  const text = readFileSync(await download.path(), "utf8");

  const profile = await browser.newContext();
  const other = await openTab(profile, `${site.url}?mode=games`);
  for (const [content, message] of [
    [text.replace("1212121", "1313131"), "the file is damaged"],
    [" ".repeat(20_000_001), "over 20 MB"],
    [`\ufeff${text.replaceAll("\n", "\r\n")}`, "Added 1 game."],
    [text, "is here already"],
  ] as const) {
    const choosing = other.element.page().waitForEvent("filechooser");
    await other.button("Add from a file").click();
    await (await choosing).setFiles({
      name: "games.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(content),
    });
    await expect(other.text(message)).toBeVisible();
  }
  await expect(listed(other)).toHaveCount(1);
  await profile.close();
});
