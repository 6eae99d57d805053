// Which functions and data of a linked module refer to which, from the linker's own relocations.
// https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md

import assert from "node:assert";
import { type Binary, Reader, type Span, sectionIds } from "./binary.ts";

const symbolTableId = 8;
const kinds = { function: 0, data: 1, section: 3 };
const flags = { undefined: 0x10, explicitName: 0x40 };
const callOpcode = 0x10;
// Kinds of relocation.
const toType = 6;
const withAddend = [3, 4, 5, 8, 9, 11, 21, 23];

export interface LinkedSymbol {
  name: string;
  functionIndex?: number;
  /** Where it is defined. */
  code?: Span;
  data?: Span;
  /** Where that data is in memory. */
  addresses?: Span;
  /** All that it calls or has the address of: a constructor its vtable, and that its functions. */
  references: LinkedSymbol[];
}

function readSymbols(linked: Binary): LinkedSymbol[] {
  const [importCount, bodies, segments] = [
    linked.importedFunctionCount(),
    linked.functionBodies(),
    linked.dataSegments(),
  ];
  const linking = linked.section("linking");
  assert(linking.number() === 2, "the linking section is of version 2");
  while (linking.number() !== symbolTableId) linking.span();

  return new Reader(linking.block()).list((reader): LinkedSymbol => {
    const [kind, flag] = [reader.number(), reader.number()];
    const isDefined = !(flag & flags.undefined);
    if (kind === kinds.data) {
      const name = reader.name();
      if (!isDefined) return { name, references: [] };
      // Data that starts as zeroes has no segment.
      const [segment, offset, size] = [segments[reader.number()], reader.number(), reader.number()];
      if (!segment) return { name, references: [] };
      const spanFrom = (base: number) => ({ start: base + offset, end: base + offset + size });
      return { name, data: spanFrom(segment.start), addresses: spanFrom(segment.address), references: [] };
    }
    const index = reader.number();
    const name = kind !== kinds.section && (isDefined || flag & flags.explicitName) ? reader.name() : "";
    if (kind !== kinds.function) return { name, references: [] };
    return { name, functionIndex: index, code: bodies[index - importCount], references: [] };
  });
}

function addReferences(symbols: LinkedSymbol[], relocations: Reader, part: "code" | "data"): void {
  // More than one symbol may name the same bytes.
  const owners: LinkedSymbol[][] = [];
  for (const symbol of symbols) {
    const { start = 0, end = 0 } = symbol[part] ?? {};
    for (let offset = start; offset < end; ++offset) owners[offset] = [...(owners[offset] ?? []), symbol];
  }
  relocations.number();
  relocations.list((reader) => {
    const [kind, offset, target] = [reader.number(), reader.number(), symbols[reader.number()]];
    if (withAddend.includes(kind)) reader.number();
    if (kind === toType) return;
    assert(target && owners[offset], `a symbol holds the reference at ${offset} of the ${part}`);
    for (const owner of owners[offset]) owner.references.push(target);
  });
}

/** The linker writes this function itself, as a row of calls with no relocations. */
function addConstructors(symbols: LinkedSymbol[], linked: Binary): void {
  const caller = symbols.find(({ name }) => name === "__wasm_call_ctors");
  assert(caller?.code, "the module has static constructors");
  const body = linked.section(sectionIds.code);
  body.offset = caller.code.start;
  assert(body.number() === 0, "their caller has no locals");
  while (body.number() === callOpcode) {
    const index = body.number();
    caller.references.push(...symbols.filter(({ functionIndex }) => functionIndex === index));
  }
  assert(body.offset === caller.code.end, "their caller does nothing else");
}

/** `linked` comes from `wasm-ld --emit-relocs`. */
export function readReferences(linked: Binary): LinkedSymbol[] {
  const symbols = readSymbols(linked);
  addReferences(symbols, linked.section("reloc.CODE"), "code");
  addReferences(symbols, linked.section("reloc.DATA"), "data");
  addConstructors(symbols, linked);
  return symbols;
}
