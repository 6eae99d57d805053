// A Nostr relay on this computer alone, which keeps its events in memory.

import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type Event, EventRepository, type Filter, LogLevel } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { type Filter as AnyFilter, matchFilter } from "nostr-tools/filter";
import { type WebSocket, WebSocketServer } from "ws";

class Events extends EventRepository {
  readonly all = new Map<string, Event>();

  isSearchSupported = () => false;
  destroy = async () => {};

  upsert(event: Event) {
    const isDuplicate = this.all.has(event.id);
    this.all.set(event.id, event);
    return { isDuplicate };
  }

  find(filter: Filter): Event[] {
    const found = [...this.all.values()].filter((event) => matchFilter(filter as AnyFilter, event));
    return found
      .reverse()
      .sort((one, two) => two.created_at - one.created_at)
      .slice(0, filter.limit);
  }
}

export class LocalRelay {
  readonly #events = new Events();
  readonly #relay = new NostrRelay(this.#events, { logLevel: LogLevel.ERROR, filterResultCacheTtl: 0 });
  #server?: WebSocketServer;
  #port = 0;

  get url(): string {
    return `ws://127.0.0.1:${this.#port}`;
  }

  get events(): Event[] {
    return [...this.#events.all.values()];
  }

  get clients(): WebSocket[] {
    return [...(this.#server?.clients ?? [])];
  }

  /** After `stop` it comes back on the same port. */
  async start(): Promise<this> {
    this.#server = new WebSocketServer({ host: "127.0.0.1", port: this.#port });
    this.#server.on("connection", (client) => {
      this.#relay.handleConnection(client);
      client.on("message", (text) => this.answer(client, `${text}`).catch(() => client.close()));
      client.on("close", () => this.#relay.handleDisconnect(client));
      client.on("error", () => client.terminate());
    });
    await once(this.#server, "listening");
    this.#port = (this.#server.address() as AddressInfo).port;
    return this;
  }

  /** It forgets its events, as a relay that dies may. */
  stop(): void {
    for (const client of this.clients) client.terminate();
    this.#server?.close();
    this.#events.all.clear();
  }

  protected async answer(client: WebSocket, text: string): Promise<void> {
    await this.#relay.handleMessage(client, JSON.parse(text));
  }
}
