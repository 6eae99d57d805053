// An embed is a good guest on its page, however many there are and wherever they are put.

import { atRest, watchActivity } from "./support/activity.ts";
import { Game } from "./support/game.ts";
import { Picture } from "./support/picture.ts";
import { expect, test, twoPeopleAttributes } from "./support/test.ts";

const board = `<connect-four ${twoPeopleAttributes}></connect-four>`;
const spacer = '<div style="height: 3000px"></div>';

test("keys typed in the page's own field stay there", async ({ page, embed }) => {
  const game = await embed(twoPeopleAttributes, (element) => `<input id="a"><input id="b">${element}`);
  await game.column(1).click();
  await page.locator("#a").click();
  for (const key of ["4", "4", "Backspace", "Tab"]) await page.keyboard.press(key);
  await expect(page.locator("#a")).toHaveValue("4");
  await expect(page.locator("#b")).toBeFocused();
  expect(await game.moves()).toBe("1");
});

test("it starts when first seen, and leaves focus and scroll alone", async ({ page, site }) => {
  const body = `${site.script}<input style="position: fixed">${spacer}<connect-four></connect-four>${spacer}`;
  await page.goto(site.hostPage(body));
  await page.locator("input").pressSequentially("44");
  expect(site.requests).toEqual(["connect-four.js"]);

  await page.evaluate(() => scrollTo(0, 2600));
  const game = await new Game(page).ready();
  await game.set("welcome", "off");
  await game.set("position", "1212121");
  await expect(game.button("Rematch")).toBeAttached();
  await page.keyboard.type("53");
  await expect(page.locator("input")).toHaveValue("4453");
  expect(await page.evaluate(() => scrollY)).toBe(2600);
});

test("a dialog blocks only its own element", async ({ page, embed }) => {
  await embed("", (element) => `<input>${element}`);
  await page.getByRole("textbox").click();
  await page.keyboard.type("mine");
  await expect(page.getByRole("textbox")).toHaveValue("mine");
});

test("it adds no globals, stores nothing and asks nothing of anyone else", async ({ page, site, embed }) => {
  const globals = () =>
    page.evaluate(() => Object.getOwnPropertyNames(window).filter((name) => !/playwright/i.test(name)));
  await page.goto(site.hostPage(""));
  const before = await globals();
  const origins = new Set<string>();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));

  const game = await embed('welcome="off"');
  await game.playOut();
  expect(await globals()).toEqual(before);
  expect([...origins]).toEqual([page.url(), site.url].map((url) => new URL(url).origin));
  const stored = await page.evaluate(async () => [
    ...[localStorage, sessionStorage].flatMap(Object.keys),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...(await navigator.serviceWorker.getRegistrations()),
    ...document.cookie,
  ]);
  expect(stored).toEqual([]);
});

test("the wheel over the board scrolls the page", async ({ page, embed }) => {
  const game = await embed(twoPeopleAttributes, (element) => element + spacer);
  await game.column(4).hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("twenty elements are independent, share one download, and all draw", async ({ page, site }) => {
  await page.setViewportSize({ width: 1600, height: 1280 });
  const style = "<style>body { margin: 0; display: grid; grid: auto-flow 320px / repeat(5, 320px) }</style>";
  await page.goto(site.hostPage(site.script + style + board.repeat(20)));
  const games = await Promise.all(Array.from({ length: 20 }, (_, i) => new Game(page, i).ready()));
  for (const [i, game] of games.entries()) await game.play(`${(i % 7) + 1}`);
  for (const [i, game] of games.entries()) expect(await game.moves()).toBe(`${(i % 7) + 1}`);
  const picture = await Picture.of(page);
  for (const [i, game] of games.entries())
    expect(await picture.hasRedDisc(game.cell((i % 7) + 1)), `board ${i}`).toBe(true);
  expect(site.requests.filter((path) => path.endsWith("ui.wasm"))).toHaveLength(1);
});

test("an element that is moved keeps its game, and one that is removed lets go", async ({ page, embed }) => {
  const activity = await watchActivity(page);
  const game = await embed('opponent="hard" welcome="off"', (element) => `${element}<div id="other"></div>`);
  const element = await game.element.elementHandle();
  await game.analyze("4453");
  const [worker] = page.workers();
  await page.locator("#other").evaluate((other, moved) => other.append(moved ?? ""), element);
  await game.analyze("4453");
  expect(page.workers()).toEqual([worker]);

  await game.call((removed) => {
    removed.play(1);
    removed.remove();
  });
  await expect.poll(activity).toMatchObject({ ...atRest, contexts: 0 });
  await expect.poll(() => page.workers()).toEqual([]);

  await page.locator("#other").evaluate((other, back) => other.append(back ?? ""), element);
  await game.expectMoves(/^1\d$/);
  await game.expectRedDisc(1);
});

test("a removed element can be collected", async ({ page, embed }) => {
  await embed('welcome="off" storage-key="a"');
  const weak = await page.evaluateHandle(async () => {
    const game = document.createElement("connect-four");
    document.body.prepend(game);
    await game.ready;
    await game.analyze("4453");
    game.remove();
    return new WeakRef(game);
  });
  const collected = () => page.requestGC().then(() => weak.evaluate((reference) => !reference.deref()));
  await expect.poll(collected).toBe(true);
});
