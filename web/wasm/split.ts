// Splits the interface in two. Usage: split.ts BINARYEN_BIN LINKED WHOLE FIRST LATER
//
// The first part is all that the exports can reach without passing through `run_later_code`, of
// web/app/later_code.h. LINKED, the linker's output, still tells pointers from numbers, so it says which slots of
// the table the first part can come to call. WHOLE is the same after Binaryen has inlined and merged its
// functions, which leaves every slot where it was.

import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Binary } from "./binary.ts";
import { moveData } from "./move-data.ts";
import { type LinkedSymbol, readReferences } from "./references.ts";
import { namedInOrder } from "./reorder.ts";

const [binaryen = "", linkedPath = "", wholePath = "", firstPath = "", laterPath = ""] =
  process.argv.slice(2);

/** Those that Emscripten compiles for. It leaves no note of them in the module. */
const features = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "sign-ext"];

function run(tool: string, ...options: string[]): string {
  const all = [...options, ...features.map((feature) => `--enable-${feature}`)];
  return execFileSync(join(binaryen, tool), all, { encoding: "utf8", maxBuffer: Infinity });
}

function reachable<Item>(roots: Item[], next: (item: Item) => Item[]): Set<Item> {
  const reached = new Set(roots);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

function firstSymbols(linked: Binary, symbols: LinkedSymbol[]): LinkedSymbol[] {
  const isEntry = ({ name }: LinkedSymbol) => name.startsWith("_ZN8connect416later_code_entry");
  assert(symbols.some(isEntry), "the module has entries to its later code");
  const exported = linked.exportedFunctions();
  const roots = symbols.filter(({ functionIndex = -1 }) => exported.includes(functionIndex));
  return [...reachable(roots, ({ references }) => references.filter((symbol) => !isEntry(symbol)))];
}

function slotsOf(linked: Binary, symbols: LinkedSymbol[]): number[] {
  const functions = new Set(symbols.map(({ functionIndex }) => functionIndex));
  return [...linked.table()].filter(([, index]) => functions.has(index)).map(([slot]) => slot);
}

/** By Binaryen's names, which for a function without one is its number among those that are not imported. */
function firstFunctions(whole: Binary, slots: number[]): string[] {
  const callees = new Map<string, string[]>();
  const graph = run("wasm-opt", wholePath, "--print-call-graph", "--quiet");
  for (const [, caller = "", callee = ""] of graph.matchAll(/"(\d+)" -> "(\d+)"/g)) {
    callees.set(caller, [...(callees.get(caller) ?? []), callee]);
  }
  const [table, importCount] = [whole.table(), whole.importedFunctionCount()];
  const roots = [...whole.exportedFunctions(), ...slots.flatMap((slot) => table.get(slot) ?? [])];
  const names = roots.filter((index) => index >= importCount).map((index) => `${index - importCount}`);
  return [...reachable(names, (name) => callees.get(name) ?? [])];
}

const [linked, whole] = [new Binary(readFileSync(linkedPath)), new Binary(readFileSync(wholePath))];
assert.deepEqual([...whole.table().keys()], [...linked.table().keys()], "the table has kept its slots");
const symbols = readReferences(linked);
const first = firstSymbols(linked, symbols);
const listPath = `${firstPath}.functions`;
writeFileSync(listPath, firstFunctions(whole, slotsOf(linked, first)).join("\n"));
run(
  "wasm-split",
  wholePath,
  `--keep-funcs=@${listPath}`,
  "--no-placeholders",
  "-o1",
  firstPath,
  "-o2",
  laterPath,
);

const addressesOf = (some: LinkedSymbol[]) => some.flatMap(({ addresses }) => addresses ?? []);
const parts = moveData(
  { first: readFileSync(firstPath), later: readFileSync(laterPath) },
  { first: addressesOf(first), later: addressesOf(symbols) },
);
writeFileSync(firstPath, parts.first);
writeFileSync(laterPath, parts.later);

// The table's empty slots are null references.
const rewriteFirst = (...passes: string[]) =>
  run("wasm-opt", firstPath, ...passes, "--enable-reference-types", "-o", firstPath);
rewriteFirst("-Oz", "--reorder-functions");
writeFileSync(firstPath, namedInOrder(readFileSync(firstPath)));
// The level lets Binaryen write the code as tightly as it did before.
rewriteFirst("--reorder-functions-by-name", "--shrink-level=2", "--optimize-level=2");
