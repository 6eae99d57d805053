// The page's end of the engine: has a worker while one is needed, and notices when it dies.

import type { Act, Update } from "./bridge.ts";
import type { ReadFile } from "./files.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import type { Say } from "./words.ts";
import type { WorkerPool } from "./worker-pool.ts";

export type EngineKind = "threads" | "worker";

/** In Firefox the threads now and then never start. The plain engine is there to take over, so they get less time. */
const startLimitMs = { engine: 15_000, "engine-threads": 6000 };
const pingMs = 1000;
/** Counted in pings, not time, so that a laptop's sleep kills nothing. */
const missedPingLimit = 4;

export class EngineClient {
  kind: EngineKind | null = null;
  readonly #say: Say;
  readonly #read: ReadFile;
  readonly #act: Act;
  readonly #pool: WorkerPool;
  /** Present from the first line that may be sent to `stop`. Aborting it ends the worker, whether started or starting. */
  #life?: AbortController;
  #worker?: Worker;
  #waitingLines: string[] = [];
  /** The data files that the worker has, or that are on their way to it. */
  #supplied = new Set<string>();
  #isAwaited = false;
  #watchdog = 0;
  #missedPings = 0;

  constructor(read: ReadFile, act: Act, pool: WorkerPool, say: Say) {
    this.#say = say;
    this.#pool = pool;
    this.#read = read;
    this.#act = act;
  }

  /** Whether the lines that it was given have reached a worker, or will. */
  get running(): boolean {
    return this.#life !== undefined || this.#waitingLines.length > 0;
  }

  carryOut({ resetEngine, engineLines, loadEngineData }: Update): void {
    if (resetEngine) this.stop();
    for (const text of engineLines) {
      if (this.#worker) post(this.#worker, { kind: "line", text });
      else this.#waitingLines.push(text);
    }
    // The files come meanwhile, even if the worker has to wait.
    if (engineLines.length > 0 && !this.#life) {
      const build = crossOriginIsolated ? "engine-threads" : "engine";
      for (const name of [`${build}.js`, `${build}.wasm`] as const) this.#read(name).catch(() => {});
    }
    if (loadEngineData && this.#worker) this.#supply(this.#worker);
  }

  /** Call after `carryOut`, with whether a reply is awaited. */
  watch(isAwaited: boolean): void {
    this.#isAwaited = isAwaited;
    this.settle();
  }

  /** The visitor or the page's script has turned to this element. */
  notePlay(): void {
    this.#pool.play(this);
  }

  settle(): void {
    if (this.#isAwaited || this.#pool.isPlayed(this)) {
      if (!this.#life && this.running && this.#pool.admit(this)) void this.#start();
    } else if (this.#life) {
      this.stop();
    }
    // The watchdog runs only while a reply is awaited, so that an idle game has no timer.
    if (this.#isAwaited && this.#life) {
      this.#watchdog ||= window.setInterval(() => this.#ping(), pingMs);
    } else {
      clearInterval(this.#watchdog);
      this.#watchdog = 0;
    }
  }

  stop(): void {
    this.#life?.abort();
    this.#life = undefined;
    this.#worker = undefined;
    this.#waitingLines = [];
    this.#missedPings = 0;
    this.#pool.leave(this);
    this.watch(false);
  }

  async #start(): Promise<void> {
    this.#life = new AbortController();
    const { signal } = this.#life;
    try {
      const threaded =
        crossOriginIsolated && (await launch("engine-threads", this.#read, signal).catch(() => undefined));
      const worker = threaded || (await launch("engine", this.#read, signal));
      signal.throwIfAborted();
      this.kind = threaded ? "threads" : "worker";
      this.#adopt(worker, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.#act((ui) => ui.engineFailed(this.#say((error as Error).message)));
    }
  }

  #adopt(worker: Worker, signal: AbortSignal): void {
    this.#worker = worker;
    const onMessage = ({ data }: MessageEvent<FromWorker>) => {
      this.#missedPings = 0;
      if (data.kind === "line") this.#act((ui) => ui.receive(data.text));
    };
    worker.addEventListener("message", onMessage, { signal });
    worker.addEventListener("error", () => this.#lose(), { signal });
    for (const text of this.#waitingLines.splice(0)) post(worker, { kind: "line", text });
    this.#supplied = new Set();
    this.#supply(worker);
  }

  /** A download that fails is tried again when a request next waits for it. */
  #supply(worker: Worker): void {
    const supplied = this.#supplied;
    for (const name of ["weights", "book"] as const) {
      if (supplied.has(name)) continue;
      supplied.add(name);
      void this.#read(`${name}.bin`)
        .catch(() => null)
        .then((bytes) => {
          if (!bytes) supplied.delete(name);
          post(worker, { kind: "data", name, bytes });
        });
    }
  }

  #ping(): void {
    if (!this.#worker) return;
    if (this.#missedPings++ < missedPingLimit) post(this.#worker, { kind: "ping" });
    else this.#lose();
  }

  #lose(): void {
    this.stop();
    this.#act((ui) => ui.engineLost());
  }
}

function post(worker: Worker, message: ToWorker): void {
  worker.postMessage(message);
}

/** A classic worker made from a blob is the one kind that starts across origins, sandboxed and on file://. */
async function launch(
  build: "engine" | "engine-threads",
  read: ReadFile,
  signal: AbortSignal,
): Promise<Worker> {
  const [script, wasm] = await Promise.all([read(`${build}.js`), read(`${build}.wasm`)]);
  signal.throwIfAborted();
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const end = () => {
    worker?.terminate();
    URL.revokeObjectURL(url);
  };
  signal.addEventListener("abort", end);
  try {
    worker = createWorker(url);
    post(worker, { kind: "start", wasm });
    await started(worker, startLimitMs[build], signal);
    return worker;
  } catch (error) {
    end();
    throw error;
  }
}

// The script is known to be whole, so a policy is what keeps it from running.
const forbidden = "needs-workers";

function createWorker(url: string): Worker {
  try {
    return new Worker(url);
  } catch {
    throw new Error(forbidden);
  }
}

function started(worker: Worker, limitMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (cause: string) => reject(new Error(cause));
    // Left in place, the listener would keep a removed element and its memory until the time is up.
    AbortSignal.timeout(limitMs).addEventListener("abort", () => fail("engine-slow"), { signal });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === "started") resolve();
      if (data.kind === "failed") fail(data.tooOld ? "old-browser" : "engine-crashed");
    };
    worker.onerror = (event) => {
      // Otherwise the host page would be told of it as an error of its own.
      event.preventDefault();
      fail(event.message ? "engine-crashed" : forbidden);
    };
  });
}
