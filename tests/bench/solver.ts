// Times the solver, cold and without its book, natively and as wasm, beside any rivals.

import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";

const usage = `Usage: ./dev bench [FILE...] [--rival COMMAND]... [--wasm-rival COMMAND]... [--limit N]

FILE holds a position a line, with its score after it if that is known. The default is a seeded set.
COMMAND reads positions, one a line, and prints "MOVES SCORE" or "MOVES SCORE NODES MICROSECONDS" for
each. Without the microseconds its whole run is timed. --limit takes the first N lines of each file.`;

interface PositionSet {
  name: string;
  moves: string[];
  scores: (string | undefined)[];
}

interface Result {
  scores: (string | undefined)[];
  meanMs: number;
  meanNodes: number;
}

const root = resolve(import.meta.dirname, "../..");
const ourOptions = "solve --cold --no-book --stats --threads 1";

function shell(command: string, input = ""): string {
  return execSync(command, { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

function fieldsOf(text: string): string[][] {
  return text
    .split("\n")
    .filter((line) => line.trim() !== "")
    .map((line) => line.trim().split(/\s+/));
}

function positionSet(name: string, text: string, limit: number): PositionSet {
  const lines = fieldsOf(text).slice(0, limit);
  if (lines.length === 0) throw new Error(`${name} holds no positions`);
  return { name, moves: lines.map((line) => line[0] ?? ""), scores: lines.map((line) => line[1]) };
}

function randomSet(limit: number): PositionSet {
  shell(`cmake --build "${root}/build/native" --target connect4_tool_positions`);
  const text = shell(`"${root}/build/native/tools/positions" 200 8 12 easy 100 70`);
  return positionSet("random, 8 to 12 discs", text, limit);
}

function measure(command: string, set: PositionSet): Result {
  const start = performance.now();
  const lines = fieldsOf(shell(command, `${set.moves.join("\n")}\n`));
  const wholeMs = performance.now() - start;
  if (lines.length !== set.moves.length) {
    throw new Error(`${command} gave ${lines.length} answers to ${set.moves.length} positions`);
  }
  const mean = (field: number) => lines.reduce((sum, line) => sum + Number(line[field]), 0) / lines.length;
  return {
    scores: lines.map((line) => line[1]),
    meanMs: Number.isNaN(mean(3)) ? wholeMs / lines.length : mean(3) / 1000,
    meanNodes: mean(2),
  };
}

/** Ours and then each rival. A score that the file lacks is checked against ours. */
function compare(set: PositionSet, build: string, rivals: string[]) {
  const ours = measure(`"${root}/build/${build}/connect4" ${ourOptions}`, set);
  const row = (solver: string, result: Result) => ({
    positions: `${set.name} (${set.moves.length})`,
    build,
    solver,
    "mean ms": Number(result.meanMs.toPrecision(3)),
    "mean nodes": Math.round(result.meanNodes),
    "time / ours": Number((result.meanMs / ours.meanMs).toPrecision(3)),
    wrong: result.scores.filter((score, at) => score !== (set.scores[at] ?? ours.scores[at])).length,
  });
  return [row("connect4", ours), ...rivals.map((rival) => row(rival, measure(rival, set)))];
}

function main(): void {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rival: { type: "string", multiple: true, default: [] },
      "wasm-rival": { type: "string", multiple: true, default: [] },
      limit: { type: "string", default: "Infinity" },
    },
  });
  const limit = Number(values.limit);
  if (!(limit >= 1)) throw new Error("--limit needs a number of 1 or more");
  const sets = positionals.map((file) => positionSet(basename(file), readFileSync(file, "utf8"), limit));
  const rows = (sets.length > 0 ? sets : [randomSet(limit)]).flatMap((set) => [
    ...compare(set, "native", values.rival),
    ...compare(set, "wasm", values["wasm-rival"]),
  ]);
  console.table(rows);
  if (rows.some((row) => row.wrong > 0)) process.exitCode = 1;
}

try {
  main();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n\n${usage}`);
  process.exitCode = 2;
}
