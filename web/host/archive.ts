// A release's files as the standalone scripts carry them.

import { decompress } from "fzstd";
import type { FileName } from "./files.ts";
import type { Bytes } from "./messages.ts";

export interface Archive {
  /** The id of the release that the files are of. */
  release: string;
  /** Each file's name and size, in order. */
  index: [name: FileName, byteCount: number][];
  /** The files end to end, compressed as one by Zstandard, in base64. */
  data: string;
}

export type Unpacked = Map<FileName, Bytes>;

export function unpack({ index, data }: Archive): Unpacked {
  const characters = atob(data);
  // A loop, since `Uint8Array.from` takes several times as long.
  const compressed = new Uint8Array(characters.length);
  for (let i = 0; i < compressed.length; i++) compressed[i] = characters.charCodeAt(i);
  const bytes = new Uint8Array(index.reduce((sum, [, byteCount]) => sum + byteCount, 0));
  decompress(compressed, bytes);

  const files: Unpacked = new Map();
  let start = 0;
  for (const [name, byteCount] of index) {
    // A copy: a view would take the whole buffer with it to a worker.
    files.set(name, bytes.slice(start, start + byteCount));
    start += byteCount;
  }
  return files;
}
