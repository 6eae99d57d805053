// The game in pages as people write them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { snippet } from "./support/docs.ts";
import { Game } from "./support/game.ts";
import { printedBoards } from "./support/paper.ts";
import { Picture } from "./support/picture.ts";
import { repository } from "./support/site.ts";
import { expect, test, twoPeopleAttributes } from "./support/test.ts";

const board = `<connect-four ${twoPeopleAttributes}></connect-four>`;

test("the wheel, Page Down and a swipe over an iframe scroll the page", async ({ page, site }) => {
  await page.goto(site.hostPage(`${snippet("An iframe", site.url)}<div style="height: 3000px"></div>`));
  const game = await new Game(page.frameLocator("iframe")).ready();
  const scrolled = (least: number) =>
    expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(least);
  await game.button("Play").click();
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 100);
  await scrolled(100);

  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchCancel", y?: number) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
  await touch("touchStart", 250);
  for (const y of [230, 200, 170, 140]) await touch("touchMove", y);
  await scrolled(150);
  await touch("touchCancel");
  await page.keyboard.press("PageDown");
  await scrolled(500);
});

test("on a phone the element is as wide as its parent, whatever that is", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const parents = [
    `<div style="display: flex"><div>${board}</div></div>`,
    `<div style="display: grid; grid-template-columns: 1fr"><div>${board}</div></div>`,
    `<table cellspacing="0" cellpadding="0"><tr><td>${board}</td></tr></table>`,
    `<div dir="rtl">${board}</div>`,
  ];
  await page.goto(site.hostPage(site.script + parents.join("")));
  await new Game(page).ready();
  const sizes = await page
    .locator("connect-four")
    .evaluateAll((all) => all.map((game) => [game.clientWidth, game.clientHeight >= 320]));
  expect(sizes).toEqual(parents.map(() => [344, true]));
});

