// Diagrams, puzzles and lessons in a teacher's page, and the snippets that put them there.

import AxeBuilder from "@axe-core/playwright";
import { atRest, watchActivity } from "./support/activity.ts";
import { snippet } from "./support/docs.ts";
import { Game } from "./support/game.ts";
import { printedBoards } from "./support/paper.ts";
import { Picture } from "./support/picture.ts";
import { expect, test } from "./support/test.ts";

test("a diagram fills its box, is read out, and follows its attributes", async ({ page, site }) => {
  const [name = "", policy = ""] = snippet("Content-Security-Policy", site.url).split(": ");
  const body = `${site.script}<main dir="rtl">${snippet("Diagrams", site.url)}</main>`;
  await page.goto(site.hostPage(body, { [name]: policy }));
  const game = await new Game(page).ready();
  await expect(game.cell(4, 3)).toHaveText("Row 3, column 4: empty, marked");
  await game.expectRedDisc(4);
  expect((await game.cell(1).boundingBox())?.x).toBeLessThan(20);
  const box = { width: expect.closeTo(384, 0), height: expect.closeTo(339, 0) };
  for (const part of [game.element, game.element.locator("svg")])
    expect(await part.boundingBox()).toMatchObject(box);
  await expect(game.element.locator("button, a[href]:visible, input, [tabindex]")).toHaveCount(0);
  expect(await game.call((element) => [element.moves, element.play(1)])).toEqual(["4453", false]);
  await expect(game.analyze("4453")).rejects.toThrow("no answers");

  const [errors, changes] = [await game.record("error"), await game.record("change")];
  await game.set("marks", "a1 <b>h9");
  expect(await errors()).toEqual([{ message: expect.stringContaining("<b>h9") }]);
  await expect(game.text("<b>h9")).toBeVisible();
  await expect(game.cell(4, 3)).toHaveText(/marked/);
  await game.set("position", "1. a1 b1 2. a2 b2 3. a3 b3 4. a4");
  expect([await changes(), await game.result()]).toEqual([[{ moves: "1212121" }], "first"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(game.cell(2)).toHaveText(/Yellow/);
  for (const [width, height] of [
    [380, 90],
    [90, 380],
  ]) {
    await game.call((element, size) => void Object.assign(element.style, size), {
      width: `${width}px`,
      height: `${height}px`,
    });
    const board = await game.element.locator("svg").boundingBox();
    expect(Math.min(board?.width ?? 0, (board?.height ?? 0) * 1.2)).toBeCloseTo(width === 90 ? 90 : 102, -1);
    await game.expectRedDisc(1);
  }
  expect(site.requests.filter((path) => /engine|\.bin/.test(path))).toEqual([]);

  await game.set("position", "44");
  await game.call((element) => element.removeAttribute("style"));
  await game.set("mode", "analysis");
  await (await game.ready()).play("5");
  await game.set("mode", "diagram");
  await (await game.ready()).expectMoves("44");
  await expect.poll(() => page.workers()).toEqual([]);
  await game.set("mode", "analysis");
  await (await game.ready()).expectMoves("445");
});

test("a diagram in an iframe", async ({ page, site }) => {
  const frame = `<iframe title="Diagram" src="${site.url}?mode=diagram&position=4453&marks=d3+e4" height="300"></iframe>`;
  await page.goto(site.hostPage(`<main><h1>Openings</h1>${frame}</main>`));
  const game = await new Game(page.frameLocator("iframe")).ready();
  await expect(game.element.getByRole("cell", { name: "marked" })).toHaveCount(2);
  await game.expectRedDisc(4);
  expect(await (await Picture.of(page)).colorIn(game.element, 0.5, 0.02)).toEqual([255, 255, 255]);
  const { violations } = await new AxeBuilder({ page }).disableRules("landmark-unique").analyze();
  expect(violations).toEqual([]);
});

test("a hundred diagrams share one instance, keep nothing going, and all print", async ({ page, site }) => {
  const activity = await watchActivity(page);
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = ((module: WebAssembly.Module, imports: WebAssembly.Imports) => {
      document.title += ".";
      return instantiate(module, imports);
    }) as typeof instantiate;
  });
  const diagram =
    '<connect-four mode="diagram" position="4453" marks="d3" style="width: 200px"></connect-four>';
  await page.goto(site.hostPage(site.script + diagram.repeat(100)));
  await new Game(page, 99).ready();
  expect(await printedBoards(page)).toEqual({ diagrams: 100, pictures: 0 });
  // The module's two parts.
  await expect(page).toHaveTitle("Host..");
  expect(await activity()).toMatchObject({ ...atRest, contexts: 0, frames: 0 });
  expect(page.workers()).toEqual([]);
});

