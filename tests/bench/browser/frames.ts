// What frames cost, and when there are none.

import type { Page } from "@playwright/test";
import { leftmost } from "../../browser/support/game.ts";
import { type Arrive, type Figures, percentile, type Visitor } from "./visitor.ts";

interface Timings {
  frameMs: number[];
  /** For each key, the frames that went by before the one that drew its effect, plus one. */
  framesToShow: number[];
  keyMs: number[];
  longTasks: number;
}

function instrument(): void {
  const timings: Timings = { frameMs: [], framesToShow: [], keyMs: [], longTasks: 0 };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      const start = performance.now();
      draw(time);
      timings.frameMs.push(performance.now() - start);
    });

  const onKey = () => {
    const start = performance.now();
    const drawn = timings.frameMs.length;
    const count = (frames: number) =>
      request(() => (timings.frameMs.length > drawn ? timings.framesToShow.push(frames) : count(frames + 1)));
    // The game stops a key that it uses, so this is the last listener to hear it.
    const mirror = document.querySelector("connect-four")?.shadowRoot?.querySelector(".mirror");
    const afterGame = () => {
      timings.keyMs.push(performance.now() - start);
      count(1);
    };
    mirror?.addEventListener("keydown", afterGame, { once: true });
  };
  addEventListener("keydown", onKey, { capture: true });

  // A long task that is all software drawing is the missing graphics chip's, so only scripts are counted.
  new PerformanceObserver((list) => {
    const frames = list.getEntries() as unknown as { scripts: { duration: number }[] }[];
    timings.longTasks += frames.flatMap((frame) => frame.scripts).filter((it) => it.duration > 50).length;
  }).observe({ type: "long-animation-frame" });

  const take = () => {
    const taken = structuredClone(timings);
    Object.assign(timings, { frameMs: [], framesToShow: [], keyMs: [], longTasks: 0 });
    return taken;
  };
  Object.assign(window, { take });
}

const take = (page: Page) => page.evaluate<Timings>("take()");

async function framesPerSecond(page: Page, seconds: number): Promise<number> {
  await take(page);
  await page.waitForTimeout(seconds * 1000);
  return (await take(page)).frameMs.length / seconds;
}

/** Each frame's time on the processor. The clock also counts any wait while the software's drawing has both cores. */
async function frameCpuMs(page: Page, during: () => Promise<void>): Promise<number[]> {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["devtools.timeline"] });
  await during();
  const events: { name: string; tdur?: number }[] = JSON.parse(`${await browser?.stopTracing()}`).traceEvents;
  return events.filter(({ name }) => name === "FireAnimationFrame").map(({ tdur = 0 }) => tdur / 1000);
}

async function timeCelebration(visitor: Visitor): Promise<{ cpuMs: number[]; frameMs: number[] }> {
  const game = await visitor.open({ opponent: "human", welcome: "off", position: "121212" });
  await visitor.page.waitForTimeout(1000);
  await take(visitor.page);
  const cpuMs = await frameCpuMs(visitor.page, async () => {
    await game.play("1");
    await visitor.page.waitForTimeout(3000);
  });
  return { cpuMs, frameMs: (await take(visitor.page)).frameMs };
}

export async function measureFrames(arrive: Arrive): Promise<Figures> {
  const visitor = await arrive();
  const { page } = visitor;
  await page.addInitScript(instrument);
  const game = await visitor.open({ opponent: "hard", seed: "1" });
  const demoRate = await framesPerSecond(page, 5);

  await game.element.getByRole("radiogroup", { name: "Timers" }).getByRole("radio", { name: "Off" }).click();
  await game.button("Play").click();
  await page.waitForTimeout(1000);
  const idleRate = await framesPerSecond(page, 3);

  const cpuMs = await frameCpuMs(page, async () => {
    await game.playOut(leftmost, (column) => page.keyboard.press(`${column}`));
    await game.button("Rematch").waitFor();
  });
  const { frameMs, framesToShow, keyMs, longTasks } = await take(page);
  const celebration = await timeCelebration(visitor);
  await visitor.leave();
  return {
    "frames from a key to its picture": Math.max(...framesToShow),
    "script for a move's key, median ms": percentile(keyMs, 50),
    "script in a frame, p95 ms": percentile(frameMs, 95),
    "the same in a celebration": percentile(celebration.frameMs, 95),
    "processor time in a frame, p95 ms": percentile(cpuMs, 95),
    "processor time in a celebration, p95 ms": percentile(celebration.cpuMs, 95),
    "long tasks in a game with Hard": longTasks,
    "frames a second, idle": idleRate,
    "frames a second, demo": demoRate,
  };
}
