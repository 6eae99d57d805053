// The game in pages as people write them.

import { snippet } from "./support/docs.ts";
import { Game } from "./support/game.ts";
import { expect, test, twoPeopleAttributes } from "./support/test.ts";

const board = `<connect-four ${twoPeopleAttributes}></connect-four>`;

test("the wheel over an iframe scrolls the page", async ({ page, site }) => {
  await page.goto(site.hostPage(`${snippet("An iframe", site.url)}<div style="height: 3000px"></div>`));
  await (await new Game(page.frameLocator("iframe")).ready()).element.hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(200);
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
