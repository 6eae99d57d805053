// Puts a module's functions in the order that gzip likes best: each after those that it is most like, since gzip looks
// back only 32 KB. That saves 6% on the order by number of calls.

import { Binary, sectionIds } from "./binary.ts";
import { block, list, name, unsigned, withSection } from "./encoding.ts";

/** The most called come first, and are left there, since their numbers take one byte. */
const shortNumberCount = 128;
/** Functions are compared by the runs of this many bytes that they share. */
const runLength = 4;
/** A function that has been placed counts for this much less with each one after it. */
const fading = 0.95;
const functionNamesId = 1;

function runsOf(body: Buffer): Set<number> {
  return new Set(
    Array.from({ length: body.length - runLength + 1 }, (_, at) => body.readUIntLE(at, runLength)),
  );
}

/** Returns the bodies' indexes. It is greedy: the next is the one that shares most, for its size, with the last few. */
function bySimilarity(bodies: Buffer[]): number[] {
  const functions = bodies.map((body, index) => ({ index, runs: runsOf(body), likeness: 0 }));
  const holders = new Map<number, typeof functions>();
  for (const each of functions) {
    for (const run of each.runs) {
      if (!holders.has(run)) holders.set(run, []);
      holders.get(run)?.push(each);
    }
  }

  const order: number[] = [];
  for (let left = functions; left.length > 0; ) {
    const next = left.reduce((best, each) => (each.likeness > best.likeness ? each : best));
    order.push(next.index);
    left = left.filter((each) => each !== next);
    for (const each of left) each.likeness *= fading;
    for (const run of next.runs) {
      // A run that many share will be near in any order.
      const sharers = holders.get(run) ?? [];
      for (const each of sharers) each.likeness += 1 / sharers.length / each.runs.size;
    }
  }
  return order;
}

/** Names the functions so that Binaryen's --reorder-functions-by-name puts them in that order. */
export function namedInOrder(file: Buffer): Buffer {
  const module = new Binary(file);
  const importCount = module.importedFunctionCount();
  const bodies = module.section(sectionIds.code).list((reader) => reader.block());
  const keptCount = shortNumberCount - importCount;
  const order = [
    ...Array(keptCount).keys(),
    ...bySimilarity(bodies.slice(keptCount)).map((index) => keptCount + index),
  ];
  const names = bodies.map((_, index) => [
    ...unsigned(importCount + index),
    ...name(`f${`${order.indexOf(index)}`.padStart(6, "0")}`),
  ]);
  return withSection(file, sectionIds.custom, [...name("name"), functionNamesId, ...block(list(names))]);
}
