// One relay: keeps a connection to it, listens in every room, and sees that it holds each room's message.

import { AbstractRelay, type Subscription } from "nostr-tools/abstract-relay";
import type { Event } from "nostr-tools/pure";
import { kind } from "./envelope.ts";
import type { Delivery } from "./messages.ts";

/** What a courier knows of a room. */
export interface Route {
  tag: string;
  speakers: string[];
  /** To be published, unless `onEvent` has recognised it in what the relay holds. */
  outgoing?: Event;
  /** Returns whether the event says the same as `outgoing`. */
  onEvent(event: Event): boolean;
}

interface Stop {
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

export class Courier {
  /** The last attempt to connect or to listen has failed. */
  isDown = false;
  readonly #url: string;
  readonly #onChange: () => void;
  readonly #stops = new Map<Route, Stop>();
  readonly #failures = { lost: 0, limited: 0 };
  #relay?: AbstractRelay;
  #reconnection = 0;
  #limitation = 0;
  #dialledAt = 0;

  constructor(url: string, onChange: () => void) {
    this.#url = url;
    this.#onChange = onChange;
  }

  deliveryOf(route: Route): Delivery {
    const stop = this.#stops.get(route);
    const known = stop?.event === route.outgoing ? stop?.delivery : undefined;
    return known ?? (this.#limitation ? "limited" : this.isDown ? "unreachable" : "sending");
  }

  follow(routes: Route[]): void {
    for (const [route, stop] of this.#stops) {
      if (routes.includes(route)) continue;
      this.#stops.delete(route);
      stop.subscription?.close();
    }
    for (const route of routes) if (!this.#stops.has(route)) this.#stops.set(route, {});
    if (this.#relay) this.#serve();
    else if (!this.#reconnection) void this.reconnect();
  }

  /** A connection can die without a word, as when a phone sleeps, so a new one is made even if it seems alive. */
  async reconnect(): Promise<void> {
    this.#hangUp();
    this.#dialledAt = Date.now();
    let relay: AbstractRelay | undefined;
    try {
      // The sorter checks signatures, and only of what is worth it.
      relay = new AbstractRelay(this.#url, { verifyEvent: (_): _ is never => true });
      Object.assign(relay, { publishTimeout: answerLimitMs, baseEoseTimeout: 1000, onnotice() {} });
      this.#relay = relay;
      relay.onclose = () => relay === this.#relay && this.#lose();
      await relay.connect({ timeout: answerLimitMs });
      this.#serve();
    } catch {
      if (relay === this.#relay) this.#lose();
    }
  }

  #hangUp(): void {
    clearTimeout(this.#reconnection);
    this.#reconnection = 0;
    const relay = this.#relay;
    this.#relay = undefined;
    for (const [route, { event, delivery }] of this.#stops) this.#stops.set(route, { event, delivery });
    relay?.close();
  }

  #pauseMs(cause: keyof typeof firstPauseMs): number {
    return Math.min(firstPauseMs[cause] * 2 ** this.#failures[cause]++, longestPauseMs[cause]);
  }

  #lose(): void {
    if (Date.now() - this.#dialledAt > longestPauseMs.lost) this.#failures.lost = 0;
    this.#hangUp();
    this.isDown = true;
    this.#reconnection = setTimeout(() => this.reconnect(), this.#pauseMs("lost"));
    this.#onChange();
  }

  #serve(): void {
    const relay = this.#relay;
    if (!relay?.connected) return;
    for (const [route, stop] of this.#stops) {
      this.#listen(relay, route, stop);
      if (stop.event !== route.outgoing) Object.assign(stop, { event: route.outgoing, delivery: undefined });
      // What a relay has refused outright it would refuse again.
      const isDue = stop.event && stop.delivery !== "sent" && stop.delivery !== "refused";
      if (isDue && stop.isCaughtUp && !stop.isPublishing && !this.#limitation)
        void this.#publish(relay, stop);
    }
  }

  #listen(relay: AbstractRelay, route: Route, stop: Stop): void {
    const filter = { kinds: [kind], "#t": [route.tag], limit: historyLimit };
    // One for each speaker, so that neither a wrong clock nor a stranger can crowd anybody out.
    const filters =
      route.speakers.length > 0 ? route.speakers.map((key) => ({ ...filter, authors: [key] })) : [filter];
    if (stop.filterText === JSON.stringify(filters)) return;
    stop.filterText = JSON.stringify(filters);
    const earlier = stop.subscription;
    let holdsOurs = false;
    const subscription = relay.subscribe(filters, {
      onevent: (event) => {
        if (!route.onEvent(event)) return;
        holdsOurs = true;
        Object.assign(stop, { event: route.outgoing, delivery: "sent" });
        this.#onChange();
      },
      oneose: () => {
        if (relay !== this.#relay) return;
        // It may have lost what it once took.
        if (!stop.isCaughtUp && !holdsOurs && stop.delivery === "sent") stop.delivery = undefined;
        stop.isCaughtUp = true;
        this.isDown = false;
        this.#serve();
        this.#onChange();
      },
      onclose: () => this.#stops.get(route)?.subscription === subscription && this.#lose(),
    });
    stop.subscription = subscription;
    earlier?.close();
  }

  async #publish(relay: AbstractRelay, stop: Stop): Promise<void> {
    const { event } = stop;
    if (!event) return;
    stop.isPublishing = true;
    const delivery = await relay.publish(event).then(
      (): Delivery => "sent",
      (error: Error) => deliveryFor(error.message),
    );
    stop.isPublishing = false;
    if (relay !== this.#relay) return;
    if (stop.event === event && stop.delivery !== "sent") stop.delivery = delivery;
    if (delivery === "silent") return this.#lose();
    if (delivery === "sent") this.#failures.limited = 0;
    if (delivery === "limited") {
      this.#limitation ||= setTimeout(() => {
        this.#limitation = 0;
        this.#serve();
      }, this.#pauseMs("limited"));
    }
    this.#serve();
    this.#onChange();
  }
}

/** A relay's refusal begins with one of a few fixed words. "error" is a fault of its own, which may pass. */
function deliveryFor(reason: string): Delivery {
  if (reason.startsWith("duplicate:")) return "sent";
  if (reason === "publish timed out") return "silent";
  return /^(rate-limited|error):/.test(reason) ? "limited" : "refused";
}
