// Counts what a page keeps going: frames, timers, workers and WebGL contexts.

import type { Page } from "@playwright/test";

export interface Activity {
  /** Animation frames and timers that have been asked for and are still to come. */
  pendingFrames: number;
  pendingTimers: number;
  frames: number;
  contexts: number;
}

function instrument(): void {
  const pending = { frames: new Set<number>(), timers: new Set<number>() };
  const contexts = new Set<WebGL2RenderingContext>();
  let frames = 0;

  type Schedule = (callback: (time: number) => void, delay?: number) => number;
  const scope = window as unknown as Record<string, unknown>;
  const track = (start: string, stop: string, ids: Set<number>, repeats = false) => {
    const [schedule, cancel] = [scope[start] as Schedule, scope[stop] as (id: number) => void];
    scope[start] = ((callback, delay) => {
      const id = schedule((time) => {
        if (!repeats) ids.delete(id);
        if (ids === pending.frames) frames++;
        callback(time);
      }, delay);
      ids.add(id);
      return id;
    }) satisfies Schedule;
    scope[stop] = (id: number) => {
      ids.delete(id);
      cancel(id);
    };
  };
  track("requestAnimationFrame", "cancelAnimationFrame", pending.frames);
  track("setTimeout", "clearTimeout", pending.timers);
  track("setInterval", "clearInterval", pending.timers, true);

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, ...options: ["webgl2"]) {
    const context = getContext.apply(this, options);
    if (context instanceof WebGL2RenderingContext) contexts.add(context);
    return context;
  } as typeof getContext;

  scope.activity = (): Activity => ({
    pendingFrames: pending.frames.size,
    pendingTimers: pending.timers.size,
    frames,
    contexts: [...contexts].filter((context) => !context.isContextLost()).length,
  });
}

/** Call before the page loads. Returns the way to read the counts. */
export async function watchActivity(page: Page): Promise<() => Promise<Activity>> {
  await page.addInitScript(instrument);
  return () => page.evaluate(() => (window as unknown as { activity(): Activity }).activity());
}

/** Nothing is scheduled, so nothing will be drawn until something happens. */
export const atRest = { pendingFrames: 0, pendingTimers: 0 };
