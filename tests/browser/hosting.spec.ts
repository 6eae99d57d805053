// The game's own page on a server like GitHub Pages: offline play, threads, and new releases.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { Game } from "./support/game.ts";
import { installed } from "./support/offline.ts";
import { releaseId, runningRelease, writeNextRelease } from "./support/releases.ts";
import { dist } from "./support/site.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());

test("a first visit is never reloaded, and the next one has threads", async ({ page, visit }) => {
  let loads = 0;
  page.on("load", () => loads++);
  const game = await visit("welcome=off");
  await installed(page);
  await game.column(4).click();
  await game.expectMoves(/^4\d$/);
  expect([await game.engine(), loads]).toEqual(["worker", 1]);

  const moves = await game.moves();
  await page.reload();
  await game.ready();
  await game.analyze("4453");
  expect([await game.engine(), await game.moves()]).toEqual(["threads", moves]);
});

test("after one visit everything works offline", async ({ page, site, visit }) => {
  await visit();
  await installed(page);
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  site.stop();

  const game = await visit("opponent=perfect&pos=44");
  await game.column(4).click();
  await game.expectMoves(/^444\d$/);
  await visit("mode=puzzle");
  await expect(game.text(/to (win in|defend)/)).toBeVisible();
  await visit("mode=lesson&lesson=blocking");
  await expect(game.text(/That is a threat/)).toBeVisible();
});

test("it can be installed, and has a link preview", async ({ page, site, visit }) => {
  await visit();
  const session = await page.context().newCDPSession(page);
  const { errors, data = "" } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: "Connect Four", start_url: ".", display: "standalone" });

  const preview = await page.locator('meta[property="og:image"]').getAttribute("content");
  for (const path of [
    ...manifest.icons.map((icon: { src: string }) => icon.src),
    preview?.split("/").at(-1),
  ]) {
    expect((await page.request.get(site.url + path)).headers()["content-type"]).toBe("image/png");
  }
  expect(await (await page.request.get(`${site.url}notices.txt`)).text()).toMatch(
    /Dear ImGui.*Poppins.*Inter/s,
  );
});

const brokenServiceWorkers = {
  missing: "delete Navigator.prototype.serviceWorker",
  refused: "navigator.serviceWorker.register = () => Promise.reject(new Error('refused'))",
  hanging: "navigator.serviceWorker.register = () => new Promise(() => {})",
};
for (const [state, script] of Object.entries(brokenServiceWorkers)) {
  test(`with the service worker ${state}, the plain worker plays`, async ({ page, visit }) => {
    await page.addInitScript(script);
    const game = await visit("welcome=off");
    await game.column(4).click();
    await game.expectMoves(/^4\d$/);
    expect(await game.engine()).toBe("worker");
  });
}

const shortcomings = {
  "too old": "delete Document.prototype.adoptedStyleSheets",
  "WebAssembly is turned off": "delete window.WebAssembly",
};
for (const [message, script] of Object.entries(shortcomings)) {
  test(`a browser that cannot play is told "${message}"`, async ({ page, site }) => {
    await page.addInitScript(script);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(message);
  });
}

test.describe("a browser that cannot read the script", () => {
  test.use({ expectedErrors: /Invalid or unexpected token/ });

  test("is told that it is too old", async ({ page, site }) => {
    const html = readFileSync(join(dist, "index.html"), "utf8").replace('<script type="module">', "$&@");
    site.break(/^$/, (_, response) => response.setHeader("Content-Type", "text/html").end(html));
    await page.goto(site.url);
    await expect(page.getByText("too old")).toBeVisible();
  });
});

