// Sizes, as gzipped bytes of what a browser really asks for.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { languages } from "../../web/words/compile.ts";
import { Game } from "./support/game.ts";
import { installed } from "./support/offline.ts";
import { dist, type Site } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

const fileAt = (request: string) => request.split("?")[0] || "index.html";

function gzippedBytes(requests: string[]): number {
  return requests.reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, fileAt(path)))).length, 0);
}

/** The interface's later part is asked for at the first frame, which must come without it. */
async function bytesToFirstFrame(site: Site, open: () => Promise<unknown>): Promise<number> {
  const laterPart = /ui-later\.wasm|rest\.js/;
  site.break(laterPart, () => {});
  await open();
  return gzippedBytes(site.requests.filter((path) => !laterPart.test(path)));
}

for (const tag of languages) {
  test(`in ${tag}, the page and the element reach their first playable frame in 190 KB`, async ({
    page,
    site,
    visit,
    embed,
  }) => {
    await page.addInitScript("delete Navigator.prototype.serviceWorker");
    expect(await bytesToFirstFrame(site, () => visit(`lang=${tag}`))).toBeLessThanOrEqual(190_000);
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    site.requests.length = 0;
    expect(await bytesToFirstFrame(site, () => embed(`lang="${tag}"`))).toBeLessThanOrEqual(190_000);
    expect(site.requests.join()).toMatch(RegExp(`ui\\.wasm.*${tag}\\.txt|${tag}\\.txt.*ui\\.wasm`));
  });
}

test("the script in two parts reaches its first playable frame in 230 KB", async ({ page, site }) => {
  const body = `<script src="${site.url}connect-four.start.js"></script><connect-four lang="fr"></connect-four>`;
  const open = () => page.goto(site.hostPage(body)).then(() => new Game(page).ready());
  expect(await bytesToFirstFrame(site, open)).toBeLessThanOrEqual(230_000);
});

for (const query of ["", "pos=44&opponent=perfect&lang=fr"]) {
  test(`a first visit to ?${query} downloads 1,000 KB at most, and nothing twice`, async ({
    page,
    site,
    visit,
  }) => {
    const game = await visit(query);
    await game.analyze("4453");
    await installed(page);
    await page.reload();
    await (await game.ready()).analyze("4453");
    expect(await game.engine()).toBe("threads");

    const files = site.downloads.map(fileAt);
    expect(files.filter((file, index) => files.indexOf(file) < index)).toEqual([]);
    const data = files.filter((file) => file.endsWith(".bin"));
    expect(data).toHaveLength(2);
    expect(gzippedBytes(data), "the book and the weights").toBeLessThanOrEqual(500_000);
    expect(gzippedBytes(files)).toBeLessThanOrEqual(1_000_000);
  });
}

test("loading shifts no layout", async ({ page, visit }) => {
  await visit();
  const shifts = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
});
