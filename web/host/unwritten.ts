// Records on their way to the database. A page that closes takes its open transactions with it, so at that
// moment they go to localStorage, which answers at once, and the next visit finishes the job.

import type { StoredRecord } from "./bridge.ts";
import { withStorage } from "./web-storage.ts";

export function isRecord(value: Partial<StoredRecord> | null): value is StoredRecord {
  return typeof value?.key === "string" && typeof value.text === "string" && typeof value.rank === "number";
}

export class Unwritten {
  readonly #prefix: string;
  readonly #ownKey: string;
  readonly #records = new Map<string, StoredRecord>();
  /** The items of localStorage that hold some of them, each with the text that it had. */
  readonly #copies = new Map<string, string>();

  constructor(storeName: string) {
    this.#prefix = `${storeName}:unwritten:`;
    this.#ownKey = this.#prefix + Math.random();
  }

  get isEmpty(): boolean {
    return this.#records.size === 0;
  }

  add(records: StoredRecord[]): void {
    for (const record of records) this.#records.set(record.key, record);
  }

  /** Forgets each record that `write` has written, unless a newer one has come meanwhile. */
  async drain(write: (batch: StoredRecord[]) => Promise<void>): Promise<void> {
    const batch = [...this.#records];
    await write(batch.map(([, record]) => record));
    for (const [name, record] of batch) if (this.#records.get(name) === record) this.#records.delete(name);
    if (!this.isEmpty) return;
    for (const [key, text] of this.#copies) {
      withStorage("localStorage", (storage) => storage.getItem(key) === text && storage.removeItem(key));
    }
    this.#copies.clear();
  }

  keep(): void {
    if (this.isEmpty) return;
    const text = JSON.stringify([...this.#records.values()]);
    withStorage("localStorage", (storage) => storage.setItem(this.#ownKey, text));
    this.#copies.set(this.#ownKey, text);
  }

  /** Takes on what other visits have left, and returns it. */
  recover(): StoredRecord[] {
    for (const key of withStorage("localStorage", Object.keys) ?? []) {
      if (!key.startsWith(this.#prefix)) continue;
      withStorage("localStorage", (storage) => {
        const text = storage.getItem(key) ?? "";
        for (const record of JSON.parse(text).filter(isRecord)) this.#records.set(key + record.key, record);
        this.#copies.set(key, text);
      });
    }
    return [...this.#records.values()];
  }
}
