// WebKitGTK, which is the nearest thing to Safari: a game, its storage, the keyboard and both embeds.

import { test as base, expect } from "@playwright/test";
import { virtualDisplay } from "./support/display.ts";
import { snippet } from "./support/docs.ts";
import { leftmost } from "./support/game.ts";
import { Site } from "./support/site.ts";
import { keys, WebKit } from "./support/webkit.ts";

const driver = process.env.WEBKIT_DRIVER ?? "";

const test = base.extend<{ site: Site; webkit: WebKit }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: As above.
  webkit: async ({}, use, info) => {
    const display = await virtualDisplay();
    if (!display) throw new Error("WebKit needs Xvfb");
    const webkit = new WebKit();
    try {
      await webkit.start(driver, display, info.outputPath("settings"));
      await use(webkit);
    } finally {
      await webkit.stop().finally(display.stop);
    }
  },
});

const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { intervals: [25] });
const moves = (webkit: WebKit) => webkit.call((game) => game.moves);
const text = (webkit: WebKit) =>
  webkit.call((game) => game.shadowRoot?.querySelector(".mirror")?.textContent);
const focused = (webkit: WebKit) => webkit.call((game) => game.shadowRoot?.activeElement?.ariaLabel ?? "");

async function playAndBeAnswered(webkit: WebKit): Promise<void> {
  const before = await moves(webkit);
  await webkit.click(`Column ${leftmost(before)}`);
  await soon(() => moves(webkit)).toHaveLength(before.length + 2);
}

test.describe("WebKit", () => {
  test.skip(!driver, "WebKit's driver is not installed");

  test("plays a painted game to its end, across a reload that brings threads", async ({ site, webkit }) => {
    await webkit.command("url", { url: `${site.url}?seed=1&opponent=medium` });
    await webkit.click("Play");
    await playAndBeAnswered(webkit);
    const before = await moves(webkit);
    await soon(() => webkit.call(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    await webkit.command("refresh");
    await soon(() => moves(webkit)).toBe(before);
    while (!(await webkit.call((game) => game.result))) await playAndBeAnswered(webkit);
    await soon(() => text(webkit)).toContain("Computer wins");
    expect(await webkit.call((game) => game.shadowRoot?.querySelector(".plain"))).toBeNull();
    expect(await webkit.call((game) => game.analyze("226744515337"))).toEqual([-1, 0, -1, 7, 6, -2, 0]);
    expect(await webkit.call((game) => game.engine)).toBe("threads");
  });

  test("plays by keys alone", async ({ site, webkit }) => {
    await webkit.command("url", { url: `${site.url}?opponent=human` });
    const tabTo = async (name: string) => {
      for (let stop = 0; stop < 20 && (await focused(webkit)) !== name; stop++) await webkit.press(keys.tab);
      expect(await focused(webkit)).toBe(name);
    };
    await tabTo("Play");
    await webkit.press(keys.enter);
    await soon(() => focused(webkit)).toMatch(/^Column 4/);
    for (const key of [keys.right, keys.enter, "2"]) await webkit.press(key);
    await soon(() => moves(webkit)).toBe("52");
    await tabTo("Menu");
    await webkit.press(keys.enter);
    await soon(() => focused(webkit)).not.toBe("Menu");
    await webkit.press(keys.escape);
    await soon(() => focused(webkit)).toBe("Menu");
  });

  test("plays in another site's element and iframe", async ({ site, webkit }) => {
    for (const form of ["The element", "An iframe"]) {
      await webkit.command("url", { url: site.hostPage(snippet(form, site.url)) });
      if (form === "An iframe") await webkit.command("frame", { id: 0 });
      await webkit.click("Play");
      await playAndBeAnswered(webkit);
    }
  });

  test("downloads a framed diagram's code once, and fits it to its box", async ({ site, webkit }) => {
    const frame = `<iframe src="${site.url}?mode=diagram&position=4453" width="400" height="161"></iframe>`;
    await webkit.command("url", { url: site.hostPage(frame) });
    await webkit.command("frame", { id: 0 });
    const size = () =>
      webkit.call((game) => {
        const box = game.shadowRoot?.querySelector(".diagram")?.getBoundingClientRect();
        return [box?.width, box?.height];
      });
    await soon(size).toEqual([expect.closeTo(182.5, -0.5), expect.closeTo(161, 0)]);
    expect(site.requests.filter((path) => path.endsWith("ui.wasm"))).toHaveLength(1);
  });
});
