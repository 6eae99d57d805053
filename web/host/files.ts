// The files that a release loads as it runs, and how a site hands them over.

import { checksum } from "./checksum.ts";
import type { Bytes } from "./messages.ts";

export type FileName =
  | "ui.wasm"
  | "ui-later.wasm"
  | "puzzles.txt"
  // Each language has such a pair.
  | "en.txt"
  | "en-course.txt"
  | "relay-client.js"
  | "qr-code.js"
  | "engine.js"
  | "engine.wasm"
  | "engine-threads.js"
  | "engine-threads.wasm"
  | "book.bin"
  | "weights.bin";

/** Gives a file's bytes, whole and undamaged, or rejects with a cause for `say`. */
export type ReadFile = (name: FileName) => Promise<Bytes>;

export type FileTable = Record<FileName, { url: URL; checksum: number }>;

/** Requests that the page made before this script ran, by address. Each is used once. */
export type EarlyDownloads = Map<string, Promise<Response>>;

/** Gives up when `signal` aborts. */
type Fetcher = (url: URL, signal: AbortSignal) => Promise<Response>;

/** A slow download may take as long as it needs, but not a silent one. */
const silenceLimitMs = 15_000;

async function fetchBytes(url: URL, fetcher: Fetcher): Promise<Bytes> {
  const silence = new AbortController();
  const { signal } = silence;
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => silence.abort(), silenceLimitMs);
  };
  const watcher = new TransformStream({
    transform(chunk, onward) {
      restartTimer();
      onward.enqueue(chunk);
    },
  });
  try {
    restartTimer();
    const response = await fetcher(url, signal);
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await new Response(response.body?.pipeThrough(watcher, { signal })).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

async function download(name: FileName, file: FileTable[FileName], fetcher: Fetcher): Promise<Bytes> {
  let cause = `not-downloaded|${name}`;
  const onViolation = ({ blockedURI, disposition }: SecurityPolicyViolationEvent) => {
    if (disposition !== "enforce" || blockedURI !== file.url.href) return;
    cause = `needs-connect|${file.url.origin}`;
  };
  document.addEventListener("securitypolicyviolation", onViolation);
  const bytes = await fetchBytes(file.url, fetcher).catch(
    // A violation is reported in a task of its own.
    () => new Promise<void>((resolve) => setTimeout(resolve)),
  );
  document.removeEventListener("securitypolicyviolation", onViolation);

  if (!bytes) throw new Error(cause);
  if (checksum(bytes) !== file.checksum) throw new Error(`damaged|${name}`);
  return bytes;
}

/** Downloads each file once for all the elements of a page. A failure is forgotten, to allow a retry. */
export function downloadFrom(table: FileTable, early?: EarlyDownloads): ReadFile {
  const downloads = new Map<FileName, Promise<Bytes> | "failed">();
  return (name) => {
    const earlier = downloads.get(name);
    if (earlier && earlier !== "failed") return earlier;
    const bytes = download(name, table[name], (url, signal) => {
      // The browser may have kept a damaged copy.
      if (earlier) return fetch(url, { cache: "reload", signal });
      return new Promise((resolve, reject) => {
        signal.onabort = reject;
        (early?.get(url.href) ?? fetch(url, { signal })).then(resolve, reject);
      });
    });
    downloads.set(name, bytes);
    bytes.catch(() => downloads.set(name, "failed"));
    return bytes;
  };
}
