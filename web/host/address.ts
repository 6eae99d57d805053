// The browser's history and address bar, for a game that has the whole window.

import { type Act, cut, type HistoryStep } from "./bridge.ts";
import { isReturnVisit } from "./senses.ts";
import { withStorage } from "./web-storage.ts";

/** These describe the visit and not the place, so they stay in the address wherever the player goes. */
export const visitAttributes = ["theme", "sound", "storage-key", "seed", "lang"];

/** Safari throws at the hundredth change in ten seconds, which a held key would reach. */
const burstSize = 40;
const burstMs = 10_000;
const pauseMs = 200;
/** No event comes if the browser has dropped the entry that is asked for. */
const traversalLimitMs = 2000;

/**
 * Chromium forgets the state of every entry when a page first comes back isolated, as it does at the first reload
 * under the service worker. Their indexes stay the same, so until then each has a copy under that.
 */
const copyKey = () => `connect-four:entry:${globalThis.navigation?.currentEntry?.index}:${location.href}`;

export function currentEntry(): string {
  if (typeof history.state?.connectFour === "string") return history.state.connectFour;
  return (isReturnVisit() && withStorage("sessionStorage", (storage) => storage.getItem(copyKey()))) || "";
}

/** Some programs escape the "=" of a link that they pass on. */
export function currentInvitation(): string | undefined {
  return cut(location.hash).match(/^#join(?:=|%3D|$)(.*)/i)?.[1];
}

/** The entries that were forgotten in that way also belong to another document now. */
function wouldLoadPage(distance: number): boolean {
  const { navigation } = globalThis;
  return navigation?.entries()[(navigation.currentEntry?.index ?? 0) + distance]?.sameDocument === false;
}

function urlFor(address: string): URL {
  const [query, fragment = ""] = address.split("#");
  const url = new URL(location.href);
  const kept = [...url.searchParams].filter(([name]) => visitAttributes.includes(name));
  url.search = [query, `${new URLSearchParams(kept)}`].filter(Boolean).join("&");
  url.hash = fragment;
  return url;
}

export class Address {
  readonly #act: Act;
  #recentWrites: number[] = [];
  #delayed?: HistoryStep;
  #timer = 0;

  constructor(act: Act, signal: AbortSignal) {
    this.#act = act;
    addEventListener("popstate", () => this.#arrive(), { signal });
  }

  take(step: HistoryStep): void {
    const now = performance.now();
    this.#recentWrites = this.#recentWrites.filter((time) => time > now - burstMs);
    if (step.distance === 0 && (this.#delayed || this.#recentWrites.length >= burstSize)) {
      if (!this.#delayed) this.#timer = window.setTimeout(() => this.#catchUp(), pauseMs);
      this.#delayed = step;
      return;
    }
    this.#catchUp();
    if (step.distance >= 0) {
      this.#write(step);
    } else if (wouldLoadPage(step.distance)) {
      // The present entry is rewritten instead.
      this.#timer = window.setTimeout(() => this.#arrive());
    } else {
      this.#timer = window.setTimeout(() => this.#arrive(), traversalLimitMs);
      history.go(step.distance);
    }
  }

  #catchUp(): void {
    clearTimeout(this.#timer);
    if (this.#delayed) this.#write(this.#delayed);
    this.#delayed = undefined;
  }

  #write({ distance, entry, query }: HistoryStep): void {
    this.#recentWrites.push(performance.now());
    const url = query === undefined ? undefined : urlFor(query);
    history[distance > 0 ? "pushState" : "replaceState"]({ connectFour: entry }, "", url);
    if (!crossOriginIsolated) withStorage("sessionStorage", (storage) => storage.setItem(copyKey(), entry));
  }

  #arrive(): void {
    clearTimeout(this.#timer);
    this.#delayed = undefined;
    const entry = currentEntry();
    const invitation = entry ? undefined : currentInvitation();
    this.#act((ui) => (invitation === undefined ? ui.arrive(entry) : ui.arriveByInvitation(invitation)));
  }
}
