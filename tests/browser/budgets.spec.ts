// Sizes, as gzipped bytes of what a browser really asks for.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { installed } from "./support/offline.ts";
import { dist, type Site } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

function gzippedBytes(requests: string[]): number {
  const paths = new Set(requests.map((path) => path || "index.html"));
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, path))).length, 0);
}

/** The interface's later part is asked for at the first frame, which must come without it. */
async function bytesToFirstFrame(site: Site, open: () => Promise<unknown>): Promise<number> {
  const laterPart = /ui-later\.wasm/;
  site.break(laterPart, () => {});
  await open();
  return gzippedBytes(site.requests.filter((path) => !laterPart.test(path)));
}

test("the page reaches its first playable frame in 190 KB", async ({ page, site, visit }) => {
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  expect(await bytesToFirstFrame(site, visit)).toBeLessThanOrEqual(190_000);
  expect(
    site.requests.filter((path) => path.endsWith("ui.wasm")),
    "the early download is used",
  ).toHaveLength(1);
});

test("the element reaches its first playable frame in 190 KB", async ({ site, embed }) => {
  expect(await bytesToFirstFrame(site, embed)).toBeLessThanOrEqual(190_000);
});

test("the service worker fetches 1,000 KB, of which the book and weights are 500", async ({
  page,
  site,
  visit,
}) => {
  await visit();
  await installed(page);
  const data = site.requests.filter((path) => path.endsWith(".bin"));
  expect(data).toHaveLength(2);
  expect(gzippedBytes(data)).toBeLessThanOrEqual(500_000);
  expect(gzippedBytes(site.requests)).toBeLessThanOrEqual(1_000_000);
});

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
