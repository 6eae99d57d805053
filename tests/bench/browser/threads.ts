// What threads gain: the same slow positions on a first visit, with the plain worker, and on a return.

import { installed } from "../../browser/support/offline.ts";
import { seededRandom } from "../../browser/support/random.ts";
import type { Arrive, Figures, Visitor } from "./visitor.ts";

/** Ten discs at the edges, where the book is thinnest. No column has four, and no row can. */
function positions(): string[] {
  const random = seededRandom(5);
  const isOpen = (moves: string) => [..."1267"].every((column) => moves.split(column).length <= 4);
  return Array.from({ length: 400 }, () => Array.from({ length: 10 }, () => "1267"[random(4)]).join(""))
    .filter(isOpen)
    .slice(0, 40);
}

async function meanMs(visitor: Visitor, engine: string): Promise<number> {
  const game = await visitor.open({ opponent: "human", welcome: "off" });
  await game.analyze("4");
  if ((await game.engine()) !== engine) throw new Error(`The engine is not "${engine}".`);
  return game.call(async (element, all) => {
    const start = performance.now();
    for (const moves of all) await element.analyze(moves);
    return (performance.now() - start) / all.length;
  }, positions());
}

export async function measureThreads(arrive: Arrive): Promise<Figures> {
  const visitor = await arrive();
  const figures: Figures = {};
  // Only the game's own page has its service worker.
  if (visitor.way === "page") {
    figures["slow analyze() on the plain worker, mean ms"] = await meanMs(visitor, "worker");
    await installed(visitor.page);
    figures["the same with threads, mean ms"] = await meanMs(visitor, "threads");
  }
  await visitor.leave();
  return figures;
}
