// A first visit on a slow network, and a return.

import { installed } from "../../browser/support/offline.ts";
import { type Arrive, type Figures, percentile, type Visitor } from "./visitor.ts";

const visits = 5;
const slowNetwork = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

async function timeVisit(visitor: Visitor) {
  await visitor.open();
  const drawn = await visitor.page.evaluate(
    () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? performance.now(),
  );
  return { ready: await visitor.readyMs(), drawn };
}

async function visitTwice(visitor: Visitor): Promise<Figures> {
  const { page, session } = visitor;
  let bytes = 0;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", slowNetwork);
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));

  const first = await timeVisit(visitor);
  const kilobytes = bytes / 1000;
  if (visitor.way === "page") await installed(page);
  await page.goto("about:blank");
  // The return is on a fast network, so that it times our own work.
  await session.send("Network.emulateNetworkConditions", {
    ...slowNetwork,
    latency: 0,
    downloadThroughput: -1,
  });
  const second = await timeVisit(visitor);
  await visitor.leave();
  return {
    "KB to the first frame": kilobytes,
    "something drawn, ms": first.drawn,
    "first playable frame, ms": first.ready,
    "return visit, ms": second.ready,
  };
}

async function visitInTwoParts(visitor: Visitor): Promise<Figures> {
  visitor.standaloneScript = "connect-four.start.js";
  const figures = Object.entries(await visitTwice(visitor));
  return Object.fromEntries(figures.map(([row, value]) => [`in two parts: ${row}`, value]));
}

export async function measureLoad(arrive: Arrive): Promise<Figures> {
  const runs: Figures[] = [];
  while (runs.length < visits) {
    const visitor = await arrive();
    const figures = await visitTwice(visitor);
    runs.push(
      visitor.way === "standalone" ? { ...figures, ...(await visitInTwoParts(await arrive())) } : figures,
    );
  }
  const median = (row: string) =>
    percentile(
      runs.map((run) => run[row] ?? Number.NaN),
      50,
    );
  return Object.fromEntries(Object.keys(runs[0] ?? {}).map((row) => [row, median(row)]));
}
