// One relay: keeps a connection to it, listens in every room, and sees that it holds each room's message.

import { AbstractRelay, type Subscription } from "nostr-tools/abstract-relay";
import type { Event } from "nostr-tools/pure";
import { kind } from "./envelope.ts";
import type { Delivery } from "./messages.ts";

/** What a connection knows of a room. */
export interface RelayedRoom {
  tag: string;
  speakers: string[];
  /** To be published, unless `onEvent` has recognised it in what the relay holds. */
  outgoing?: Event;
  /** Returns whether the event says the same as `outgoing`. */
  onEvent(event: Event): boolean;
}

/** How far this relay has got with a room. */
interface RoomState {
  subscription?: Subscription;
  filterText?: string;
  /** The relay has said what it holds. */
  isCaughtUp?: boolean;
  event?: Event;
  delivery?: Delivery;
  isPublishing?: boolean;
}

const answerLimitMs = 4000;
/** Doubled at each failure. A relay that refuses is left alone for longer, since pressing it can earn a ban. */
const firstPauseMs = { lost: 500, limited: 12_000 };
const longestPauseMs = { lost: 20_000, limited: 300_000 };
/** A message says all that the earlier ones did, so the last few are enough. */
const historyLimit = 20;

export class Connection {
  /** The last attempt to connect or to listen has failed. */
  isDown = false;
  readonly #url: string;
  readonly #onChange: () => void;
  readonly #states = new Map<RelayedRoom, RoomState>();
  readonly #failures = { lost: 0, limited: 0 };
  #relay?: AbstractRelay;
  #reconnectTimer?: ReturnType<typeof setTimeout>;
  #rateLimitTimer?: ReturnType<typeof setTimeout>;
  #connectedAt = 0;

  constructor(url: string, onChange: () => void) {
    this.#url = url;
    this.#onChange = onChange;
  }

  deliveryOf(room: RelayedRoom): Delivery {
    const state = this.#states.get(room);
    const known = state?.event === room.outgoing ? state?.delivery : undefined;
    return known ?? (this.#rateLimitTimer ? "limited" : this.isDown ? "unreachable" : "sending");
  }

  follow(rooms: RelayedRoom[]): void {
    for (const [room, state] of this.#states) {
      if (rooms.includes(room)) continue;
      this.#states.delete(room);
      state.subscription?.close();
    }
    for (const room of rooms) if (!this.#states.has(room)) this.#states.set(room, {});
    if (this.#relay) this.#syncRooms();
    else if (!this.#reconnectTimer) void this.reconnect();
  }

  /** A connection can die without a word, as when a phone sleeps, so a new one is made even if it seems alive. */
  async reconnect(): Promise<void> {
    this.#disconnect();
    this.#connectedAt = Date.now();
    let relay: AbstractRelay | undefined;
    try {
      // The signature queue does the checking, and only of events that can be decrypted.
      relay = new AbstractRelay(this.#url, { verifyEvent: (_): _ is never => true });
      Object.assign(relay, { publishTimeout: answerLimitMs, baseEoseTimeout: 1000, onnotice() {} });
      this.#relay = relay;
      relay.onclose = () => relay === this.#relay && this.#onLost();
      await relay.connect({ timeout: answerLimitMs });
      this.#syncRooms();
    } catch {
      if (relay === this.#relay) this.#onLost();
    }
  }

  #disconnect(): void {
    clearTimeout(this.#reconnectTimer);
    this.#reconnectTimer = undefined;
    const relay = this.#relay;
    this.#relay = undefined;
    for (const [room, { event, delivery }] of this.#states) this.#states.set(room, { event, delivery });
    relay?.close();
  }

  #pauseMs(cause: keyof typeof firstPauseMs): number {
    return Math.min(firstPauseMs[cause] * 2 ** this.#failures[cause]++, longestPauseMs[cause]);
  }

  #onLost(): void {
    if (Date.now() - this.#connectedAt > longestPauseMs.lost) this.#failures.lost = 0;
    this.#disconnect();
    this.isDown = true;
    this.#reconnectTimer = setTimeout(() => this.reconnect(), this.#pauseMs("lost"));
    this.#onChange();
  }

  #syncRooms(): void {
    const relay = this.#relay;
    if (!relay?.connected) return;
    for (const [room, state] of this.#states) {
      this.#listen(relay, room, state);
      if (state.event !== room.outgoing) Object.assign(state, { event: room.outgoing, delivery: undefined });
      // What a relay has refused outright it would refuse again.
      const isDue = state.event && state.delivery !== "sent" && state.delivery !== "refused";
      if (isDue && state.isCaughtUp && !state.isPublishing && !this.#rateLimitTimer)
        void this.#publish(relay, state);
    }
  }

  #listen(relay: AbstractRelay, room: RelayedRoom, state: RoomState): void {
    const filter = { kinds: [kind], "#t": [room.tag], limit: historyLimit };
    // One for each speaker, so that neither a wrong clock nor a stranger can crowd anybody out.
    const filters =
      room.speakers.length > 0 ? room.speakers.map((key) => ({ ...filter, authors: [key] })) : [filter];
    if (state.filterText === JSON.stringify(filters)) return;
    state.filterText = JSON.stringify(filters);
    const earlier = state.subscription;
    let holdsOurs = false;
    const subscription = relay.subscribe(filters, {
      onevent: (event) => {
        if (!room.onEvent(event)) return;
        holdsOurs = true;
        Object.assign(state, { event: room.outgoing, delivery: "sent" });
        this.#onChange();
      },
      oneose: () => {
        if (relay !== this.#relay) return;
        // It may have lost what it once took.
        if (!state.isCaughtUp && !holdsOurs && state.delivery === "sent") state.delivery = undefined;
        state.isCaughtUp = true;
        this.isDown = false;
        this.#syncRooms();
        this.#onChange();
      },
      onclose: () => this.#states.get(room)?.subscription === subscription && this.#onLost(),
    });
    state.subscription = subscription;
    earlier?.close();
  }

  async #publish(relay: AbstractRelay, state: RoomState): Promise<void> {
    const { event } = state;
    if (!event) return;
    state.isPublishing = true;
    const delivery = await relay.publish(event).then(
      (): Delivery => "sent",
      (error: Error) => deliveryFor(error.message),
    );
    state.isPublishing = false;
    if (relay !== this.#relay) return;
    if (state.event === event && state.delivery !== "sent") state.delivery = delivery;
    if (delivery === "silent") return this.#onLost();
    if (delivery === "sent") this.#failures.limited = 0;
    if (delivery === "limited") {
      this.#rateLimitTimer ||= setTimeout(() => {
        this.#rateLimitTimer = undefined;
        this.#syncRooms();
      }, this.#pauseMs("limited"));
    }
    this.#syncRooms();
    this.#onChange();
  }
}

/** A relay's refusal begins with one of a few fixed words. "error" is a fault of its own, which may pass. */
function deliveryFor(reason: string): Delivery {
  if (reason.startsWith("duplicate:")) return "sent";
  if (reason === "publish timed out") return "silent";
  return /^(rate-limited|error):/.test(reason) ? "limited" : "refused";
}
