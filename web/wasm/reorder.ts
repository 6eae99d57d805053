// Puts a module's functions in the order that gzip likes best.

import { Binary } from "./binary.ts";

/** The most called come first, and are left there, since their numbers take one byte. */
const shortNumberCount = 128;
const functionNamesId = 1;

/** An unsigned LEB128. */
const number = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)];
const block = (bytes: number[]) => [...number(bytes.length), ...bytes];
const name = (text: string) => block([...Buffer.from(text)]);

/**
 * Names the functions so that Binaryen's --reorder-functions-by-name sorts them by size. Those that one template has
 * made then lie within gzip's 32 KB of each other, which saves 3%.
 */
export function namedBySize(file: Buffer): Buffer {
  const module = new Binary(file);
  const importCount = module.importCount();
  const names = module.functionBodies().map(({ start, end }, place) => {
    const index = importCount + place;
    const keys = [index < shortNumberCount ? 0 : end - start, index];
    return [...number(index), ...name(keys.map((key) => `${key}`.padStart(7, "0")).join("_"))];
  });
  const section = [...name("name"), functionNamesId, ...block([...number(names.length), ...names.flat()])];
  return Buffer.concat([file, Buffer.from([0, ...block(section)])]);
}
