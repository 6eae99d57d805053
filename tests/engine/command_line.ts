// The command line from end to end. The argument is the program: the native one or the wasm launcher.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { test } from "node:test";

const program = process.argv[2] ?? "";
const late = "55466554422442623";

function run(args: string[], input = "") {
  const { stdout, stderr, status } = spawnSync(program, args, { input, encoding: "utf8", cwd: tmpdir() });
  return { stdout, stderr, status };
}

function output(args: string[], input = "") {
  const { stdout, stderr, status } = run(args, input);
  assert.deepEqual({ stderr, status }, { stderr: "", status: 0 });
  return stdout;
}

function converse(args: string[]) {
  const child = spawn(program, args);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    ask: async (line: string) => {
      child.stdin.write(`${line}\n`);
      return (await lines.next()).value;
    },
    end: async () => {
      child.stdin.end();
      assert.deepEqual(await once(child, "exit"), [0, null]);
    },
  };
}

test("solve takes each spelling as an argument", () => {
  const spellings = [
    "4455",
    "[4, 4, 5, 5]",
    "4 4 5 5",
    "D1 d2 E1 e2",
    "4455 18",
    "https://example.org/?pos=4455",
  ];
  assert.equal(output(["solve", ...spellings]), "4455 18\n".repeat(spellings.length));
  assert.equal(output(["solve", "", "1212121"]), " 1\n1212121 -18\n");
});

test("analyze gives the same scores with any options", () => {
  const expected = `${late} -4 0 -4 -4 0 -7 -12\n226744515337 -1 0 -1 7 6 -2 0\n`;
  for (const options of [[], ["--no-book", "--cold"], ["--threads", "2", "--table-mb", "1"]]) {
    assert.equal(output(["analyze", late, "226744515337", ...options]), expected);
  }
  assert.match(output(["analyze", "444444"]), /^444444( -?\d+){3} -1000( -?\d+){3}\n$/);
});

test("--weak, --stats and --json", () => {
  assert.equal(output(["analyze", "--weak", late]), `${late} -1 0 -1 -1 0 -1 -1\n`);
  assert.equal(output(["--json", "solve", "4455"]), '{"moves":"4455","score":18}\n');
  assert.equal(JSON.parse(output(["analyze", "--json", "444444"])).scores[3], null);
  assert.match(output(["solve", "--stats", late]), /^\d+ 0 [1-9]\d* \d+\n$/);
});

test("--cold forgets the position before", () => {
  const nodes = (...options: string[]) =>
    output(["solve", "--stats", "--json", late, late, ...options])
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).nodes);
  const [first, second] = nodes();
  assert.ok(second < first);
  assert.deepEqual(nodes("--cold"), [first, first]);
});

test("move wins or blocks at every level, and a seed repeats", () => {
  for (const level of ["basic", "easy", "medium", "hard", "perfect"]) {
    assert.equal(
      output(["move", "--level", level], "121212\n1212126\n12121\n"),
      "121212 1\n1212126 2\n12121 1\n",
    );
  }
  const easy = (seed: string) => output(["move", "--level", "easy", "--seed", seed, ..."1234567"]);
  assert.equal(easy("5"), easy("5"));
  assert.notEqual(easy("5"), easy("-5"));
});

test("a file reads the same however it was saved", () => {
  for (const file of ["\ufeff4455\r\n\r\n4\r\n", "\n4455\n \t\n4", "4455\r4\r", "4455 18\n4 -1\n"]) {
    assert.equal(output(["solve"], file), "4455 18\n4 -1\n");
  }
});

test("a bad line is named, leaves a gap, and spoils no other", () => {
  assert.deepEqual(run(["solve"], `4455\r\n\r\n448\r\n${"4".repeat(1 << 20)}\n4\n`), {
    stdout: "4455 18\n\n\n4 -1\n",
    stderr:
      "line 3: move 3: there is no column 8\nline 4: the text is too long for a position (over 2048 bytes)\n",
    status: 1,
  });
  assert.deepEqual(run(["analyze", "1212121"]), {
    stdout: "\n",
    stderr: "position 1: the game ended at move 7\n",
    status: 1,
  });
});

test("bad usage is explained", () => {
  for (const args of [
    [],
    ["solve", "--wek"],
    ["move", "4"],
    ["move", "--level", "x"],
    ["solve", "--threads", "0"],
  ]) {
    const { stdout, stderr, status } = run(args);
    assert.deepEqual({ stdout, status }, { stdout: "", status: 2 });
    assert.match(stderr, /--help/);
  }
  assert.match(output(["--help"]), /analyze/);
  assert.match(output(["--version"]), /^connect4 \d+\.\d+\.\d+\n$/);
});

test("each answer comes before the next line is sent", async () => {
  const solver = converse(["solve"]);
  assert.equal(await solver.ask("4455"), "4455 18");
  assert.equal(await solver.ask("4"), "4 -1");
  await solver.end();
});

test("engine stops a search and goes on", async () => {
  const engine = converse(["engine", "--no-book"]);
  assert.equal(await engine.ask(`1 solve pos=${late}\n2 solve`), "1 done score=0");
  assert.equal(await engine.ask("2 stop"), "2 stopped");
  assert.equal(await engine.ask("3 move pos=12121 level=hard"), "3 done column=1");
  await engine.end();
});

test("engine answers a file longer than its queue", () => {
  assert.equal(output(["engine"], "1 move level=basic\n".repeat(12_000)), "1 done column=4\n".repeat(12_000));
});

test("bench counts the same nodes natively and as wasm", () => {
  // A change to either search, or to the weights, changes this number. Nothing else may.
  assert.equal(JSON.parse(output(["bench", "--json"])).nodes, 732710);
});
