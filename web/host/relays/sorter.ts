// Checks signatures. That takes milliseconds each, so the newest go first, and a flood delays only itself.

import { type Event, verifyEvent } from "nostr-tools/pure";
import type { Letter } from "./messages.ts";

/** Past this, the oldest are dropped unread. */
const backlogLimit = 5000;
const sliceMs = 20;

export class Sorter {
  readonly #onLetters: (letters: Letter[]) => void;
  readonly #backlog: { letter: Letter; event: Event }[] = [];
  /** Unlike a timer's, its messages come at once, and still let the relays' in. */
  readonly #turns = new MessageChannel();

  constructor(onLetters: (letters: Letter[]) => void) {
    this.#onLetters = onLetters;
    this.#turns.port1.onmessage = () => this.#work();
  }

  add(letter: Letter, event: Event): void {
    if (this.#backlog.length === 0) this.#turns.port2.postMessage(null);
    if (this.#backlog.push({ letter, event }) > backlogLimit) this.#backlog.shift();
  }

  #work(): void {
    // Five relays bring five copies.
    const letters = new Map<string, Letter>();
    for (const end = performance.now() + sliceMs; performance.now() < end; ) {
      const next = this.#backlog.pop();
      if (!next) break;
      const key = JSON.stringify(next.letter);
      if (!letters.has(key) && verifyEvent(next.event)) letters.set(key, next.letter);
    }
    if (letters.size > 0) this.#onLetters([...letters.values()].reverse());
    if (this.#backlog.length > 0) this.#turns.port2.postMessage(null);
  }
}
