// What a page of a hundred diagrams costs in Chromium, beside the same page with none. Memory is read as Linux has it.

import { readFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions } from "../browser/support/browsers.ts";
import { Site } from "../browser/support/site.ts";
import { percentile } from "./browser/visitor.ts";

const game = "64544526565422145564661211112277";

/** Proportional set size, in which pages that processes share are divided among them. */
async function megabytes(browser: Browser): Promise<{ page: number; whole: number }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const sizeOf = ({ id }: { id: number }) =>
    Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/^Pss: +(\d+)/m)?.[1]) / 1000;
  // The others are spare, or draw the browser's own controls.
  const page = Math.max(...processInfo.filter(({ type }) => type === "renderer").map(sizeOf));
  return { page, whole: processInfo.map(sizeOf).reduce((sum, size) => sum + size) };
}

/** From top to bottom, at 100 pixels a frame. */
async function scrollThrough(): Promise<number[]> {
  const frameMs: number[] = [];
  for (
    let last = await new Promise(requestAnimationFrame);
    scrollY + innerHeight < document.body.clientHeight;
  ) {
    scrollBy(0, 100);
    const now = await new Promise(requestAnimationFrame);
    frameMs.push(now - last);
    last = now;
  }
  return frameMs;
}

async function measure(site: Site, tag: string): Promise<Record<string, number>> {
  const browser = await chromium.launch(chromiumOptions);
  const page = await browser.newPage({ viewport: { width: 390, height: 640 }, deviceScaleFactor: 2 });
  const figures = Array.from({ length: 100 }, (_, i) => {
    const attributes = `mode="diagram" position="${game}" move="${i % 32}" marks="d3 e4"`;
    return `<p>Figure ${i + 1}</p><${tag} ${attributes} style="height: 330px"></${tag}>`;
  });
  await page.goto(site.hostPage(site.script + figures.join("")));
  const readyMs = await page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll("connect-four")].map((diagram) => diagram.ready));
    return performance.now();
  });
  const frameMs = await page.evaluate(scrollThrough);
  const memory = await megabytes(browser);
  const rows = {
    "all ready, ms": readyMs,
    "frame while scrolling, median ms": percentile(frameMs, 50),
    "the same, p95": percentile(frameMs, 95),
    "largest renderer, MB": memory.page,
    "whole browser, MB": memory.whole,
    workers: page.workers().length,
  };
  await browser.close();
  return Object.fromEntries(Object.entries(rows).map(([row, value]) => [row, Math.round(value)]));
}

const site = await Site.start();
console.table({ "empty boxes": await measure(site, "div"), diagrams: await measure(site, "connect-four") });
site.stop();