test("a slide deck hears no key that the game used or that was typed into it", async ({ page, embed }) => {
  const game = await embed('mode="analysis"');
  await page.evaluate(() => {
    for (const type of ["keydown", "keypress", "keyup"] as const) {
      document.addEventListener(type, (event) => {
        document.title += event.key;
        event.preventDefault();
      });
    }
  });
  await game.column(4).click();
  for (const key of ["ArrowLeft", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await game.expectMoves("44");
  await game.button("Open a position").click();
  await page.keyboard.type("4 4");
  await expect(game.element.getByRole("textbox")).toHaveValue("4 4");
  await expect(page).toHaveTitle("Host");
});

test("Esc closes our dialog if one is open, and else the host's", async ({ page, site }) => {
  await page.goto(site.hostPage(`${site.script}<dialog>${board}</dialog>`));
  await page.locator("dialog").evaluate((dialog: HTMLDialogElement) => dialog.showModal());
  const game = await new Game(page).ready();
  await game.button("Menu").click();
  await expect(game.button("Resume")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(game.button("Menu")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toBeHidden();
});

test("keys work by their place on AZERTY and Russian keyboards", async ({ embed }) => {
  const game = await embed(twoPeopleAttributes);
  const press = (key: string, code: string) => game.column(4).dispatchEvent("keydown", { key, code });
  await press("'", "Digit4");
  await press("(", "Digit5");
  await press("г", "KeyU");
  expect(await game.moves()).toBe("4");
});

test("properties set attributes, even before the element is defined", async ({ page, site }) => {
  const early =
    'Object.assign(document.querySelector("connect-four"), { opponent: "human", welcome: false, position: 44 })';
  await page.goto(site.hostPage(`<connect-four></connect-four><script>${early}</script>${site.script}`));
  const game = await new Game(page).ready();
  await game.play("55");
  await game.call((element) => Object.assign(element, { position: "1", storageKey: null }) && undefined);
  await game.expectMoves("1");
  expect(await game.call((element) => element.welcome)).toBe("off");
});

test("the snippet's link shows where the script cannot load, and only there", async ({ page, site }) => {
  const link = page.getByRole("link", { name: "Play Connect Four" });
  await page.goto(site.hostPage(snippet("The element", site.url).replace(/<script.*script>/, "")));
  await expect(link).toBeVisible();
  await page.goto(site.hostPage(snippet("The element", site.url)));
  await expect(link).toBeHidden();
});

test("in a right-to-left slide that is scaled to fit, a click drops a disc where it points", async ({
  page,
  embed,
}) => {
  const slide = "width: 700px; height: 800px; position: absolute; left: 0; scale: 0.5; transform-origin: 0 0";
  const game = await embed(
    twoPeopleAttributes,
    (element) => `<section dir="rtl" style="${slide}">${element}</section>`,
  );
  const { x = 0, y = 0, width = 0 } = (await game.element.getByRole("table").boundingBox()) ?? {};
  await page.mouse.click(x + width * 0.2, y + 20);
  await game.expectMoves("2");
  await game.expectRedDisc(2);
});

test("four boards print, though one has been left behind and two never seen", async ({ page, site }) => {
  const boards = [1, 2, 3, 4].map((column) =>
    board.replace(">", ` position="${column}" style="margin-bottom: 600px">`),
  );
  await page.goto(site.hostPage(site.script + boards.join("")));
  const first = await new Game(page).ready();
  await first.set("position", "");
  const second = new Game(page, 1);
  await second.element.scrollIntoViewIfNeeded();
  // A dialog is of the later code, which draws the diagrams too.
  await (await second.ready()).button("Menu").click();
  await second.button("Resume").click();
  await first.play("1");
  expect(await printedBoards(page)).toEqual({ pictures: 2, diagrams: 2 });
  await expect(page.locator("svg")).toHaveCount(0);
});

test("seventy elements all draw and keep no worker, and one can be replaced 150 times", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1000, height: 700 });
  let mostWorkers = 0;
  page.on("worker", () => (mostWorkers = Math.max(mostWorkers, page.workers().length)));
  const style = "<style>body { margin: 0; display: grid; grid: auto-flow 100px / repeat(10, 100px) }</style>";
  const element = (side: string) =>
    `<connect-four opponent="medium" welcome="off" position="4" side="${side}"></connect-four>`;
  await page.goto(
    site.hostPage(site.script + style + element("first").repeat(10) + element("second").repeat(60)),
  );
  const all = page.locator("connect-four");
  await new Game(page, 69).ready();
  const lengths = () => all.evaluateAll((games) => games.map((game) => Reflect.get(game, "moves").length));
  await expect.poll(lengths).toEqual([...Array(10).fill(2), ...Array(60).fill(1)]);
  await expect.poll(() => page.workers()).toEqual([]);
  // One that has been told to end may be counted a little longer.
  expect(mostWorkers).toBeGreaterThan(0);
  expect(mostWorkers).toBeLessThan(10);
  const picture = await Picture.of(page);
  const cell = (index: number) => all.nth(index).locator("[data-id=cell-4-1]");
  for (const index of [0, 9, 35, 69]) {
    const [red, green] = await picture.colorIn(cell(index));
    expect(red, `board ${index}`).toBeGreaterThan(green * 1.3);
  }

  // What follows is about memory and workers, and WebGL in software would take most of its time.
  await page.evaluate("HTMLCanvasElement.prototype.getContext = () => null; undefined");
  await all.evaluateAll((games) => {
    for (const game of games.slice(0, -1)) game.remove();
  });
  const last = new Game(page);
  await last.call(async (first) => {
    for (let shown = first, count = 0; count < 150; count++) {
      const next = shown.cloneNode() as typeof first;
      shown.replaceWith(next);
      shown = next;
      // A question starts it with no wait for a frame. Memory is freed only between tasks.
      await next.analyze("8").catch(() => next.play(1));
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await last.expectMoves(/^41\d$/);
  await expect.poll(() => page.workers().length).toBe(1);
});

test("under Dark Reader, what is typed can be read and a diagram keeps its colours", async ({
  page,
  embed,
}) => {
  const diagram =
    '<connect-four mode="diagram" position="12" theme="day" style="width: 140px"></connect-four>';
  const game = await embed(
    'mode="analysis" theme="day" style="height: 400px"',
    (element) => element + diagram,
  );
  await game.button("Open a position").click();
  const field = game.element.getByRole("textbox");
  const colours = (part: typeof field, ...names: string[]) =>
    part.evaluateAll(
      (all, wanted) =>
        all.flatMap((each) => wanted.map((name) => getComputedStyle(each).getPropertyValue(name))),
      names,
    );
  const look = async () => [
    await colours(field, "color", "background-color", "caret-color"),
    await colours(page.locator("path"), "fill", "stroke"),
    await colours(game.button("Cancel"), "background-color"),
  ];
  await field.fill("4453");
  const before = await look();
  await page.addScriptTag({
    content: readFileSync(join(repository, "node_modules/darkreader/darkreader.js"), "utf8"),
  });
  await page.evaluate("DarkReader.enable({})");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(24, 26, 27)");
  await expect
    .poll(() => game.call((element) => element.shadowRoot?.adoptedStyleSheets.length))
    .toBeGreaterThan(1);
  expect(await look()).toEqual(before);
});
