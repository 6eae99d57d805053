// What a large library costs: the first frame, saving a move, and opening My games.

import type { Page } from "@playwright/test";
import { seededRandom } from "../../browser/support/random.ts";
import { type Arrive, type Figures, percentile, type Visitor } from "./visitor.ts";

const attributes = { opponent: "human", welcome: "off", "storage-key": "bench" };
const visits = 7;

/** One in ten is unfinished. Each has the rank that `to_record` would give it. */
function records(count: number) {
  const random = seededRandom(1);
  return Array.from({ length: count }, (_, index) => {
    const date = 1_700_000_000_000 + index * 60_000;
    const opening = Array.from({ length: 3 }, () => `${3 + 2 * random(3)}`.repeat(2)).join("");
    const finished = index % 10 !== 0;
    const moves = finished ? `${opening}1212121` : opening;
    const text = `2 began=${date} changed=${date} revision=13 lines=${moves} at=${moves} first=human second=medium seed=${index}`;
    const ending = finished ? ` result=first ended=${date}` : "";
    return { key: `game/${index}`, text: text + ending, rank: (finished ? 3e14 : 1e14) - date };
  });
}

function fill(page: Page, all: ReturnType<typeof records>): Promise<unknown> {
  return page.evaluate(async (items) => {
    const request = indexedDB.open("connect-four:bench");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const transaction = request.result.transaction("records", "readwrite");
    for (const item of items) transaction.objectStore("records").put(item);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
  }, all);
}

/** Everything is timed in the page, once it has fallen idle with the whole library read. */
async function timeVisit(visitor: Visitor, count: number): Promise<number[]> {
  const game = await visitor.open(attributes);
  const ready = await visitor.readyMs();
  const open = () =>
    game
      .button("Menu")
      .click()
      .then(() => game.button("My games").elementHandle());
  await (await open())?.click();
  if (count > 0) await game.text(RegExp(`of ${count / 10}\\d$`)).waitFor({ state: "attached" });
  await game.button("Close").click();
  const saved = await game.call(async (element) => {
    const written = new Promise((resolve) =>
      new BroadcastChannel("connect-four:bench").addEventListener("message", resolve),
    );
    const start = performance.now();
    element.play(1 + (element.moves.length % 7));
    await written;
    return performance.now() - start;
  });
  const listed = await (await open())?.evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  await visitor.page.goto("about:blank");
  return [ready, saved, listed ?? Number.NaN];
}

export async function measureLibrary(arrive: Arrive): Promise<Figures> {
  const figures: Figures = {};
  for (const count of [0, 10_000]) {
    const visitor = await arrive();
    await visitor.open(attributes);
    await fill(visitor.page, records(count));
    const runs: number[][] = [];
    while (runs.length < visits) runs.push(await timeVisit(visitor, count));
    for (const [index, row] of ["first frame", "a move saved", "My games shown"].entries()) {
      figures[`${row} with ${count} games, ms`] = percentile(
        runs.map((run) => run[index] ?? Number.NaN),
        50,
      );
    }
    await visitor.leave();
  }
  return figures;
}
