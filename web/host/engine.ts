// The page's end of the engine: has a worker while one is needed, and notices when it dies.

import type { Act, Update } from "./bridge.ts";
import { type EngineKind, launch, post, prefetch } from "./engine-launch.ts";
import type { ReadFile } from "./files.ts";
import type { FromWorker } from "./messages.ts";
import type { Say } from "./words.ts";
import type { WorkerPool } from "./worker-pool.ts";

const pingMs = 1000;
/** Counted in pings, not time, so that a laptop's sleep kills nothing. */
const missedPingLimit = 4;

export class EngineClient {
  kind: EngineKind | null = null;
  readonly #say: Say;
  readonly #read: ReadFile;
  readonly #act: Act;
  readonly #pool: WorkerPool;
  /** Present while a worker is starting or running. Aborting it ends the worker. */
  #lifetime?: AbortController;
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
    return this.#lifetime !== undefined || this.#waitingLines.length > 0;
  }

  carryOut({ resetEngine, engineLines, loadEngineData }: Update): void {
    if (resetEngine) this.stop();
    for (const text of engineLines) {
      if (this.#worker) post(this.#worker, { kind: "line", text });
      else this.#waitingLines.push(text);
    }
    // The files are downloaded even while the pool has no room for a worker.
    if (engineLines.length > 0 && !this.#lifetime) prefetch(this.#read);
    if (loadEngineData && this.#worker) this.#sendData(this.#worker);
  }

  /** Whether a reply is awaited. Set it after `carryOut`. */
  set isAwaited(isAwaited: boolean) {
    this.#isAwaited = isAwaited;
    this.startOrStop();
  }

  /** The visitor or the page's script has turned to this element. */
  markInUse(): void {
    this.#pool.markInUse(this);
  }

  startOrStop(): void {
    if (this.#isAwaited || this.#pool.isInUse(this)) {
      if (!this.#lifetime && this.running && this.#pool.admit(this)) void this.#start();
    } else if (this.#lifetime) {
      this.stop();
    }
    // The watchdog runs only while a reply is awaited, so that an idle game has no timer.
    if (this.#isAwaited && this.#lifetime) {
      this.#watchdog ||= window.setInterval(() => this.#ping(), pingMs);
    } else {
      clearInterval(this.#watchdog);
      this.#watchdog = 0;
    }
  }

  stop(): void {
    this.#lifetime?.abort();
    this.#lifetime = undefined;
    this.#worker = undefined;
    this.#waitingLines = [];
    this.#missedPings = 0;
    this.#pool.leave(this);
    this.isAwaited = false;
  }

  async #start(): Promise<void> {
    this.#lifetime = new AbortController();
    const { signal } = this.#lifetime;
    try {
      const { worker, kind } = await launch(this.#read, signal);
      signal.throwIfAborted();
      this.kind = kind;
      this.#connect(worker, signal);
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.#act((ui) => ui.engineFailed(this.#say((error as Error).message)));
    }
  }

  #connect(worker: Worker, signal: AbortSignal): void {
    this.#worker = worker;
    const onMessage = ({ data }: MessageEvent<FromWorker>) => {
      this.#missedPings = 0;
      if (data.kind === "line") this.#act((ui) => ui.receive(data.text));
    };
    worker.addEventListener("message", onMessage, { signal });
    worker.addEventListener("error", () => this.#onLost(), { signal });
    for (const text of this.#waitingLines.splice(0)) post(worker, { kind: "line", text });
    this.#supplied = new Set();
    this.#sendData(worker);
  }

  /** A download that fails is tried again when a request next waits for it. */
  #sendData(worker: Worker): void {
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
    else this.#onLost();
  }

  #onLost(): void {
    this.stop();
    this.#act((ui) => ui.engineLost());
  }
}
