// The files that a release loads as it runs, and how a site hands them over.

import { checksum } from "./checksum.ts";
import type { Bytes } from "./messages.ts";
import { say } from "./words.ts";

export type FileName =
  | "ui.wasm"
  | "ui-later.wasm"
  | "en.txt"
  | "puzzles.txt"
  | "en-course.txt"
  | "engine.js"
  | "engine.wasm"
  | "engine-threads.js"
  | "engine-threads.wasm"
  | "book.bin"
  | "weights.bin";

/** Gives a file's bytes, whole and undamaged, or rejects with a cause that a player can read. */
export type ReadFile = (name: FileName) => Promise<Bytes>;

export type FileTable = Record<FileName, { url: URL; checksum: number }>;

/** A slow download may take as long as it needs, but not a silent one. */
const silenceLimitMs = 15_000;

async function fetchBytes(url: URL, cache: RequestCache): Promise<Bytes> {
  const silence = new AbortController();
  let timer = 0;
  const hear = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => silence.abort(), silenceLimitMs);
  };
  const listener = new TransformStream({
    transform(chunk, onward) {
      hear();
      onward.enqueue(chunk);
    },
  });
  try {
    hear();
    const response = await fetch(url, { cache, signal: silence.signal });
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await new Response(response.body?.pipeThrough(listener)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

async function download(name: FileName, file: FileTable[FileName], cache: RequestCache): Promise<Bytes> {
  let cause = say("not-downloaded", name);
  const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent) => {
    if (disposition !== "enforce" || blockedURI !== file.url.href) return;
    cause = say("needs-connect", file.url.origin);
  };
  document.addEventListener("securitypolicyviolation", onViolation);
  const bytes = await fetchBytes(file.url, cache).catch(
    // A violation is reported in a task of its own.
    () => new Promise<void>((resolve) => setTimeout(resolve)),
  );
  document.removeEventListener("securitypolicyviolation", onViolation);

  if (!bytes) throw new Error(cause);
  if (checksum(bytes) !== file.checksum) throw new Error(say("damaged", name));
  return bytes;
}

/** Downloads each file once for all the elements of a page. A failure is forgotten, to allow a retry. */
export function downloadFrom(table: FileTable): ReadFile {
  const downloads = new Map<FileName, Promise<Bytes> | "failed">();
  return (name) => {
    const earlier = downloads.get(name);
    if (earlier && earlier !== "failed") return earlier;
    // The browser may have kept a damaged copy.
    const bytes = download(name, table[name], earlier ? "reload" : "default");
    downloads.set(name, bytes);
    bytes.catch(() => downloads.set(name, "failed"));
    return bytes;
  };
}
