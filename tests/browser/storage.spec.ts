// What is kept between visits and shared between tabs, and links that must not disturb it.

import type { Page } from "@playwright/test";
import { Game } from "./support/game.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

const everythingStored = (page: Page) => page.evaluate(() => Object.values(localStorage));

test("the game, settings and tally survive a closed tab", async ({ page, context, site, visit }) => {
  const game = await visit();
  await game.radio("Human").click();
  await game.button("Play").click();
  await game.play("1212121");
  await game.button("Rematch").click();
  await game.play("4453");
  await page.close();

  const again = await context.newPage();
  await again.goto(site.url);
  const resumed = await new Game(again).ready();
  expect(await resumed.moves()).toBe("4453");
  await expect(resumed.text("Red 1")).toBeVisible();
  await resumed.play("12");
});

test("two tabs that finish games both count", async ({ context, site, visit }) => {
  const first = await visit(twoPeople);
  const tab = await context.newPage();
  await tab.goto(`${site.url}?${twoPeople}`);
  const second = await new Game(tab).ready();
  await first.play("121212");
  await second.play("343434");
  await first.play("1");
  await second.play("3");
  for (const game of [first, second]) await expect(game.text("Red 2")).toBeVisible();
});

test("a win that is undone and won again counts once", async ({ visit }) => {
  const game = await visit(twoPeople);
  await game.play("1212121");
  await game.button("Undo").click();
  await game.play("1");
  await expect(game.text("Red 1")).toBeVisible();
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
  throws:
    'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })',
  "is full": 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }',
};
for (const [manner, script] of Object.entries(refusals)) {
  test(`with a storage that ${manner}, the game plays and says so`, async ({ page, visit }) => {
    await page.addInitScript(script);
    const game = await visit(twoPeople);
    const shown = await game.element.ariaSnapshot();
    await game.play("4");
    expect(shown + (await game.element.ariaSnapshot())).toContain("refusing to save");
    await game.play("545454");
    await expect(game.text("Red 1")).toBeVisible();
  });
}

const unreadable = {
  "could not be read": () => "\u0000{garbage",
  "newer version": (saved: string) => saved.replace(/\d+/, "99"),
};
for (const [message, spoil] of Object.entries(unreadable)) {
  test(`saved data is kept when the game says "${message}"`, async ({ page, site, visit }) => {
    await (await visit(twoPeople)).play("4");
    await page.goto(`${site.url}notices.txt`);
    const text = spoil((await everythingStored(page))[0] ?? "");
    await page.evaluate((spoiled) => localStorage.setItem("connect-four", spoiled), text);

    const game = await visit(twoPeople);
    await expect(game.text(message)).toBeVisible();
    await game.play("1212121");
    expect(await everythingStored(page)).toContain(text);
  });
}

test("a link opens on its board, survives a reload, and destroys no saved game", async ({ page, visit }) => {
  const game = await visit(twoPeople);
  await game.play("11");
  await visit("pos=4453");
  expect(await game.moves()).toBe("4453");
  await game.play("2");
  await page.reload();
  expect(await (await game.ready()).moves()).toMatch(/^44532/);
  await visit("pos=1212121");
  expect(await game.result()).toBe("first");
  await visit();
  expect(await game.moves()).toBe("11");
});

test("Share offers a link through the sheet, else the clipboard, else a field", async ({
  page,
  context,
  site,
  embed,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await embed(`${twoPeopleAttributes} position="4453"`);
  const link = RegExp(`^${site.url}\\?pos=4453`);

  await page.evaluate("navigator.share = async ({ url }) => { document.title = url; }; undefined");
  await game.button("Share").click();
  await expect(page).toHaveTitle(link);

  await page.evaluate("navigator.share = undefined");
  await game.button("Share").click();
  await expect(game.text("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(link);

  await page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); undefined");
  await game.button("Share").click();
  await expect(game.element.getByRole("textbox", { name: "Link" })).toHaveValue(link);
});

test("the field takes a pasted position, and names what is wrong with a bad one", async ({ page, visit }) => {
  const game = await visit("mode=analysis");
  await game.button("Open a position").click();
  await page.keyboard.type("448\n");
  await expect(game.text("move 3: there is no column 8")).toBeVisible();
  const field = game.element.getByRole("textbox");
  await field.fill("<b>".repeat(350_000));
  await page.keyboard.press("Enter");
  await expect(game.text(/long/)).toBeVisible();
  await field.fill("D1 d2 E1 c1");
  await page.keyboard.press("Enter");
  await game.expectMoves("4453");
});
