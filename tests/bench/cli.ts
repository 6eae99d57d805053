// Times the command line, natively and as wasm. Arguments choose among the groups: start, bulk, hard,
// rated, perfect, columns, threads, coach.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { answers, positions, programs, run } from "./programs.ts";

type Figures = Record<string, number>;

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** Keeps the program running, so that it can be asked again and its memory can be read. */
function converse(program: string, args: string) {
  const child = spawn(program, args.split(" "));
  const lines = createInterface(child.stdout);
  return {
    timeMs: (input: string, isLast: (line: string) => boolean) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        lines
          .removeAllListeners("line")
          .on("line", (line) => isLast(line) && resolve(performance.now() - start));
        child.stdin.write(input);
      }),
    memoryMb: () => Number(run("ps", `-o rss= -p ${child.pid}`)) / 1024,
    end: () => child.stdin.end(),
  };
}

function start(program: string): Figures {
  const timesMs = Array.from({ length: 31 }, () => {
    const begin = performance.now();
    run(program, "solve 4453");
    return performance.now() - begin;
  });
  return { "solve one book position, start to exit, median ms": quantile(timesMs, 0.5) };
}

async function bulk(program: string): Promise<Figures> {
  const figures: Figures = {};
  for (const count of [100_000, 1_000_000]) {
    const input = positions(`${count} 29 36 easy 0 1`);
    const solver = converse(program, "solve");
    let answered = 0;
    figures[`solve ${count} late positions, s`] =
      (await solver.timeMs(input, () => ++answered === count)) / 1000;
    figures[`solve ${count} late positions, MB`] = solver.memoryMb();
    solver.end();
  }
  return figures;
}

function hard(program: string): Figures {
  const input = positions("96 5 20 easy 100 71") + positions("96 5 20 medium 25 72");
  const truths = answers(programs.native, "analyze", input);
  const moves = answers(program, "move --level hard --seed 1", input);
  const hits = truths.map(({ scores }, index) => {
    const best = Math.max(...scores.map((score) => score ?? -Infinity));
    return scores[(moves[index]?.column ?? 0) - 1] === best ? 100 : 0;
  });
  const timesMs = moves.map((move) => move.microseconds / 1000);
  return {
    "Hard, best moves, %": mean(hits),
    "Hard, mean ms": mean(timesMs),
    "Hard, worst ms": quantile(timesMs, 1),
  };
}

function rated(program: string): Figures {
  const input = positions("210 0 20 medium 25 78");
  const timesMs = answers(program, "move --level 2000 --seed 1", input).map((a) => a.microseconds / 1000);
  return { "Rated 2000, mean ms": mean(timesMs), "Rated 2000, worst ms": quantile(timesMs, 1) };
}

/** Cold, over 200 random and 200 well played games at each disc count from 0 to 20. */
function latency(program: string, name: string, args: string): Figures {
  const input = positions("4200 0 20 easy 100 73") + positions("4200 0 20 perfect 15 74");
  const replies = answers(program, `${args} --cold --threads 1`, input);
  const timesMs = [...Map.groupBy(replies, (reply) => reply.moves.length).values()].map((group) =>
    group.map((reply) => reply.microseconds / 1000),
  );
  const worst = (share: number) => Math.max(...timesMs.map((times) => quantile(times, share)));
  return { [`${name}, p99 ms at the worst disc count`]: worst(0.99), [`${name}, worst ms`]: worst(1) };
}

function perfect(program: string): Figures {
  return latency(program, "Perfect", "move --level perfect --seed 1");
}

function columns(program: string): Figures {
  return latency(program, "seven columns", "analyze");
}

function threads(program: string): Figures {
  if (program === programs.wasm) return {};
  const input = positions("24 4 7 perfect 30 77");
  const meanTime = (count: number) =>
    mean(answers(program, `analyze --no-book --cold --threads ${count}`, input).map((a) => a.microseconds));
  return { "seven columns without the book, speed-up on two threads": meanTime(1) / meanTime(2) };
}

/** Each request goes to an engine of its own, whose table is empty. */
async function timeRequests(program: string, name: string, requests: string[]): Promise<Figures> {
  const timesMs: number[] = [];
  for (const request of requests) {
    const engine = converse(program, "engine");
    await engine.timeMs("1 solve\n", () => true);
    timesMs.push(await engine.timeMs(`2 ${request} explain=1\n`, (line) => line.startsWith("2 done")));
    engine.end();
  }
  return { [`${name}, median ms`]: quantile(timesMs, 0.5), [`${name}, worst ms`]: quantile(timesMs, 1) };
}

async function coach(program: string): Promise<Figures> {
  const requests = (task: string, text: string) =>
    text
      .trimEnd()
      .split("\n")
      .map((moves) => `${task} pos=${moves}`);
  const games = positions("20 42 42 easy 0 75") + positions("20 42 42 perfect 15 76");
  const openings = positions("30 6 20 easy 100 79") + positions("30 6 20 perfect 15 80");
  return {
    ...(await timeRequests(program, "review a game", requests("review", games))),
    ...(await timeRequests(program, "a hint with its reasons", requests("hint", openings))),
    ...(await timeRequests(program, "the best line to the end", requests("line", openings))),
  };
}

run("cmake", "--build build/native --target connect4_tool_positions");
const chosen = process.argv.slice(2);
const table: Record<string, Figures> = {};
const groups = { start, bulk, hard, rated, perfect, columns, threads, coach };
for (const [group, measure] of Object.entries(groups)) {
  if (chosen.length > 0 && !chosen.includes(group)) continue;
  for (const [build, program] of Object.entries(programs)) {
    for (const [row, value] of Object.entries(await measure(program))) {
      table[row] = { ...table[row], [build]: Number(value.toPrecision(3)) };
    }
  }
}
console.table(table);
