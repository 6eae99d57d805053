// All that an element holds only while it is in a document: its observers, and its picture.

import type { Act, Environment, Ui } from "./bridge.ts";
import type { ContextPool } from "./contexts.ts";
import type { Mirror } from "./mirror.ts";
import { localDay, type Surroundings, watchSurroundings } from "./senses.ts";
import { Surface } from "./surface.ts";

export interface ScreenOptions {
  stage: HTMLElement;
  ui: Ui;
  contexts: ContextPool;
  mirror: Mirror;
  act: Act;
  onShown(): void;
}

export class Screen {
  readonly #options: ScreenOptions;
  readonly #life = new AbortController();
  readonly #surface?: Surface;
  readonly #checkRatio: () => void;
  #now?: Surroundings;
  #reported?: Environment;

  /** Tells the interface of its surroundings at once, but draws no sooner than the next frame. */
  constructor(options: ScreenOptions) {
    this.#options = options;
    const lease = options.contexts.lease();
    if (lease) {
      this.#surface = new Surface(options.ui, lease, () => this.#now && this.#show(this.#now));
      options.stage.prepend(this.#surface.canvas);
    }
    addEventListener("beforeprint", () => this.#surface?.drawForPrint(), { signal: this.signal });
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

  takePicture(sidePx: number): Promise<Blob | null> | undefined {
    return this.#surface?.takePicture(sidePx);
  }

  /** Looks for the changes that come with no event. Called before every input. */
  catchUp(): void {
    this.#checkRatio();
    this.#tell({ day: localDay() });
  }

  close(): void {
    this.#life.abort();
    this.#surface?.close();
    this.#tell({ visible: false });
  }

  #show(now: Surroundings): void {
    const painted = this.#report(now);
    this.#surface?.show(now.box, now.visible && painted);
    if (now.visible) this.#options.onShown();
  }

  /** Returns whether the picture is in use, rather than the plain mirror. */
  #report({ box: { width, height, ratio }, forcedColors, ...now }: Surroundings): boolean {
    const plain = forcedColors || (this.#surface?.lost ?? true);
    this.#options.mirror.plain = plain;
    this.#send({ ...now, width, height, pixelRatio: ratio, plain, day: localDay() });
    return !plain;
  }

  #tell(change: Partial<Environment>): void {
    if (this.#reported) this.#send({ ...this.#reported, ...change });
  }

  #send(environment: Environment): void {
    if (JSON.stringify(environment) === JSON.stringify(this.#reported)) return;
    this.#reported = environment;
    this.#options.act((ui) => ui.sense(environment));
  }
}
