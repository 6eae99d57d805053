// Every screen passes axe-core and fits, and the game can be played by roles, names and keys alone.

import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { type Game, leftmost } from "./support/game.ts";
import { expect, test, twoPeople } from "./support/test.ts";

/** The buttons that lead through every screen and dialog, starting at the welcome. Digits are moves. */
const tour = [
  ...["Options", "Open a position", "Cancel", "Puzzles", "All puzzles", "Defence", "Close", "Close"],
  ...["Learn", "1. The rules", "Close"],
  ...["Play", "12", "Menu", "My games", "Close", "12121", "Review", "Analysis"],
  ...[
    "Threats",
    "Edit board",
    "Cancel",
    "More",
    "Comment",
    "Cancel",
    "Play on from here",
    "Cancel",
    "Close",
    "Close",
    "Rematch",
    "Menu",
    "Results",
    "Opponents",
    "Close",
    "Reset",
  ],
];

async function takeTour(game: Game, inspect: (step: string) => Promise<void>): Promise<void> {
  await inspect("the start");
  for (const step of tour) {
    if (/^\d+$/.test(step)) {
      await game.play(step);
    } else {
      // A dispatched click is quicker than a real one, but does not wait for a download to enable its button.
      await expect(game.button(step)).toBeEnabled();
      await game.button(step).dispatchEvent("click");
    }
    if (step === "Review") await expect(game.text(/\d%/)).toBeAttached();
    if (!["Cancel", "Close"].includes(step)) await inspect(step);
  }
}

async function expectNoViolations(page: Page, where: string): Promise<void> {
  // There are no frames to gather results from, which is all that the slower default mode adds.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })
    .analyze();
  expect(
    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]),
    where,
  ).toEqual([]);
}

for (const look of ["day", "night", "plain"]) {
  test(`axe-core finds nothing on any screen, in ${look} @slow`, async ({ page, visit }) => {
    if (look === "plain") await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    const game = await visit(look === "plain" ? "opponent=human" : `opponent=human&theme=${look}`);
    await takeTour(game, (step) => expectNoViolations(page, `after ${step}`));
  });
}

