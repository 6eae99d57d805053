// A game in Firefox on the page, in the element and in an iframe. Playwright cannot drive a stock
// Firefox, so Puppeteer does.

import { mkdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { type Browser, type ElementHandle, type Frame, launch } from "puppeteer-core";
import type { ConnectFourElement } from "../../web/host/connect-four.d.ts";
import { type Display, virtualDisplay } from "./support/display.ts";
import { snippet } from "./support/docs.ts";
import { leftmost } from "./support/game.ts";
import { Site } from "./support/site.ts";

const executablePath = process.env.FIREFOX;

/** Plays by clicks until Medium has won, and returns the engine that it used. */
async function loseAGame(frame: Frame, painted: boolean): Promise<string | null> {
  const click = async (name: string) => {
    // Polled, since Puppeteer's own waiting does not see changes in a shadow root.
    const find = (start: string) =>
      document.querySelector("connect-four")?.shadowRoot?.querySelector(`button[aria-label^="${start}"]`);
    const button = await frame.waitForFunction(find, { polling: 50 }, name);
    await (button as ElementHandle).click();
  };
  await click("Play");
  const game = await frame.$("connect-four");
  const state = () =>
    frame.evaluate((it) => ({ moves: it?.moves ?? "", result: it?.result, engine: it?.engine }), game);
  for (let now = await state(); !now.result; now = await state()) {
    await click(`Column ${leftmost(now.moves)}`);
    const answered = (it: ConnectFourElement | null, length: number) =>
      it?.result || it?.moves.length === length;
    await frame.waitForFunction(answered, { polling: 50 }, game, now.moves.length + 2);
  }
  expect((await state()).result).toBe("second");
  if (painted) expect(await frame.$(">>> .plain")).toBeNull();
  return (await state()).engine ?? null;
}

test.describe("Firefox", () => {
  test.skip(!executablePath, "Firefox is not installed");
  test.describe.configure({ mode: "default" });
  let display: Display | undefined;
  let browser: Browser;
  let site: Site;

  test.beforeAll(async () => {
    // Firefox has WebGL only when it has a display. Without Xvfb it is tested on the plain controls.
    display = await virtualDisplay();
    site = await Site.start();
    // Ubuntu's Firefox is a snap, which can read the home folder but not the system's temporary one.
    const userDataDir = test.info().outputPath("profile");
    mkdirSync(userDataDir, { recursive: true });
    browser = await launch({
      browser: "firefox",
      executablePath,
      userDataDir,
      headless: !display,
      timeout: 120_000,
      env: { ...process.env, DISPLAY: display?.name },
      defaultViewport: { width: 420, height: 680 },
      extraPrefsFirefox: { "webgl.force-enabled": true, "ui.prefersReducedMotion": 1 },
    });
  });

  test.afterAll(async () => {
    await browser?.close();
    site?.stop();
    display?.stop();
  });

  async function open(url: string) {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    await page.goto(url);
    return page;
  }

  test("plays on the page, with threads on a second visit", async () => {
    const page = await open(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", {
      polling: 50,
    });
    // Under WebDriver, which watches every worker, Firefox now and then hangs in a `new Worker` that a
    // worker calls. The game then rightly goes on without threads. A Firefox that is not driven does not hang.
    const engineOfNextVisit = async () => {
      await page.goto(`${site.url}?seed=1&opponent=medium`);
      return page.$eval("connect-four", (game) => game.analyze("4").then(() => game.engine));
    };
    await expect.poll(engineOfNextVisit, { timeout: 120_000 }).toBe("threads");
    expect(await loseAGame(page.mainFrame(), !!display)).toBe("threads");
  });

  test("plays in the element", async () => {
    const page = await open(site.hostPage(snippet("The element", site.url)));
    expect(await loseAGame(page.mainFrame(), !!display)).toBe("worker");
  });

  test("plays in an iframe", async () => {
    const page = await open(site.hostPage(snippet("An iframe", site.url)));
    const frame = await page.waitForFrame((candidate) => candidate.url().startsWith(site.url));
    expect(await loseAGame(frame, !!display)).toBe("worker");
  });
});
