// One store of records in IndexedDB, which tabs share. What a record says is the interface's business.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { StoredRecord } from "./bridge.ts";
import { isRecord, Unwritten } from "./unwritten.ts";

interface Schema extends DBSchema {
  records: { key: string; value: StoredRecord; indexes: { order: [rank: number, key: string] } };
}

export interface StoreOptions {
  /** What to put in the database to write `ours` where it holds `storedText`. */
  merge(ours: StoredRecord, storedText: string): StoredRecord[];
  onRecords(records: StoredRecord[], isLast: boolean): void;
  onFailure(): void;
}

/** The first frame waits for the first page, so that one is short. */
const firstPageSize = 100;
const pageSize = 500;
/** Some browsers have been known never to answer. */
const openLimitMs = 8000;

/** Projects of one GitHub account share an origin, so everything of ours begins with this. */
const nameOf = (key: string) => `connect-four:${key}`;

/** One connection serves all the elements of a page, and holds on to none of them. */
const connections = new Map<string, Promise<IDBPDatabase<Schema>>>();

async function open(name: string): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>(name, 1, {
    upgrade: (made) =>
      made.createObjectStore("records", { keyPath: "key" }).createIndex("order", ["rank", "key"]),
    blocking() {
      connections.delete(name);
      database.close();
    },
    terminated: () => connections.delete(name),
  });
  return database;
}

function connect(name: string): Promise<IDBPDatabase<Schema>> {
  let connection = connections.get(name);
  if (!connection) {
    connection = open(name);
    connections.set(name, connection);
    connection.catch(() => connections.delete(name));
  }
  return connection;
}

/** Lets the database open while the game is on its way. */
export function prepareStore(key: string): void {
  void connect(nameOf(key));
}

export class Store {
  readonly #name: string;
  readonly #options: StoreOptions;
  readonly #unwritten: Unwritten;
  #writing = false;
  #failed = false;

  constructor(key: string, options: StoreOptions) {
    this.#name = nameOf(key);
    this.#options = options;
    this.#unwritten = new Unwritten(this.#name);
  }

  /** Enough to start on, with whatever a closed tab left unwritten. It is empty if the store cannot be read. */
  async readFirst(): Promise<{ records: StoredRecord[]; isComplete: boolean }> {
    const late = new Promise<undefined>((resolve) => {
      AbortSignal.timeout(openLimitMs).onabort = () => resolve(undefined);
    });
    const page = await Promise.race([this.#readPage(firstPageSize), late]).catch(() => undefined);
    return {
      records: [...(page ?? []).filter(isRecord), ...this.#unwritten.recover()],
      isComplete: page !== undefined && page.length < firstPageSize,
    };
  }

  /** A page at a time, so that no input waits behind it. */
  async readAll(): Promise<void> {
    try {
      for (let page: StoredRecord[] | undefined; !page || page.length === pageSize; ) {
        page = await this.#readPage(pageSize, page?.at(-1));
        this.#options.onRecords(page.filter(isRecord), page.length < pageSize);
      }
    } catch {
      this.#options.onRecords([], true);
      this.#options.onFailure();
    }
  }

  /** Hears of every write, this tab's too, until `signal` aborts. */
  follow(signal: AbortSignal): void {
    const channel = new BroadcastChannel(this.#name);
    channel.onmessage = ({ data }: MessageEvent<StoredRecord[]>) => this.#options.onRecords(data, false);
    signal.addEventListener("abort", () => channel.close());
    // A page that comes back from the browser's cache has heard nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && this.readAll(), { signal });
    const keep = () => this.#failed || this.#unwritten.keep();
    addEventListener("pagehide", keep, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && keep(), { signal });
  }

  /** What fails to be written is tried again with the next. */
  async write(records: StoredRecord[]): Promise<void> {
    this.#unwritten.add(records);
    if (this.#writing) return;
    this.#writing = true;
    try {
      while (!this.#unwritten.isEmpty) await this.#unwritten.drain((batch) => this.#put(batch));
      this.#failed = false;
    } catch {
      this.#failed = true;
      this.#options.onFailure();
    }
    this.#writing = false;
  }

  async #readPage(size: number, after?: StoredRecord): Promise<StoredRecord[]> {
    const range = after && IDBKeyRange.lowerBound([after.rank, after.key], true);
    return (await connect(this.#name)).getAllFromIndex("records", "order", range, size);
  }

  /** Each record is read, merged and put within the one transaction, so no other tab can come between. */
  async #put(batch: StoredRecord[]): Promise<void> {
    const { store, done } = (await connect(this.#name)).transaction("records", "readwrite");
    const written = new Map<string, StoredRecord>();
    const put = async (ours: StoredRecord) => {
      const stored = await store.get(ours.key);
      const records = this.#options.merge(ours, `${(written.get(ours.key) ?? stored)?.text ?? ""}`);
      for (const record of records) written.set(record.key, record);
      await Promise.all(records.map((record) => store.put(record)));
    };
    await Promise.all([done, ...batch.map(put)]);
    const channel = new BroadcastChannel(this.#name);
    channel.postMessage([...written.values()]);
    channel.close();
  }
}
