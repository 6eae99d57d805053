// A browser has room for only so many wasm memories. So a page's elements take turns at a few workers, and only the
// one that is being played keeps its own between requests.

const runningLimit = 3;

export interface WorkerUser {
  /** Starts or stops its worker, as the pool now allows. */
  settle(): void;
}

export class WorkerPool {
  readonly #running = new Set<WorkerUser>();
  readonly #waiting = new Set<WorkerUser>();
  #played?: WeakRef<WorkerUser>;

  isPlayed(user: WorkerUser): boolean {
    return this.#played?.deref() === user;
  }

  play(user: WorkerUser): void {
    const last = this.#played?.deref();
    if (last === user) return;
    this.#played = new WeakRef(user);
    last?.settle();
    user.settle();
  }

  /** Whether it may start a worker. If not, it is settled again when there is room. */
  admit(user: WorkerUser): boolean {
    const isAdmitted = this.isPlayed(user) || this.#running.size < runningLimit;
    this.#waiting.delete(user);
    (isAdmitted ? this.#running : this.#waiting).add(user);
    return isAdmitted;
  }

  leave(user: WorkerUser): void {
    this.#waiting.delete(user);
    if (this.#running.delete(user)) for (const next of [...this.#waiting]) next.settle();
  }
}
