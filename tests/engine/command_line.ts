// The command line from end to end. The argument is the program: the native one or the wasm launcher.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

const program = process.argv[2] ?? "";
const late = "55466554422442623";
const grid = `${".......\n".repeat(4)}...oo..\n...xx..`;

function run(args: string[], input: string | Buffer = "") {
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
    end: async (status = 0) => {
      child.stdin.end();
      assert.deepEqual(await once(child, "exit"), [status, null]);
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

test("single digits are moves, unless the lines around them are benchmark lines or a table's", () => {
  assert.equal(output(["solve"], "7 2\n4455 18\n7 2\n"), "7 2\n4455 18\n7 2\n");
  assert.equal(output(["solve"], "4,4,5,5\n4,2,2\n"), "4455 18\n422 -2\n");
  assert.match(run(["solve"], "7 2\n").stderr, /^line 1: this was taken as the moves 72/);
  assert.equal(run(["solve"], "4,2,2\n141,2,2\n7,1,1\n").stderr.match(/row of a table/g)?.length, 3);
});

test("a study is read as its main line", () => {
  const comment = `{?pos=1 1E+5 ${"and so on ".repeat(300)}}`;
  const study = `1. d1 ${comment}\n1... d2\n(1... c1 {on two\nlines} 2. d2) 2. e1 e2\n`;
  assert.equal(output(["solve", study]), "4455 18\n");
  assert.equal(output(["solve"], study + study), "4455 18\n4455 18\n");
  assert.deepEqual(run(["solve"], "1. d1 (1. c1\n4455\n"), {
    stdout: "\n4455 18\n",
    stderr: "line 1: a bracket is never closed\n",
    status: 1,
  });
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

test("review gives each move's verdict and theme, the ending and the key moments", () => {
  const [won, unfinished] = output(["review", "--json"], "4141474\n44\n")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual([won.moves, won.ending, won.key_moment.second], ["4141474", "missed-block", 6]);
  assert.equal(won.review.length, 7);
  assert.deepEqual(won.review[5], {
    move: 6,
    column: 7,
    verdict: "slower",
    best: [4],
    theme: "missed-block",
    cells: ["d4"],
    role: "allowed",
    fours: [["d1", "d2", "d3", "d4"]],
    line: "4141474",
  });
  assert.deepEqual([unfinished.ending, unfinished.key_moment], [null, { first: null, second: null }]);
  assert.deepEqual([unfinished.review[0].theme, unfinished.review[0].cells], [null, []]);
});

test("review tells people of a blunder, and of a strategy", () => {
  assert.match(output(["review", "4141474"]), /^ 6\. 7 +blunder +missed-block d4; better: 4$/m);
  assert.match(output(["review", "64544526565422145564661211112277"]), /^24\. 2 .*can follow up to a win$/m);
  assert.equal(run(["review", "--weak", "44"]).status, 2);
  assert.deepEqual(run(["review", "448"]), {
    stdout: "\n",
    stderr: "position 1: move 3: there is no column 8\n",
    status: 1,
  });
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
  for (const level of ["basic", "easy", "medium", "hard", "perfect", "2000"]) {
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

test("a last number is a score only in a file, and solve checks it", () => {
  assert.deepEqual(run(["solve", "44 5", "4455 -2"]), {
    stdout: "\n4455 18\n",
    stderr:
      "position 1: this is either the moves 445, or 44 with a score of 5; give the moves alone\n" +
      "position 2: the stated score is -2, but the position's is 18\n",
    status: 1,
  });
  assert.deepEqual(run(["solve"], "44 1\n44 12\n44,1\n"), {
    stdout: "44 1\n".repeat(3),
    stderr:
      "line 2: the stated score is 12, but the position's is 1\n" +
      "line 3: the last number, 1, was taken as a score and not as moves\n",
    status: 0,
  });
  assert.equal(output(["solve", "--weak"], "4455 18\n"), "4455 1\n");
  assert.match(run(["analyze", "4455 18"]).stderr, /^position 1: the score 18 .* ignored\n$/);
});

test("a table gives its column of positions", () => {
  for (const table of [
    "position,score_1,score_2\n4455,2,2\n4,1,1\n",
    '\ufeffsep=;\r\nMy games;;\r\n;;\r\n"Id";"Note"; Moves \r\n1;"a ""trap"";\r\n44";"4,4,5,5"\r\n;;\r\n2;;4.0;\r\n',
    "Positions\n\n| score | pos |\n|---|--:|\n| 1 | 4455 |\n| score | pos |\n| 2 | 4 |\n",
    "# position   score\n4455  2\n4 1",
  ]) {
    assert.equal(output(["solve"], table), "4455 18\n4 -1\n", table);
  }
  assert.equal(output(["solve", "--column", "My line"], "moves\tmy_line\n2\t4455\n"), "4455 18\n");
});

test("a table is never read as other moves", () => {
  assert.deepEqual(
    run(["solve"], 'pos,score\n4,4,5,1\n,1\n2.25E+36,1\n"44,1\n4,1\n').stdout,
    "\n\n\n\n4 -1\n",
  );
  for (const [args, input, cause] of [
    [[], "141,2,2\n", /^line 1: this looks like a row of a table/],
    [[], "id,opening\n1,4\n", /choose one with --column/],
    [["--column", "line"], "id,opening\n1,4\n", /no header has a column named line/],
  ] as const) {
    const { stdout, stderr, status } = run(["solve", ...args], input);
    assert.deepEqual({ stdout: stdout.trim(), status }, { stdout: "", status: 1 });
    assert.match(stderr, cause);
  }
});

test("a grid or a published game may take several lines", () => {
  const published = '[Event "Club"]\n[Result "1-0"]\n\n1. d1 d2 2. e1\ne2 1-0\n\n1. d1 d2\n2. e1! e2\n';
  const file = `1234567\n${grid}\n${grid}\n-------\n1234567\n\n# Games\n${published}`;
  assert.equal(output(["solve"], file), "4455 18\n".repeat(4));
  assert.equal(
    output(["solve"], `-------\n${grid}\n\n-------\n${grid.replaceAll(".", "-")}`),
    "4455 18\n".repeat(2),
  );
  assert.equal(output(["solve", grid, grid.replaceAll(".", "-")]), "4455 18\n".repeat(2));
  assert.equal(output(["solve"], "1212121\n".repeat(6)), "1212121 -18\n".repeat(6));
  assert.deepEqual(run(["solve"], `${grid.slice(8)}\n\n${grid}`), {
    stdout: "\n4455 18\n",
    stderr: "line 1: a board has 6 rows of 7 cells, and this has 35 cells\n",
    status: 1,
  });
});

test("--file reads a file, and its name alone points to --file", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "connect4-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "my games");
  assert.match(run(["solve", "--file", file]).stderr, /^connect4: cannot open .*my games: No such file/);
  writeFileSync(file, "4455\n");
  assert.equal(output(["solve", "--file", file]), "4455 18\n");
  assert.match(run(["solve", file, "games.txt"]).stderr, /^(position \d: .* --file .*\n){2}$/);
});

test("UTF-16 gets one message", () => {
  const { stdout, stderr, status } = run(["solve"], Buffer.from("\ufeff4455\r\n4\r\n", "utf16le"));
  assert.deepEqual({ stdout, status }, { stdout: "", status: 1 });
  assert.match(stderr, /^connect4: the input is UTF-16; save it as UTF-8.*\n$/);
});

test("a reader that has had enough ends the program quietly", () => {
  for (const [command, line, answer] of [
    ["solve", "4455", "4455 18"],
    ["engine", "1 solve pos=4455", "1 done score=18"],
  ]) {
    const script = `yes '${line}' 2>/dev/null | "$0" ${command} | head -1`;
    const { stdout, stderr } = spawnSync("sh", ["-c", script, program], { encoding: "utf8" });
    assert.deepEqual({ stdout, stderr }, { stdout: `${answer}\n`, stderr: "" });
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
    ["move", "--level", "99", "4"],
    ["solve", "--threads", "0"],
    ["solve", "--file", "games.txt", "4"],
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
  assert.equal(await solver.ask("4444444"), "");
  assert.equal(await solver.ask("1212121"), "1212121 -18");
  assert.equal(await solver.ask(grid), "4455 18");
  await solver.end(1);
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
  assert.equal(JSON.parse(output(["bench", "--json"])).nodes, 626032);
});

const binary = readFileSync(program, "latin1");
const isElf = binary.startsWith("\x7fELF");

test("a wrong known answer stops the engine", { skip: !isElf && "it alters a Linux program" }, (context) => {
  const folder = mkdtempSync(join(tmpdir(), "connect4-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const altered = join(folder, "connect4");
  // The position of its check gives way to one with another score.
  writeFileSync(altered, binary.replace("13412622651757341", late), { encoding: "latin1", mode: 0o700 });
  const { stdout, stderr, status } = spawnSync(altered, ["engine"], { input: "1 solve\n", encoding: "utf8" });
  assert.deepEqual({ stdout, status }, { stdout: "", status: 1 });
  assert.match(stderr, /got a known answer wrong/);
});
