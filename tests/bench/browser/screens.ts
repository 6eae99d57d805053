// On every screen: how long a tap takes to reach its picture, and whether anything is drawn at rest.

import type { Game } from "../../browser/support/game.ts";
import { type Arrive, type Figures, percentile, type Visitor } from "./visitor.ts";

const longGame = "64544526565422145564661211112277";
/** The most lines that a study may have, nearly. */
const manyLines = Array.from(
  { length: 49 },
  (_, index) => `4453${1 + (index % 7)}${1 + Math.floor(index / 7)}12`,
);

/** Each screen's attributes, and the buttons to press there. */
const screens: Record<string, [Record<string, string>, (string | RegExp)[]]> = {
  welcome: [{}, ["Options", "Done", "Play"]],
  game: [{ opponent: "human", welcome: "off" }, [/^Column 4/, "Undo", "Redo", "Hint", "Menu", "Resume"]],
  analysis: [{ mode: "analysis", position: "4453" }, [/^Column 4/, "Threats", "Undo", "More", "Close"]],
  "large study": [
    { mode: "analysis", position: "4453", lines: manyLines.join() },
    ["Undo", "Redo", /^Column 4/],
  ],
  "edit board": [
    { mode: "analysis", position: longGame.slice(0, -1) },
    ["Edit board", /^Row 1, column 1/, "Undo"],
  ],
  review: [{ mode: "review", position: longGame }, ["Next move", "Previous move", "Show why"]],
  puzzle: [{ mode: "puzzle" }, ["Hint", "All puzzles", "Defence", "Harder", "Close", "Next puzzle"]],
  lesson: [{ mode: "lesson" }, ["1. The rules", /^Column 4/]],
  lists: [{ mode: "results" }, ["Opponents", "Menu", "My games"]],
  online: [{ opponent: "friend" }, ["Invite", "QR code", "Close", /^Column 4/]],
};

/** From the lift of a finger. The game asks for its frame during the click, so that one is drawn before this one's. */
async function timeTap({ page, session }: Visitor, game: Game, name: string | RegExp): Promise<number> {
  const button = game.button(name).and(game.element.locator(":not([aria-disabled])")).first();
  await button.waitFor();
  const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  const timing = await page.evaluateHandle(() => {
    const next = (type: string, capture: boolean) =>
      new Promise((resolve) => addEventListener(type, resolve, { capture, once: true }));
    const measure = async () => {
      await next("pointerup", true);
      const start = performance.now();
      await next("click", false);
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    };
    return { ms: measure() };
  });
  await page.waitForTimeout(400);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await page.waitForTimeout(120);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return timing.evaluate(({ ms }) => ms);
}

export async function measureScreens(arrive: Arrive): Promise<Figures> {
  const figures: Figures = {};
  const allTimes: number[] = [];
  let idleFrames = 0;
  for (const [screen, [attributes, presses]] of Object.entries(screens)) {
    const visitor = await arrive();
    if (screen !== "online" || visitor.way !== "standalone") {
      const game = await visitor.open(attributes);
      const times: number[] = [];
      for (const name of presses) times.push(await timeTap(visitor, game, name));
      figures[`a tap to its picture, ${screen}, worst ms`] = percentile(times, 100);
      allTimes.push(...times);
      // A game's running clock draws a frame a second.
      if (screen !== "welcome" && screen !== "game") idleFrames += await visitor.framesInASecondAtRest();
    }
    await visitor.leave();
  }
  return {
    ...figures,
    "the median of all those taps, ms": percentile(allTimes, 50),
    "frames in a second at rest, all those screens": idleFrames,
  };
}
