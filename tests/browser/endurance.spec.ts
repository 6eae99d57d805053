// Long use: a random walk breaks nothing, and nothing grows.

import type { Page } from "@playwright/test";
import { watchActivity } from "./support/activity.ts";
import { seededRandom } from "./support/random.ts";
import { expect, test, twoPeople } from "./support/test.ts";

const keys = [..."1234567uhrkntvabpl ", "Enter", "Escape", "Tab", "ArrowLeft", "ArrowRight", "Home", "End"];

test("a seeded random walk keeps the board, the record and focus in step @slow", async ({ page, visit }) => {
  const random = seededRandom(4453);
  const game = await visit("seed=1");
  const controls = game.element.locator("button, input");
  for (let step = 0; step < 200; step++) {
    const kind = random(100);
    if (kind < 45) {
      await page.keyboard.press(keys[random(keys.length)] ?? "");
    } else if (kind < 96) {
      await controls.evaluateAll((all: HTMLElement[], n) => all[n % all.length]?.click(), random(1000));
    } else if (kind < 99) {
      await page.setViewportSize({ width: 320 + random(300), height: 320 + random(300) });
    } else {
      await page.reload();
      await game.ready();
    }
    const seen = await game.call((element) => {
      element.focus();
      const root = element.shadowRoot;
      const cells = [...(root?.querySelectorAll("[aria-label=Board] [role=cell]") ?? [])];
      const discs = cells.filter((cell) => !cell.textContent?.includes("empty")).length;
      const playing = root?.querySelector('[aria-label^="Column 1"]');
      return {
        agree: !playing || discs === element.moves.length,
        focus: root?.activeElement?.matches("[data-id]"),
      };
    });
    expect(seen, `at step ${step}`).toEqual({ agree: true, focus: true });
  }
});

/** Returns the way to measure what a page holds once its garbage is collected. */
async function watchFootprint(page: Page) {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = (async (...options: [WebAssembly.Module]) => {
      const instance = await instantiate(...options);
      const memory = Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
      Object.assign(window, { wasmBytes: () => memory?.buffer.byteLength });
      return instance;
    }) as typeof instantiate;
  });
  const session = await page.context().newCDPSession(page);
  return async () => {
    await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const wasmBytes = await page.evaluate<number>("wasmBytes()");
    return {
      nodes,
      listeners: jsEventListeners,
      heapBytes: usedSize,
      wasmBytes,
      workers: page.workers().length,
    };
  };
}

type Footprint = Awaited<ReturnType<Awaited<ReturnType<typeof watchFootprint>>>>;

function expectFlat(before: Footprint, after: Footprint): void {
  expect([after.workers, after.wasmBytes]).toEqual([before.workers, before.wasmBytes]);
  expect(after.nodes).toBeLessThanOrEqual(before.nodes + 10);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners + 10);
  // The allowance is for code that the browser compiles as it warms up.
  expect(after.heapBytes).toBeLessThan(before.heapBytes + 1_000_000);
}

test("200 games leave memory, nodes and workers flat @slow", async ({ page, visit }) => {
  const footprint = await watchFootprint(page);
  const game = await visit(twoPeople);
  const random = seededRandom(7);
  const play = async (games: number) => {
    const columns = Array.from({ length: games }, () => Array.from({ length: 300 }, () => random(7) + 1));
    const finished = await game.call(async (element, all) => {
      let count = 0;
      for (const choices of all) {
        for (const column of choices) if (!element.result) element.play(column);
        if (element.result) count++;
        await element.analyze(element.moves.slice(0, -1));
        element.newGame();
      }
      return count;
    }, columns);
    expect(finished).toBe(games);
    return footprint();
  };
  expectFlat(await play(20), await play(200));
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" }, viewport: { width: 320, height: 320 } });

  test("an hour of the demo leaves memory, nodes and timers flat @slow", async ({ page, visit }) => {
    const footprint = await watchFootprint(page);
    // Each timer fires at once and moves the clock on, and a frame may come after every eight.
    await page.addInitScript(() => {
      const channel = new MessageChannel();
      const timers = new Map<number, () => void>();
      let [now, lastId, until, done] = [0, 0, 0, () => {}];
      channel.port1.onmessage = () => {
        if (now >= until) return done();
        for (let round = 0; round < 8; round++)
          for (const [id, fire] of [...timers]) if (timers.delete(id)) fire();
        channel.port2.postMessage(null);
      };
      Object.assign(performance, { now: () => now });
      Object.assign(window, {
        setTimeout(callback: () => void, delay = 0) {
          const due = now + delay;
          timers.set(++lastId, () => {
            now = Math.max(now, due);
            callback();
          });
          return lastId;
        },
        clearTimeout: (id: number) => timers.delete(id),
        pass: (minutes: number) =>
          new Promise<void>((resolve) => {
            [until, done] = [now + minutes * 60_000, resolve];
            channel.port2.postMessage(null);
          }),
      });
    });
    const activity = await watchActivity(page);
    await visit();
    const pass = (minutes: number) => page.evaluate(`pass(${minutes})`).then(footprint);
    expectFlat(await pass(5), await pass(60));
    expect(await activity()).toMatchObject({ pendingTimers: 1, contexts: 1 });
  });
});
