// The built command line, and the tool that makes seeded positions for it.

import { execFileSync } from "node:child_process";

interface Answer {
  moves: string;
  column: number;
  scores: (number | null)[];
  nodes: number;
  microseconds: number;
}

export const programs = { native: "build/native/connect4", wasm: "build/wasm/connect4" };

export function run(program: string, args: string, input = ""): string {
  return execFileSync(program, args.split(" "), { input, encoding: "utf8", maxBuffer: 1 << 28 });
}

/** COUNT MIN_DISCS MAX_DISCS LEVEL RANDOM_PERCENT SEED */
export function positions(recipe: string): string {
  return run("build/native/tools/positions", recipe);
}

export function answers(program: string, args: string, input: string): Answer[] {
  const lines = run(program, `${args} --json --stats`, input).trimEnd().split("\n");
  return lines.map((line) => JSON.parse(line));
}