test("the page hears when a puzzle or a lesson is solved", async ({ page, site }) => {
  await page.goto(site.hostPage(site.script + snippet("Puzzles and lessons", site.url)));
  const game = await new Game(page).ready();
  const [solved, endings] = [await game.record("solved"), await game.record("gameover")];
  const [changes, errors] = [await game.record("change"), await game.record("error")];
  await game.column(3).click();
  await game.expectMoves(/^44553\d$/);
  await game.column(await game.best(await game.moves())).click();
  await expect(page.locator("output")).toHaveText("Solved unaided");
  const moves = await game.moves();
  expect(await solved()).toEqual([{ lesson: null, moves, helped: false }]);
  expect([await endings(), await game.result()]).toEqual([[{ result: "first", moves }], "first"]);
  expect(await changes()).toEqual([5, 6, 7].map((length) => ({ moves: moves.slice(0, length) })));

  await game.set("position", "4");
  await expect.poll(errors).toEqual([{ message: expect.stringContaining("no win") }]);

  await game.set("lesson", "rules");
  await game.set("mode", "lesson");
  for (const column of [4, 7, 4, 2, 3]) {
    await game.column(column).click();
    await game.button("Next").click();
  }
  expect(await solved()).toHaveLength(1);
  await game.column(2).click();
  expect((await solved())[1]).toEqual({ lesson: "rules", moves: await game.moves(), helped: false });
});

test("Share offers the snippet for the screen, and embed.html takes it further", async ({
  page,
  context,
  site,
  visit,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const game = await visit("pos=1212121&mode=review&move=3");
  await game.button("Share").click();
  await game.button("Embed").click();
  expect(await clipboard()).toBe(`${site.url}?pos=1212121&mode=review&move=3`);
  await game.button("Copy the snippet").click();
  await expect(game.text("Copied.")).toBeVisible();
  const review = await clipboard();
  await game.radio("Diagram").click();
  await page.goto(
    (await game.element.getByRole("link", { name: "More options" }).getAttribute("href")) ?? "",
  );

  await expect(page.getByLabel("Opponent")).toBeHidden();
  await page.getByLabel("Marks").fill("z9");
  await expect(page.locator("output")).toContainText("z9");
  await page.getByLabel("Marks").fill("a3");
  await expect(game.cell(1, 3)).toHaveText(/marked/);
  const text = page.getByRole("textbox", { name: "Snippet" });
  await expect(text).toHaveValue(/<connect-four mode="diagram" position="121" marks="a3">/);
  await page.getByRole("combobox", { name: "Mode" }).selectOption("puzzle");
  await page.getByLabel("Starting moves").fill("4");
  await expect(page.locator("output")).toContainText("no win");
  await page.getByRole("combobox", { name: "Mode" }).selectOption("lesson");
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("Open threes");
  await expect(text).toHaveValue(/<connect-four mode="lesson" lesson="open-three">/);
  await game.expectMoves("4455");

  await page.goto(site.hostPage(review));
  await (await game.ready()).expectMoves("121");
  await expect(game.text("Review")).toBeAttached();
});