test("axe-core finds nothing on embed.html", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html`);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    await expectNoViolations(page, colorScheme);
  }
});

for (const size of ["320x320", "320x568", "390x844", "844x390", "1280x800", "2560x1440"]) {
  test(`at ${size} every control is in reach and big enough`, async ({ page, visit }) => {
    const [width = 0, height = 0] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    // The layout is the same without the picture, which is slow to draw in software at these sizes.
    await page.emulateMedia({ forcedColors: "active" });
    const game = await visit("opponent=human");
    await takeTour(game, async (step) => {
      const faulty = await game.call((element) =>
        // Found and measured in one step, since a screen that is loading may replace them at any moment.
        [...(element.shadowRoot?.querySelectorAll("button, a, input") ?? [])]
          .filter((control) => {
            const { x, y, width, height } = control.getBoundingClientRect();
            const hit = (control.getRootNode() as ShadowRoot).elementFromPoint(x + width / 2, y + height / 2);
            const inView =
              x >= 0 && y >= 0 && x + width <= innerWidth + 0.5 && y + height <= innerHeight + 0.5;
            return hit !== control || !inView || Math.min(width, height) < 23.9;
          })
          .map((control) => control.ariaLabel),
      );
      expect(faulty, `after ${step}`).toEqual([]);
    });
  });
}

async function tabTo(page: Page, control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  for (let tab = 0; tab < 20 && !(await control.evaluate((it) => it.matches(":focus"))); tab++) {
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
}

async function press(page: Page, name: string): Promise<void> {
  await tabTo(page, page.getByRole("button", { name, exact: true }));
  await page.keyboard.press("Enter");
}

test("a game, its review and a puzzle, by roles, names and keys alone", async ({ page, visit }) => {
  await visit("opponent=basic");
  const { keyboard } = page;
  const said = page.getByRole("log");
  await expect(page.getByRole("radio", { name: "Computer" })).toBeFocused();
  await keyboard.press("Tab");
  await keyboard.press("Home");
  await expect(page.getByRole("radio", { name: "Auto" })).toBeChecked();
  await keyboard.press("ArrowRight");
  await expect(page.getByRole("radio", { name: "Basic" })).toBeChecked();
  await keyboard.press("Enter");

  // Basic answers in the centre unless it has to block, and so wins there.
  for (const [turn, key] of [..."1177"].entries()) {
    await keyboard.press(key);
    await expect(page.getByRole("cell", { name: `Row ${turn + 1}, column 4: Black` })).toBeAttached();
  }
  await expect(said).toContainText("Computer wins");

  await press(page, "Review");
  await expect(page.getByText(/Red’s accuracy: \d+%/)).toBeAttached();
  await tabTo(page, page.getByRole("slider"));
  await keyboard.press("Home");
  await keyboard.press("ArrowRight");
  await expect(said).toContainText("Move 1: mistake. Column 1 turns a win into a loss. Better was column 4.");

  await keyboard.press("Escape");
  await press(page, "Puzzles");
  const solved = page.getByText("Solved, with help.", { exact: true });
  const suggestion = page.getByRole("button", { name: "suggested" });
  while (!(await solved.count())) {
    for (const _step of ["what", "where", "column"]) await press(page, "Hint");
    await keyboard.press((await suggestion.getAttribute("aria-label"))?.match(/\d/)?.[0] ?? "");
    await expect(solved.or(page.getByRole("button", { name: "Hint", disabled: false }))).toBeAttached();
  }
  await expect(said).toContainText("Solved, with help.");
});

test("the columns are a toolbar, and every control says that Tab reaches it or not", async ({ visit }) => {
  const game = await visit(twoPeople);
  // NVDA passes keys to a toolbar's buttons, and Safari's Tab passes over a button with no tabindex.
  await expect(game.element.getByRole("toolbar").getByRole("button", { name: "Column" })).toHaveCount(7);
  await expect(game.element.locator(".mirror :is(button, a, input):not([tabindex])")).toHaveCount(0);
});

test("a touch anywhere on the review's graph moves it, as iOS does not", async ({ visit }) => {
  const game = await visit("mode=review&pos=4141474");
  const graph = game.element.getByRole("slider");
  const { x = 0, width = 0 } = (await graph.boundingBox()) ?? {};
  // The browser's own slider ignores a made-up event.
  await graph.dispatchEvent("pointerdown", { pointerType: "touch", clientX: x + (2.5 / 8) * width });
  await expect(graph).toHaveValue("2");
  await game.expectMoves("41");
});

test("a link to a lesson or a puzzle puts focus on its board, once that is downloaded", async ({ visit }) => {
  for (const query of ["mode=lesson&lesson=rules", "mode=puzzle"]) {
    const game = await visit(query);
    await expect(game.column(4), query).toBeFocused();
  }
});

test("each move and the result are announced once", async ({ visit }) => {
  const game = await visit("opponent=basic&welcome=off");
  const said = await game.listen();
  await game.playOut(leftmost);
  await expect(game.button("Rematch")).toBeVisible();
  const columns = (await said()).flatMap((words) => words.match(/(?<=plays column )\d/g) ?? []);
  expect(columns.join("")).toBe(await game.moves());
  expect((await said()).filter((words) => words.includes("wins"))).toHaveLength(1);
});

test("five in a row is one win, with all five discs in its line", async ({ visit }) => {
  const game = await visit(twoPeople);
  const said = await game.listen();
  await game.play("112244553");
  await expect(game.button("Rematch")).toBeVisible();
  await expect(game.element.getByRole("cell")).toHaveCount(42);
  await expect(game.element.getByRole("cell", { name: "winning line" })).toHaveCount(5);
  await expect(game.text("Red 1")).toBeVisible();
  expect((await said()).filter((words) => words.includes("wins"))).toHaveLength(1);
});
