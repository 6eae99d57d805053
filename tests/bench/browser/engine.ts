// analyze() and the review, on a first visit and so on the plain worker.

import type { Game } from "../../browser/support/game.ts";
import { seededRandom } from "../../browser/support/random.ts";
import { type Arrive, type Figures, percentile } from "./visitor.ts";

const gameCount = 20;

/** Whole games in which two moves in three are best and the rest random, as between decent players. */
async function playGames(game: Game): Promise<string[]> {
  const random = seededRandom(2027);
  const games: string[] = [];
  while (games.length < gameCount) {
    const dice = Array.from({ length: 42 }, () => (random(3) > 0 ? -1 : random(420)));
    const moves = await game.call(async (element, rolls) => {
      let played = "";
      for (const roll of rolls) {
        const scores = await element.analyze(played).catch(() => undefined);
        if (!scores) break;
        const open = [...scores.keys()].filter((column) => scores[column] !== null);
        const best = scores.indexOf(Math.max(...scores.map((score) => score ?? -Infinity)));
        played += (roll < 0 ? best : (open[roll % open.length] ?? best)) + 1;
      }
      return played;
    }, dice);
    if (moves.length > 20) games.push(moves);
  }
  return games;
}

/** By disc count and not by game, so that the table is never warm from the move before. */
function timeAnalyses(game: Game, games: string[]): Promise<number[]> {
  const counts = Array.from({ length: 16 }, (_, i) => 20 - i);
  const positions = counts.flatMap((discs) => games.map((moves) => moves.slice(0, discs)));
  return game.call(async (element, all) => {
    await element.analyze("4");
    const times: number[] = [];
    for (const position of all) {
      const start = performance.now();
      await element.analyze(position);
      times.push(performance.now() - start);
    }
    return times;
  }, positions);
}

async function timeReview(game: Game, moves: string): Promise<number> {
  await game.set("position", moves);
  return game.button("Review").evaluate((button: HTMLElement) => {
    const root = button.getRootNode();
    const start = performance.now();
    return new Promise<number>((resolve) => {
      const check = () => /accuracy: \d/.test(root.textContent ?? "") && resolve(performance.now() - start);
      new MutationObserver(check).observe(root, { subtree: true, childList: true });
      button.click();
    });
  });
}

/** Each step has a new visitor, and so an empty table. */
async function withGame<Result>(arrive: Arrive, use: (game: Game) => Promise<Result>): Promise<Result> {
  const visitor = await arrive();
  // Drawing in software would take the worker's core.
  await visitor.page.emulateMedia({ reducedMotion: "reduce" });
  const result = await use(await visitor.open({ opponent: "human", welcome: "off" }));
  await visitor.leave();
  return result;
}

export function engineBenchmark(): (arrive: Arrive) => Promise<Figures> {
  let games: string[] | undefined;
  return async (arrive) => {
    games ??= await withGame(arrive, playGames);
    const played = games;
    const analyses = await withGame(arrive, (game) => timeAnalyses(game, played));
    const reviews = await withGame(arrive, async (game) => {
      const times: number[] = [];
      for (const moves of played) times.push(await timeReview(game, moves));
      return times;
    });
    return {
      "analyze(), median ms": percentile(analyses, 50),
      "analyze(), p95 ms": percentile(analyses, 95),
      "analyze(), worst ms": percentile(analyses, 100),
      "review, median ms": percentile(reviews, 50),
      "review, worst ms": percentile(reviews, 100),
    };
  };
}
