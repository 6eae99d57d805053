// Starts the engine's worker: the build with threads where the page allows them, and else the plain one.

import { startWorker } from "./blob-worker.ts";
import type { ReadFile } from "./files.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

export type EngineKind = "threads" | "worker";

const builds = {
  // The plain engine is there to take over, so the threads get less time.
  threads: { files: ["engine-threads.js", "engine-threads.wasm"], startLimitMs: 6000 },
  worker: { files: ["engine.js", "engine.wasm"], startLimitMs: 15_000 },
} as const;

export function post(worker: Worker, message: ToWorker): void {
  worker.postMessage(message);
}

export function prefetch(read: ReadFile): void {
  for (const name of builds[crossOriginIsolated ? "threads" : "worker"].files) read(name).catch(() => {});
}

/** Aborting `signal` ends the worker. Rejects with a cause for `say`. */
export function launch(read: ReadFile, signal: AbortSignal): Promise<{ worker: Worker; kind: EngineKind }> {
  const start = async (kind: EngineKind) => ({ worker: await launchBuild(kind, read, signal), kind });
  return crossOriginIsolated ? start("threads").catch(() => start("worker")) : start("worker");
}

async function launchBuild(kind: EngineKind, read: ReadFile, signal: AbortSignal): Promise<Worker> {
  const { files, startLimitMs } = builds[kind];
  const [script, wasm] = await Promise.all([read(files[0]), read(files[1])]);
  signal.throwIfAborted();
  const attempt = new AbortController();
  signal.addEventListener("abort", () => attempt.abort());
  return new Promise<Worker>((resolve, reject) => {
    const fail = (cause: string) => reject(new Error(cause));
    const worker = startWorker(script, attempt.signal, fail);
    // Left in place, the listener would keep a removed element and its memory until the time is up.
    AbortSignal.timeout(startLimitMs).addEventListener("abort", () => fail("engine-slow"), { signal });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "started") resolve(worker);
      if (data.kind === "failed") fail(data.tooOld ? "old-browser" : "engine-crashed");
    };
    post(worker, { kind: "start", wasm });
  }).catch((error) => {
    attempt.abort();
    throw error;
  });
}
