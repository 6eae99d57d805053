// The browser's history and address bar, for a game that has the whole window.

import { type Act, type HistoryStep, truncate } from "./bridge.ts";
import { abandonEntries, copyOfEntry, keepCopyOfEntry, wouldLoadPage } from "./isolated-reload.ts";

/** These describe the visit and not the place, so they stay in the address wherever the player goes. */
export const visitAttributes = ["theme", "sound", "storage-key", "seed", "lang"];

/** Safari throws at the hundredth change in ten seconds, which a held key would reach. */
const burstSize = 40;
const burstMs = 10_000;
const pauseMs = 200;
/** No event comes if the browser has dropped the entry that is asked for. */
const traversalLimitMs = 2000;

export function currentEntry(): string {
  return typeof history.state?.connectFour === "string" ? history.state.connectFour : copyOfEntry();
}

/** Some programs escape the "=" of a link that they pass on. */
export function currentInvitation(): string | undefined {
  return truncate(location.hash).match(/^#join(?:=|%3D|$)(.*)/i)?.[1];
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
      if (!this.#delayed) this.#timer = window.setTimeout(() => this.#writeDelayed(), pauseMs);
      this.#delayed = step;
      return;
    }
    this.#writeDelayed();
    if (step.distance >= 0) {
      this.#write(step);
    } else if (wouldLoadPage(step.distance)) {
      // The present entry is rewritten instead, and Back will pass over those that it stands for.
      abandonEntries(-step.distance);
      this.#timer = window.setTimeout(() => this.#arrive());
    } else {
      this.#timer = window.setTimeout(() => this.#arrive(), traversalLimitMs);
      history.go(step.distance);
    }
  }

  #writeDelayed(): void {
    clearTimeout(this.#timer);
    if (this.#delayed) this.#write(this.#delayed);
    this.#delayed = undefined;
  }

  #write({ distance, entry, query }: HistoryStep): void {
    this.#recentWrites.push(performance.now());
    const url = query === undefined ? undefined : urlFor(query);
    history[distance > 0 ? "pushState" : "replaceState"]({ connectFour: entry }, "", url);
    keepCopyOfEntry(entry);
  }

  #arrive(): void {
    clearTimeout(this.#timer);
    this.#delayed = undefined;
    const entry = currentEntry();
    const invitation = entry ? undefined : currentInvitation();
    this.#act((ui) => (invitation === undefined ? ui.arrive(entry) : ui.arriveByInvitation(invitation)));
  }
}
