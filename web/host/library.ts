// Joins the interface to the store that the element's `storage-key` names, if it names one.

import { type Act, type StoredRecord, truncate, type Ui } from "./bridge.ts";
import { Store } from "./store.ts";
import { withStorage } from "./web-storage.ts";

export class Library {
  readonly #ui: Ui;
  readonly #act: Act;
  readonly #loadLaterCode: () => Promise<void>;
  #store?: Store;
  #following?: AbortController;
  #openings = 0;
  #isFollowed = false;

  constructor(ui: Ui, act: Act, loadLaterCode: () => Promise<void>) {
    this.#loadLaterCode = loadLaterCode;
    this.#ui = ui;
    this.#act = act;
  }

  /** Resolves once the interface has the first records. Until then, writes go to the last store. */
  async open(key: string | null): Promise<void> {
    const opening = ++this.#openings;
    const store = key ? this.#storeFor(key) : undefined;
    const { records, isComplete } = store ? await store.readFirst() : { records: [], isComplete: true };
    const format1 = await this.#readFormat1(key);
    if (opening !== this.#openings) return;
    this.#store = store;
    this.#follow();
    this.#act((ui) => ui.openStore(records, isComplete, truncate(format1), !!store));
    void store?.write([]);
    // After a frame, so that the first one does not wait for it.
    if (!isComplete) setTimeout(() => store?.readAll(), 50);
  }

  write(records: StoredRecord[]): void {
    void this.#store?.write(records);
  }

  /** An element that is out of the document hears of no writes, and catches up when it is back. */
  set isFollowed(isFollowed: boolean) {
    const missedSome = isFollowed && !this.#isFollowed && this.#following?.signal.aborted;
    this.#isFollowed = isFollowed;
    this.#follow();
    if (missedSome) void this.#store?.readAll();
  }

  /** The first release kept everything under this key. If the code that reads it cannot be had, the next visit will. */
  async #readFormat1(key: string | null): Promise<string> {
    const text = (key && withStorage("localStorage", (storage) => storage.getItem(key))) || "";
    return (
      text &&
      this.#loadLaterCode().then(
        () => text,
        () => "",
      )
    );
  }

  #follow(): void {
    this.#following?.abort();
    if (!this.#isFollowed) return;
    this.#following = new AbortController();
    this.#store?.follow(this.#following.signal);
  }

  #storeFor(key: string): Store {
    const store: Store = new Store(key, {
      merge: (ours, storedText) => this.#ui.recordsToPut(ours, storedText) as StoredRecord[],
      onRecords: (records, isLast) =>
        store === this.#store && this.#act((ui) => ui.takeRecords(records, isLast)),
      onFailure: () => store === this.#store && this.#act((ui) => ui.storeFailed()),
    });
    return store;
  }
}
