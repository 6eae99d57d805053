// Makes the pictures in docs/pictures by playing the built site: `npx tsx tests/browser/pictures.ts`.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, expect } from "@playwright/test";
import { PNG } from "pngjs";
import UPNG from "upng-js";
import { chromiumOptions } from "./support/browsers.ts";
import { Game } from "./support/game.ts";
import { repository, Site } from "./support/site.ts";

const desktop = { viewport: { width: 1120, height: 700 } };
const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const site = await Site.start();
const browser = await chromium.launch(chromiumOptions);

async function take(
  name: string,
  device: BrowserContextOptions,
  query: string,
  pose: (game: Game) => Promise<void>,
) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`${site.url}?seed=3&${query}`);
  await pose(await new Game(page).ready());
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.screenshot({ path: join(repository, "docs/pictures", `${name}.png`) });
  await page.close();
}

/** The end of a won position with best play, as an animated PNG. The page's clock is stepped, so no frame is missed. */
async function film(name: string, query: string) {
  const viewport = { width: 900, height: 620 };
  const frameMs = 50;
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  await page.clock.install();
  await page.goto(`${site.url}?seed=3&${query}`);
  const game = await new Game(page).ready();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 500);
  const frames: ArrayBuffer[] = [];
  while (!(await game.result())) {
    await game.play(`${await game.best(await game.moves())}`);
    const lengthMs = (await game.result()) ? 3000 : 600;
    for (let timeMs = 0; timeMs < lengthMs; timeMs += frameMs) {
      await page.clock.runFor(frameMs);
      frames.push(Uint8Array.from(PNG.sync.read(await page.screenshot()).data).buffer);
    }
  }
  const delays = frames.map((_, index) => (index === frames.length - 1 ? 1500 : frameMs));
  const file = UPNG.encode(frames, viewport.width, viewport.height, 256, delays);
  writeFileSync(join(repository, "docs/pictures", `${name}.png`), Buffer.from(file));
  await page.close();
}

const shows = (game: Game, words: RegExp) => expect(game.text(words)).toBeAttached({ timeout: 30_000 });

await film("win", "pos=43333145&opponent=human");
await take("game", desktop, "pos=35335434467442&opponent=perfect", async (game) => {
  for (const _step of ["what", "where", "column"]) await game.button("Hint").click();
  await shows(game, /^Column \d \w/);
});
await take(
  "analysis",
  desktop,
  "pos=52342444552455226674&lines=5234244431,5234244455245531&mode=analysis&theme=night",
  async (game) => {
    await game.button("Threats").click();
    await shows(game, /With best play/);
    // It is the last to be judged.
    await expect(game.button(/^Move 15:.*side line/)).toHaveAccessibleDescription(/Move/, {
      timeout: 30_000,
    });
  },
);
await take("review", desktop, "mode=review&pos=454444541732233", (game) => shows(game, /blunder/));
await take("welcome", phone, "", async () => {});
await take("puzzle", phone, "mode=puzzle&pos=43333145&theme=night", (game) => shows(game, /to win in/));
await take("lesson", phone, "mode=lesson&lesson=stacked-threats", (game) => shows(game, /like a 7/));

await browser.close();
site.stop();
