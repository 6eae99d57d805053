// A browser has room for only so many wasm memories. So a page's elements take turns at a few workers, and only the
// one that is in use keeps its own between requests.

const runningLimit = 3;

export interface WorkerUser {
  /** Starts or stops its worker, as the pool now allows. */
  startOrStop(): void;
}

export class WorkerPool {
  readonly #running = new Set<WorkerUser>();
  readonly #waiting = new Set<WorkerUser>();
  #inUse?: WeakRef<WorkerUser>;

  isInUse(user: WorkerUser): boolean {
    return this.#inUse?.deref() === user;
  }

  markInUse(user: WorkerUser): void {
    const last = this.#inUse?.deref();
    if (last === user) return;
    this.#inUse = new WeakRef(user);
    last?.startOrStop();
    user.startOrStop();
  }

  /** Whether it may start a worker. If not, its `startOrStop` is called when there is room. */
  admit(user: WorkerUser): boolean {
    const isAdmitted = this.isInUse(user) || this.#running.size < runningLimit;
    this.#waiting.delete(user);
    (isAdmitted ? this.#running : this.#waiting).add(user);
    return isAdmitted;
  }

  leave(user: WorkerUser): void {
    this.#waiting.delete(user);
    if (this.#running.delete(user)) for (const next of [...this.#waiting]) next.startOrStop();
  }
}
