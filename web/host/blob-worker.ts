// Starts a worker from a script's bytes. A classic worker made from a blob is the one kind that starts across
// origins, in a sandboxed frame and on file://.

import type { Bytes } from "./messages.ts";

/** The script is known to be whole, so only a Content-Security-Policy can keep it from loading. */
export const forbidden = "needs-workers";

/**
 * Aborting `signal` ends the worker. Its errors go to `onError`, each as a cause for `say`, and not to the host page.
 * Throws a cause if it cannot be made.
 */
export function startWorker(script: Bytes, signal: AbortSignal, onError: (cause: string) => void): Worker {
  signal.throwIfAborted();
  // It lasts as long as the worker, whose own threads load it again.
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  try {
    const worker = new Worker(url);
    signal.addEventListener("abort", () => worker.terminate());
    worker.onerror = (event) => {
      event.preventDefault();
      onError(event.message ? "engine-crashed" : forbidden);
    };
    return worker;
  } catch {
    throw new Error(forbidden);
  }
}
