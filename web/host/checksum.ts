// Tells a whole download from a damaged one. A fetch's own `integrity` would go unmatched by the page's
// early downloads, and `crypto.subtle` is missing on pages without HTTPS.

/** FNV-1a. */
export function checksum(bytes: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ (bytes[i] as number), 0x01000193);
  return hash >>> 0;
}
