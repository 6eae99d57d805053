// The files that a release loads as it runs, and how a site hands them over.

import type { Bytes } from "./messages.ts";

export type FileName =
  | "ui.wasm"
  | "engine.js"
  | "engine.wasm"
  | "engine-threads.js"
  | "engine-threads.wasm"
  | "book.bin"
  | "weights.bin";

/** Gives a file's bytes, whole and undamaged, or rejects with a cause that a player can read. */
export type ReadFile = (name: FileName) => Promise<Bytes>;

export type FileTable = Record<FileName, { url: URL; integrity: string }>;

const downloadLimitMs = 30_000;

/** Downloads each file once for all the elements of a page. A failure is forgotten, to allow a retry. */
export function downloadFrom(table: FileTable): ReadFile {
  const downloads = new Map<FileName, Promise<Bytes>>();
  const failed = new Set<FileName>();
  const forbidden = new Set<string>();

  async function download(name: FileName): Promise<Bytes> {
    const { url, integrity } = table[name];
    const response = await fetch(url, {
      integrity,
      // The browser may have kept the damaged copy.
      cache: failed.has(name) ? "reload" : "default",
      signal: AbortSignal.timeout(downloadLimitMs),
    });
    return new Uint8Array(await response.arrayBuffer());
  }

  async function explainFailure(name: FileName): Promise<never> {
    // A policy's violation is reported in a task of its own.
    await new Promise((resolve) => setTimeout(resolve));
    downloads.delete(name);
    failed.add(name);
    const { href, origin } = table[name].url;
    throw new Error(
      forbidden.has(href)
        ? `this page's Content-Security-Policy needs connect-src ${origin}`
        : `${name} could not be downloaded, or arrived damaged`,
    );
  }

  return (name) => {
    let bytes = downloads.get(name);
    if (!bytes) {
      const onViolation = (event: SecurityPolicyViolationEvent) => {
        if (event.disposition === "enforce") forbidden.add(event.blockedURI);
      };
      document.addEventListener("securitypolicyviolation", onViolation);
      bytes = download(name)
        .catch(() => explainFailure(name))
        .finally(() => document.removeEventListener("securitypolicyviolation", onViolation));
      downloads.set(name, bytes);
    }
    return bytes;
  };
}
