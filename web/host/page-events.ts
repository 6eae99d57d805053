// Turns a session's updates into the element's events.

import type { Update } from "./bridge.ts";

export type OnEvent = (name: string, detail: object) => void;

export class PageEvents {
  readonly #onEvent: OnEvent;
  #lastMoves?: string;
  #lastStatus = "";

  constructor(onEvent: OnEvent) {
    this.#onEvent = onEvent;
  }

  send(update: Update, language: string): void {
    const { errors, moved, solved, helped, hasEnded, result, moves } = update;
    for (const message of errors) this.#onEvent("error", { message });
    for (const { result, ...move } of moved) {
      this.#onEvent("move", move);
      if (result) this.#onEvent("gameover", { result, moves: move.moves });
    }
    if (solved !== undefined) this.#onEvent("solved", { lesson: solved || null, moves, helped });
    if (hasEnded) this.#onEvent("gameover", { result, moves });
    // There is no screen before the start.
    if (update.home) this.#sendChanges(update, language);
  }

  #sendChanges({ moves, idle, title, colours }: Update, language: string): void {
    if (moves !== this.#lastMoves) {
      this.#lastMoves = moves;
      this.#onEvent("change", { moves });
    }
    const status = { idle, title, language, colors: colours };
    if (JSON.stringify(status) === this.#lastStatus) return;
    this.#lastStatus = JSON.stringify(status);
    this.#onEvent("status", status);
  }
}
