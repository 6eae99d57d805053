// Writes the few pieces of a WebAssembly file that splitting adds to one.

/** An unsigned LEB128. */
export const unsigned = (value: number): number[] =>
  value < 128 ? [value] : [128 + (value % 128), ...unsigned(value >> 7)];

/** A signed LEB128, of a number that is not negative. */
export const signed = (value: number): number[] =>
  value < 64 ? [value] : [128 + (value % 128), ...signed(value >> 7)];

/** Bytes after their count. */
export const block = (bytes: number[]) => [...unsigned(bytes.length), ...bytes];
export const name = (text: string) => block([...Buffer.from(text)]);
export const list = (items: number[][]) => [...unsigned(items.length), ...items.flat()];

export function withSection(file: Buffer, id: number, contents: number[]): Buffer {
  return Buffer.concat([file, Buffer.from([id, ...block(contents)])]);
}
