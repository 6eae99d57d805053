// All that an element holds only while it is in a document: its observers, and its picture.

import type { Ui } from "./bridge.ts";
import type { ContextPool } from "./contexts.ts";
import type { Send } from "./input.ts";
import type { Mirror } from "./mirror.ts";
import { localDay, type Surroundings, watchSurroundings } from "./senses.ts";
import { Surface } from "./surface.ts";

export interface ScreenOptions {
  stage: HTMLElement;
  ui: Ui;
  contexts: ContextPool;
  mirror: Mirror;
  send: Send;
  onShown(): void;
}

export class Screen {
  readonly #options: ScreenOptions;
  readonly #life = new AbortController();
  readonly #sensed = new Map<string, string>();
  readonly #surface?: Surface;
  readonly #checkRatio: () => void;
  #now?: Surroundings;

  /** Tells the interface of its surroundings at once, but draws no sooner than the next frame. */
  constructor(options: ScreenOptions) {
    this.#options = options;
    const lease = options.contexts.lease();
    if (lease) {
      this.#surface = new Surface(options.ui, lease, () => this.#now && this.#show(this.#now));
      options.stage.prepend(this.#surface.canvas);
    }
    const onChange = (now: Surroundings) => {
      const first = !this.#now;
      this.#now = now;
      if (first) this.#report(now);
      else this.#show(now);
    };
    this.#checkRatio = watchSurroundings(options.stage, onChange, this.signal);
  }

  /** Aborts on `close`. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  requestFrame(): void {
    this.#surface?.requestFrame();
  }

  /** Looks for the changes that come with no event. Called before every input. */
  catchUp(): void {
    this.#checkRatio();
    this.#sense("day", localDay());
  }

  close(): void {
    this.#life.abort();
    this.#surface?.close();
    this.#sense("visible", 0);
  }

  #show(now: Surroundings): void {
    const painted = this.#report(now);
    this.#surface?.show(now.box, now.visible && painted);
    if (now.visible) this.#options.onShown();
  }

  /** Returns whether the picture is in use, rather than the plain mirror. */
  #report({ box, ...now }: Surroundings): boolean {
    const plain = now.forcedColors || (this.#surface?.lost ?? true);
    this.#options.mirror.plain = plain;
    if (box.width > 0 && box.height > 0) this.#sense("size", `${box.width} ${box.height} ${box.ratio}`);
    this.#sense("plain", +plain);
    this.#sense("dark", +now.dark);
    this.#sense("reduced-motion", +now.reducedMotion);
    this.#sense("hover", +now.hover);
    this.#sense("visible", +now.visible);
    return !plain;
  }

  #sense(fact: string, value: string | number): void {
    if (this.#sensed.get(fact) === `${value}`) return;
    this.#sensed.set(fact, `${value}`);
    this.#options.send("sense", fact, `${value}`);
  }
}
