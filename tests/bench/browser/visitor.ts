// Someone with an empty browser, who comes to the game by one of its ways in.

import type { Browser, CDPSession, Page } from "@playwright/test";
import { Game } from "../../browser/support/game.ts";
import type { Site } from "../../browser/support/site.ts";

export const ways = ["page", "element", "standalone"] as const;
type Way = (typeof ways)[number];

export type Figures = Record<string, number>;
export type Arrive = () => Promise<Visitor>;

/** Notes the time of `ready` from inside the page, so that the driver's delay is no part of it. */
function noteReady(): void {
  new MutationObserver((_, observer) => {
    const game = document.querySelector("connect-four");
    if (!game) return;
    observer.disconnect();
    void customElements
      .whenDefined("connect-four")
      .then(() => game.ready)
      .then(() => performance.mark("ready"));
  }).observe(document, { childList: true, subtree: true });
}

export class Visitor {
  readonly page: Page;
  readonly session: CDPSession;
  readonly way: Way;
  readonly site: Site;
  /** What the standalone way in loads. */
  standaloneScript = "connect-four.standalone.js";

  private constructor(page: Page, session: CDPSession, site: Site, way: Way) {
    this.page = page;
    this.session = session;
    this.way = way;
    this.site = site;
  }

  static async arrive(browser: Browser, site: Site, way: Way, slowdown: number): Promise<Visitor> {
    const page = await browser.newPage({ viewport: { width: 390, height: 640 }, hasTouch: true });
    // tsx calls this around each function, even those that are sent to the page.
    await page.addInitScript("window.__name = (it) => it");
    await page.addInitScript(noteReady);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return new Visitor(page, session, site, way);
  }

  async open(attributes: Record<string, string> = {}): Promise<Game> {
    const { url, script } = this.site;
    const pairs = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
    const tag = this.way === "element" ? script : `<script src="${url}${this.standaloneScript}"></script>`;
    await this.page.goto(
      this.way === "page"
        ? `${url}?${new URLSearchParams(attributes)}`
        : this.site.hostPage(`${tag}<connect-four ${pairs.join(" ")}></connect-four>`),
    );
    return new Game(this.page).ready();
  }

  /** From the start of the last visit to its first playable frame. */
  readyMs(): Promise<number> {
    return this.page.evaluate(() => performance.getEntriesByName("ready")[0]?.startTime ?? performance.now());
  }

  /** Once any animation has had time to end. */
  async framesInASecondAtRest(): Promise<number> {
    await this.page.waitForTimeout(2000);
    return this.page.evaluate(async () => {
      const request = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (draw) => {
        count++;
        return request(draw);
      };
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return count;
    });
  }

  leave(): Promise<void> {
    return this.page.context().close();
  }
}

export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? Number.NaN;
}
