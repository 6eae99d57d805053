// All that an element holds only while it is in a document: its observers, and its picture.

import type { Act, Environment, Ui } from "./bridge.ts";
import type { ContextPool } from "./contexts.ts";
import type { Mirror } from "./mirror.ts";
import { Surface } from "./surface.ts";
import { type Surroundings, watchSurroundings } from "./surroundings.ts";

export interface DisplayOptions {
  stage: HTMLElement;
  ui: Ui;
  contexts: ContextPool;
  mirror: Mirror;
  act: Act;
  onShown(): void;
}

/** Days since 1970, by the visitor's calendar. */
function localDay(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
}

export class Display {
  readonly #options: DisplayOptions;
  readonly #lifetime = new AbortController();
  readonly #surface?: Surface;
  readonly #checkRatio: () => void;
  #surroundings?: Surroundings;
  #reported?: Environment;

  /** Tells the interface of its surroundings at once, but draws no sooner than the next frame. */
  constructor(options: DisplayOptions) {
    this.#options = options;
    const { signal } = this.#lifetime;
    const lease = options.contexts.lease();
    if (lease) {
      this.#surface = new Surface(
        options.ui,
        lease,
        () => this.#surroundings && this.#show(this.#surroundings),
      );
      options.stage.prepend(this.#surface.canvas);
    }
    addEventListener("beforeprint", () => this.#surface?.drawForPrint(), { signal });
    const onChange = (now: Surroundings) => {
      const first = !this.#surroundings;
      this.#surroundings = now;
      if (first) this.#report(now);
      else this.#show(now);
    };
    this.#checkRatio = watchSurroundings(options.stage, onChange, signal);
  }

  requestFrame(): void {
    this.#surface?.requestFrame();
  }

  takePicture(sidePx: number): Promise<Blob | null> | undefined {
    return this.#surface?.takePicture(sidePx);
  }

  /** Looks for the changes that come with no event. Called before every input. */
  checkForChanges(): void {
    this.#checkRatio();
    this.#sendChange({ day: localDay() });
  }

  close(): void {
    this.#lifetime.abort();
    this.#surface?.close();
    this.#sendChange({ visible: false });
  }

  #show(now: Surroundings): void {
    const painted = this.#report(now);
    this.#surface?.show(now.box, { isVisible: now.visible && painted });
    if (now.visible) this.#options.onShown();
  }

  /** Returns whether the picture is in use, rather than the plain mirror. */
  #report({ box: { width, height, ratio }, forcedColors, ...now }: Surroundings): boolean {
    const plain = forcedColors || (this.#surface?.lost ?? true);
    this.#options.mirror.plain = plain;
    this.#send({ ...now, width, height, pixelRatio: ratio, plain, day: localDay() });
    return !plain;
  }

  #sendChange(change: Partial<Environment>): void {
    if (this.#reported) this.#send({ ...this.#reported, ...change });
  }

  #send(environment: Environment): void {
    if (JSON.stringify(environment) === JSON.stringify(this.#reported)) return;
    this.#reported = environment;
    this.#options.act((ui) => ui.setEnvironment(environment));
  }
}
