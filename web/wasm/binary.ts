// Reads as much of a WebAssembly file as splitting it takes.
// https://webassembly.github.io/spec/core/binary/modules.html

import assert from "node:assert";

export const sectionIds = { custom: 0, imports: 2, exports: 7, elements: 9, code: 10, data: 11 };
export const i32Const = 0x41;

/** Offsets count from the start of a section's contents. */
export interface Span {
  start: number;
  end: number;
}

export class Reader {
  readonly #bytes: Buffer;
  offset = 0;

  constructor(bytes: Buffer) {
    this.#bytes = bytes;
  }

  get isDone(): boolean {
    return this.offset >= this.#bytes.length;
  }

  /** An unsigned LEB128. It also serves for a byte under 128, and to skip a signed one. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.#bytes.readUInt8(this.offset++);
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their count. */
  span(): Span {
    const size = this.number();
    this.offset += size;
    return { start: this.offset - size, end: this.offset };
  }

  block(): Buffer {
    const { start, end } = this.span();
    return this.#bytes.subarray(start, end);
  }

  name(): string {
    return this.block().toString();
  }

  list<Item>(item: (reader: Reader) => Item): Item[] {
    return Array.from({ length: this.number() }, () => item(this));
  }

  /** The start of a segment, up to its contents. Returns where in the table or memory it goes. */
  segmentBase(): number {
    assert(this.number() === 0 && this.number() === i32Const, "a segment has a fixed place");
    const base = this.number();
    this.number();
    return base;
  }
}

export class Binary {
  readonly #sections: { id: number; contents: Buffer }[] = [];

  constructor(file: Buffer) {
    const headerBytes = 8;
    const reader = new Reader(file.subarray(headerBytes));
    while (!reader.isDone) this.#sections.push({ id: reader.number(), contents: reader.block() });
  }

  /** By its id, or a custom one by its name. */
  section(wanted: number | string): Reader {
    for (const { id, contents } of this.#sections) {
      const reader = new Reader(contents);
      if ((id === sectionIds.custom ? reader.name() : id) === wanted) return reader;
    }
    throw new Error(`The module has no section ${wanted}.`);
  }

  /** Functions are numbered from the imported ones on. */
  importedFunctionCount(): number {
    return this.section(sectionIds.imports).list((reader) => {
      const name = `${reader.name()}.${reader.name()}`;
      assert(reader.number() === 0, `the import ${name} is a function`);
      return reader.number();
    }).length;
  }

  exportedFunctions(): number[] {
    return this.section(sectionIds.exports)
      .list((reader) => ({ name: reader.name(), kind: reader.number(), index: reader.number() }))
      .filter(({ kind }) => kind === 0)
      .map(({ index }) => index);
  }

  /** The function in each slot of the table. A pointer to a function is the number of its slot. */
  table(): Map<number, number> {
    const segments = this.section(sectionIds.elements).list((reader) => {
      const base = reader.segmentBase();
      return reader.list(() => reader.number()).map((index, offset) => [base + offset, index] as const);
    });
    return new Map(segments.flat());
  }

  functionBodies(): Span[] {
    return this.section(sectionIds.code).list((reader) => reader.span());
  }

  /** `bytes` is a view of the file, at `start` in the section, and goes to `address` in memory. */
  dataSegments(): { address: number; start: number; bytes: Buffer }[] {
    return this.section(sectionIds.data).list((reader) => {
      const [address, bytes] = [reader.segmentBase(), reader.block()];
      return { address, start: reader.offset - bytes.length, bytes };
    });
  }
}
