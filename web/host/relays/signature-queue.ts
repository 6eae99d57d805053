// Checks signatures. That takes milliseconds each, so the newest go first, and a flood delays only itself.

import { type Event, verifyEvent } from "nostr-tools/pure";
import type { Letter } from "./messages.ts";

/** Past this, the oldest are dropped unread. */
const backlogLimit = 5000;
const sliceMs = 20;

export class SignatureQueue {
  readonly #onLetters: (letters: Letter[]) => void;
  readonly #backlog: { letter: Letter; event: Event }[] = [];
  /** Schedules the next slice of work: sooner than a timer would, and with the relays' messages let in between. */
  readonly #slices = new MessageChannel();

  constructor(onLetters: (letters: Letter[]) => void) {
    this.#onLetters = onLetters;
    this.#slices.port1.onmessage = () => this.#work();
  }

  add(letter: Letter, event: Event): void {
    if (this.#backlog.length === 0) this.#slices.port2.postMessage(null);
    if (this.#backlog.push({ letter, event }) > backlogLimit) this.#backlog.shift();
  }

  #work(): void {
    // Each relay brings its own copy of a message, and only one is checked.
    const letters = new Map<string, Letter>();
    for (const end = performance.now() + sliceMs; performance.now() < end; ) {
      const next = this.#backlog.pop();
      if (!next) break;
      const key = JSON.stringify(next.letter);
      if (!letters.has(key) && verifyEvent(next.event)) letters.set(key, next.letter);
    }
    if (letters.size > 0) this.#onLetters([...letters.values()].reverse());
    if (this.#backlog.length > 0) this.#slices.port2.postMessage(null);
  }
}
