// Moves the strings and tables that only the later part uses into it. The two parts share one memory, and every byte
// keeps its address: the first part leaves zeroes there, and the later one fills them in as it is instantiated.

import { Binary, i32Const, type Span, sectionIds } from "./binary.ts";
import { block, list, signed, withSection } from "./encoding.ts";

const endOpcode = 0x0b;

/** The addresses that are in `later` and not in `first`. The linker lets one string be the end of another. */
function onlyIn(later: Span[], first: Span[]): Set<number> {
  const addresses = (spans: Span[]) =>
    spans.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, i) => start + i));
  const kept = new Set(addresses(first));
  return new Set(addresses(later).filter((address) => !kept.has(address)));
}

/** `addresses` are those of the data that each part can reach. Returns the two files anew. */
export function moveData(
  files: { first: Buffer; later: Buffer },
  addresses: { first: Span[]; later: Span[] },
): { first: Buffer; later: Buffer } {
  const moving = onlyIn(addresses.later, addresses.first);
  const first = Buffer.from(files.first);
  const moved: { address: number; bytes: number[] }[] = [];
  for (const { address, bytes } of new Binary(first).dataSegments()) {
    for (const [offset, byte] of bytes.entries()) {
      if (!moving.has(address + offset)) continue;
      const last = moved.at(-1);
      if (last && last.address + last.bytes.length === address + offset) last.bytes.push(byte);
      else moved.push({ address: address + offset, bytes: [byte] });
      bytes[offset] = 0;
    }
  }
  const segments = moved.map(({ address, bytes }) => [
    0,
    i32Const,
    ...signed(address),
    endOpcode,
    ...block(bytes),
  ]);
  return { first, later: withSection(files.later, sectionIds.data, list(segments)) };
}
