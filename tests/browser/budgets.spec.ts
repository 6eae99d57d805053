// Sizes, as gzipped bytes of what a browser really asks for.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { installed } from "./support/offline.ts";
import { dist } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

function gzippedBytes(requests: string[]): number {
  const paths = new Set(requests.map((path) => path || "index.html"));
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, path))).length, 0);
}

test("the page reaches its first playable frame in 190 KB", async ({ page, site, visit }) => {
  await page.addInitScript("delete Navigator.prototype.serviceWorker");
  await visit();
  expect(
    site.requests.filter((path) => path.endsWith("ui.wasm")),
    "the preload is used",
  ).toHaveLength(1);
  expect(gzippedBytes(site.requests)).toBeLessThanOrEqual(190_000);
});

test("the element reaches its first playable frame in 190 KB", async ({ site, embed }) => {
  await embed();
  expect(gzippedBytes(site.requests)).toBeLessThanOrEqual(190_000);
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
