// The hashes that name a release, and that the service worker checks its files against.

import { createHash } from "node:crypto";

type File = string | Uint8Array;

/** As a request's `integrity` takes it. */
export const integrity = (file: File) => `sha256-${createHash("sha256").update(file).digest("base64")}`;

export function fingerprint(files: File[]): string {
  return createHash("sha256").update(files.map(integrity).join()).digest("hex").slice(0, 10);
}
