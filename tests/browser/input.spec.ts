// Mouse, touch and keys.

import type { Page } from "@playwright/test";
import type { Game } from "./support/game.ts";
import { Picture } from "./support/picture.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

async function centreOf(game: Game, column: number): Promise<{ x: number; y: number }> {
  const { x = 0, y = 0, width = 0, height = 0 } = (await game.cell(column, 3).boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Holds the game's clock still, so that inputs are simultaneous however slow the machine is. */
const freezeTime = (page: Page) =>
  page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });

test("ten quick clicks against the computer play one move", async ({ page, visit }) => {
  const game = await visit("opponent=basic&welcome=off");
  const { x, y } = await centreOf(game, 1);
  await freezeTime(page);
  for (let click = 0; click < 10; click++) await page.mouse.click(x, y);
  expect(await game.moves()).toBe("1");
  await expect(game.element.getByRole("cell", { name: "empty" })).toHaveCount(41);
  await game.expectRedDisc(1);
});

test("between two people, a double click or a held digit plays one move", async ({ page, visit }) => {
  const game = await visit(twoPeople);
  await freezeTime(page);
  await game.column(4).dblclick();
  expect(await game.moves()).toBe("4");
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("2");
  expect(await game.moves()).toBe("42");
});

test("the page takes keys at once, and leaves the browser's alone", async ({ page, visit }) => {
  const game = await visit(twoPeople);
  const prevented = await game.call((element) => {
    const keys: KeyboardEventInit[] = [
      ...["F5", "F11", "F12"].map((key) => ({ key })),
      ...["r", "l", "+", "4"].flatMap((key) => [
        { key, ctrlKey: true },
        { key, metaKey: true },
      ]),
      { key: "ArrowLeft", altKey: true },
      { key: "3" },
    ];
    const press = (key: KeyboardEventInit) =>
      new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
    return keys.filter((key) => !element.shadowRoot?.activeElement?.dispatchEvent(press(key)));
  });
  expect(prevented).toEqual([{ key: "3" }]);

  await game.column(4).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  expect(await game.moves()).toBe("356");
});

test("Esc opens and closes the menu, which holds focus, and New game keeps the game", async ({
  page,
  visit,
}) => {
  const game = await visit(twoPeople);
  await game.play("44");
  const menu = game.element.getByRole("dialog", { name: "Menu" });
  await page.keyboard.press("Escape");
  for (let tab = 0; tab < 14; tab++) {
    await page.keyboard.press("Tab");
    await expect(menu.locator(":focus")).toHaveCount(1);
  }
  await page.keyboard.press("Escape");
  await expect(menu).toHaveCount(0);

  await page.keyboard.press("Escape");
  await game.button("New game").click();
  await game.button("Continue").click();
  await game.expectMoves("44");
});

test("a mouse over a column shows the ghost of a disc", async ({ page, visit }) => {
  const game = await visit(twoPeople);
  const landing = async () => (await Picture.of(page)).colorIn(game.cell(2));
  const empty = await landing();
  await game.column(2).hover();
  await expect.poll(landing).not.toEqual(empty);
  await page.mouse.move(1, 1);
  await expect.poll(landing).toEqual(empty);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  async function finger(page: Page) {
    const session = await page.context().newCDPSession(page);
    return (
      type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
      point?: { x: number; y: number },
      timestamp?: number,
    ) => session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [], timestamp });
  }

  test("a tap plays one move, and a touch dragged off the board or cancelled plays none", async ({
    page,
    visit,
  }) => {
    const game = await visit(twoPeople);
    const touch = await finger(page);
    const empty = await (await Picture.of(page)).colorIn(game.cell(2));
    await touch("touchStart", await centreOf(game, 2));
    await touch("touchMove", await centreOf(game, 5));
    await touch("touchMove", { x: 200, y: 2 });
    await touch("touchEnd");
    await touch("touchStart", await centreOf(game, 2));
    expect(await game.moves()).toBe("");
    await touch("touchCancel");

    await game.column(3).tap();
    await game.expectMoves("3");
    await game.expectRedDisc(3);
    const picture = await Picture.of(page);
    expect(await picture.colorIn(game.cell(2))).toEqual(empty);
    expect((await picture.colorIn(game.cell(3, 2)))[0], "no ghost is left").toBeLessThan(empty[0] + 15);
  });

  test("a finger that lifts with no click leaves no button pressed", async ({ page, visit }) => {
    const game = await visit(twoPeople);
    const look = async () => (await Picture.of(page)).colorIn(game.button("Menu"), 0.1, 0.5);
    const atRest = await look();
    await page.evaluate(() => addEventListener("touchend", (event) => event.preventDefault()));
    const { x = 0, y = 0 } = (await game.button("Menu").boundingBox()) ?? {};
    const touch = await finger(page);
    await touch("touchStart", { x: x + 20, y: y + 20 });
    await expect.poll(look).not.toEqual(atRest);
    await touch("touchEnd");
    await expect.poll(look).toEqual(atRest);
  });

  test("a finger that slides along the board drops one disc, where it lifts", async ({ page, visit }) => {
    const game = await visit(twoPeople);
    const touch = await finger(page);
    await touch("touchStart", await centreOf(game, 2));
    for (const column of [3, 5]) await touch("touchMove", await centreOf(game, column));
    await touch("touchEnd");
    await game.expectMoves("5");
  });

  test("a long press on a column drops a disc, though a phone sends it no click", async ({ page, visit }) => {
    const game = await visit(twoPeople);
    await page.evaluate(() => addEventListener("touchend", (event) => event.preventDefault()));
    const touch = await finger(page);
    const seconds = Date.now() / 1000;
    await touch("touchStart", await centreOf(game, 5), seconds);
    await touch("touchEnd", undefined, seconds + 1);
    await game.expectMoves("5");
  });

  test("a swipe over an embedded board scrolls the page", async ({ page, embed }) => {
    const game = await embed(
      twoPeopleAttributes,
      (element) => `${element}<div style="height: 2000px"></div>`,
    );
    const touch = await finger(page);
    const { x, y } = await centreOf(game, 4);
    await touch("touchStart", { x, y });
    for (const step of [30, 60, 90, 120]) await touch("touchMove", { x, y: y - step });
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await game.moves()).toBe("");
  });
});