test.describe("a new release", () => {
  test.use({ expectedErrors: /Failed to load resource|Failed to find a valid digest|Fetch API cannot load/ });

  /** Resolves to the state in which the new service worker ends its install. */
  const fetchUpdate = (page: Page) =>
    page.evaluate(async () => {
      // The browser may have begun the update, or ended it, by itself.
      const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
      if (installing?.state === "installing")
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return (installing ?? waiting)?.state;
    });
  const isWaiting = (page: Page) =>
    page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);

  test("takes over only between games", async ({ page, site, visit }, info) => {
    const next = await writeNextRelease(info.outputPath("site"));
    const game = await visit(twoPeople);
    await installed(page);
    await page.evaluate(() => caches.open("another project"));
    await game.play("1212");
    site.deploy(next);
    expect(await fetchUpdate(page)).toBe("installed");

    await page.reload();
    await game.ready();
    expect(await game.analyze("1212")).toHaveLength(7);
    expect([await runningRelease(page), await game.moves(), await isWaiting(page)]).toEqual([
      releaseId(),
      "1212",
      true,
    ]);

    await game.play("121");
    await expect.poll(() => isWaiting(page)).toBe(false);
    await installed(page);
    await page.reload();
    await game.ready();
    expect([await runningRelease(page), await game.moves()]).toEqual([releaseId(next), "1212121"]);
    // The old release is kept while any other page is open, and the one just left may still count as open.
    await expect(async () => {
      await page.reload();
      await game.ready();
      await expect
        .poll(() => cacheNames(page), { timeout: 5000 })
        .toEqual(["another project", expect.stringContaining("/fork/")]);
    }).toPass({ timeout: 90_000 });
  });

  test("is not kept unless it is whole", async ({ page, site, visit }, info) => {
    const next = await writeNextRelease(info.outputPath("site"));
    await visit();
    await installed(page);
    site.deploy(next);
    site.break(/book\.bin/, (_, response) => response.end("half a deploy"));
    expect(await fetchUpdate(page)).toBe("redundant");
    site.stop();
    const game = await visit();
    expect(await game.analyze("")).toEqual([-2, -1, 0, 1, 0, -1, -2]);
  });

  for (const where of ["an embed", "a page with no service worker"]) {
    test(`takes in the open game of ${where}, whose files are gone`, async ({
      page,
      site,
      visit,
      embed,
    }, info) => {
      const next = await writeNextRelease(info.outputPath("site"));
      await page.addInitScript(brokenServiceWorkers.missing);
      const game = await (where === "an embed" ? embed() : visit());
      await game.radio("Human").click();
      await game.button("Play").click();
      await game.play("445");
      site.deploy(next);

      expect(await game.analyze("")).toEqual([-2, -1, 0, 1, 0, -1, -2]);
      await page.keyboard.press("3");
      await game.expectMoves("4453");
      await game.play("1");
      const loaded = site.requests.filter((path) => path.includes(releaseId(next)));
      expect(loaded.map((path) => path.split("/").at(-1)).sort()).toEqual([
        "book.bin",
        "en.txt",
        "engine.js",
        "engine.wasm",
        "ui-later.wasm",
        "ui.wasm",
        "weights.bin",
      ]);
    });
  }

  test("lets an embed open a screen whose files are gone, and keeps its game", async ({
    site,
    embed,
  }, info) => {
    const next = await writeNextRelease(info.outputPath("site"));
    const game = await embed(twoPeopleAttributes);
    await game.play("445");
    site.deploy(next);
    await game.button("Menu").click();
    await game.button("Puzzles").click();
    await expect(game.text(/to win in/)).toBeVisible();
    await game.button("Close").click();
    await game.expectMoves("445");
  });

  test("is found by a script that the browser has kept from the last one", async ({ page, site }, info) => {
    const next = await writeNextRelease(info.outputPath("site"));
    await page.goto(site.hostPage(site.script));
    site.deploy(next);
    await page.goto(site.hostPage(`${site.script}<connect-four></connect-four>`));
    await expect(new Game(page).button("Play")).toBeVisible();
    expect(site.requests).toContain(`releases/${releaseId()}/ui.wasm`);
  });
});
