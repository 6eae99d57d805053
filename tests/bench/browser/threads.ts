// What threads gain: the same slow positions on a first visit, with the plain worker, and on a return.

import { installed } from "../../browser/support/offline.ts";
import { answers, positions, programs } from "../programs.ts";
import type { Arrive, Figures, Visitor } from "./visitor.ts";

/** The 40 that take the most nodes, of 1,000 random ones where the book thins out. */
function slowPositions(): string[] {
  return answers(programs.native, "analyze --cold --threads 1", positions("1000 11 13 easy 100 5"))
    .toSorted((a, b) => b.nodes - a.nodes)
    .slice(0, 40)
    .map(({ moves }) => moves);
}

async function meanMs(visitor: Visitor, engine: string, slow: string[]): Promise<number> {
  const game = await visitor.open({ opponent: "human", welcome: "off" });
  await game.analyze("4");
  if ((await game.engine()) !== engine) throw new Error(`The engine is not "${engine}".`);
  return game.call(async (element, all) => {
    const start = performance.now();
    for (const moves of all) await element.analyze(moves);
    return (performance.now() - start) / all.length;
  }, slow);
}

export async function measureThreads(arrive: Arrive): Promise<Figures> {
  const visitor = await arrive();
  const figures: Figures = {};
  // Only the game's own page has its service worker.
  if (visitor.way === "page") {
    const slow = slowPositions();
    figures["slow analyze() on the plain worker, mean ms"] = await meanMs(visitor, "worker", slow);
    await installed(visitor.page);
    figures["the same with threads, mean ms"] = await meanMs(visitor, "threads", slow);
  }
  await visitor.leave();
  return figures;
}
