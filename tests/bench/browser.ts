// Times the page, the element and the standalone script in Chromium, at full speed and with the CPU
// slowed four times. Arguments choose among the groups: load, frames, engine, library, online, screens, threads.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.ts";
import { Site } from "../browser/support/site.ts";
import { engineBenchmark } from "./browser/engine.ts";
import { measureFrames } from "./browser/frames.ts";
import { measureLibrary } from "./browser/library.ts";
import { measureLoad } from "./browser/load.ts";
import { measureOnline } from "./browser/online.ts";
import { measureScreens } from "./browser/screens.ts";
import { measureThreads } from "./browser/threads.ts";
import { type Figures, Visitor, ways } from "./browser/visitor.ts";

const groups = {
  load: measureLoad,
  frames: measureFrames,
  engine: engineBenchmark(),
  library: measureLibrary,
  online: measureOnline,
  screens: measureScreens,
  threads: measureThreads,
};
const chosen = process.argv.slice(2);
const browser = await chromium.launch(chromiumOptions);
const table: Record<string, Figures> = {};

for (const [group, measure] of Object.entries(groups)) {
  if (chosen.length > 0 && !chosen.includes(group)) continue;
  for (const slowdown of [1, 4]) {
    for (const way of ways) {
      const site = await Site.start();
      const figures = await measure(() => Visitor.arrive(browser, site, way, slowdown));
      site.stop();
      const column = slowdown === 1 ? way : `${way} ${slowdown}x`;
      for (const [row, value] of Object.entries(figures)) {
        table[row] = { ...table[row], [column]: Number(value.toPrecision(3)) };
      }
    }
  }
}
await browser.close();
console.table(table);
