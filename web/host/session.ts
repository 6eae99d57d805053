// One instance of the C++ interface, joined to the browser: inputs go in, and its updates are carried out.

import type { Effect, InputName, Ui, Update } from "./bridge.ts";
import type { ContextPool } from "./contexts.ts";
import { EngineClient, type EngineKind } from "./engine.ts";
import type { ReadFile } from "./files.ts";
import { forwardInput, type Send } from "./input.ts";
import { Mirror } from "./mirror.ts";
import { Screen } from "./screen.ts";
import { isReturnVisit } from "./senses.ts";
import { share } from "./share.ts";
import { Speaker } from "./speaker.ts";
import { Store } from "./store.ts";

/** What a release lends to each of its sessions. */
export interface Shared {
  read: ReadFile;
  contexts: ContextPool;
  pageUrl: string;
}

export interface SessionOptions {
  /** The box to fill. */
  stage: HTMLElement;
  onEvent(name: string, detail: object): void;
  onShown(): void;
}

/** What one release's session leaves to the next one's. */
export interface Handover {
  saved: string;
  moves: string;
  focused: boolean;
}

/** The detail of the `status` event. */
export type Status = Pick<Update, "idle" | "colors">;

const textLimit = 65_536;

export class Session {
  readonly #ui: Ui;
  readonly #shared: Shared;
  readonly #options: SessionOptions;
  readonly #send: Send = (name, subject, value) => this.send(name, subject, value);
  readonly #mirror = new Mirror();
  readonly #speaker = new Speaker();
  readonly #store = new Store(() => this.send("store-failed"));
  readonly #engine: EngineClient;
  readonly #questions = new Map<string, { resolve(value: unknown): void; reject(error: Error): void }>();
  readonly #unapplied: Update[] = [];
  #screen?: Screen;
  #latest?: Update;
  #started = false;
  #lastToken = 0;
  #lastStatus = "";
  #wakeTimer = 0;

  constructor(ui: Ui, shared: Shared, options: SessionOptions) {
    this.#ui = ui;
    this.#shared = shared;
    this.#options = options;
    this.#engine = new EngineClient(shared.read, this.#send);
    forwardInput(this.#mirror.root, this.#send, () => this.focus());
  }

  get moves(): string {
    return this.#latest?.moves ?? "";
  }

  get result(): Update["result"] {
    return this.#latest?.result ?? null;
  }

  get engine(): EngineKind | null {
    return this.#engine.kind;
  }

  start(attributes: Map<string, string>, handover?: Handover): void {
    const { stage } = this.#options;
    stage.replaceChildren(this.#mirror.root, this.#mirror.live);
    if (stage.isConnected) this.connect();
    this.send("sense", "entropy", `${Math.floor(Math.random() * 2 ** 31)}`);
    this.send("sense", "returning", handover || isReturnVisit() ? "1" : "0");
    for (const [name, value] of attributes) this.send("set", name, value);
    this.#store.text = handover?.saved ?? "";
    this.#openStore(attributes.get("storage-key") ?? null);
    this.#started = true;
    this.send("start");

    if (handover && handover.moves !== this.moves) this.set("position", handover.moves);
    if (handover?.focused) this.focus();
  }

  /** Ends the session for good. */
  handOver(): Handover {
    const handover = { saved: this.#store.text, moves: this.moves, focused: this.#mirror.hasFocus };
    for (const { reject } of this.#questions.values()) reject(new Error("the game was replaced"));
    this.#questions.clear();
    this.disconnect();
    return handover;
  }

  connect(): void {
    if (this.#screen) return;
    const { contexts } = this.#shared;
    this.#screen = new Screen({
      ...this.#options,
      ui: this.#ui,
      contexts,
      mirror: this.#mirror,
      send: this.#send,
    });
    this.#store.watch((text) => this.send("stored", "", text), this.#screen.signal);
    this.#resumeEngine();
  }

  /** Lets go of everything but the game itself, which goes when the element does. */
  disconnect(): void {
    const screen = this.#screen;
    this.#screen = undefined;
    screen?.close();
    this.#speaker.close();
    this.#settle();
  }

  set(name: string, value: string | null): void {
    if (name === "storage-key") this.#openStore(value);
    this.send(value === null ? "unset" : "set", name, value ?? "");
  }

  focus(options?: FocusOptions): void {
    this.#mirror.focus(this.#latest?.home ?? "", options);
  }

  analyze(moves: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const token = `${++this.#lastToken}`;
      this.#questions.set(token, { resolve, reject });
      this.#resumeEngine();
      this.send("analyze", token, moves);
    });
  }

  /** Returns whether the input was used. */
  send(name: InputName, subject = "", value = ""): boolean {
    this.#screen?.catchUp();
    const json = this.#ui.input(
      name,
      subject.slice(0, textLimit),
      value.slice(0, textLimit),
      performance.now(),
    );
    const update: Update = JSON.parse(json);
    this.#latest = update;
    // Focus changes and event listeners send inputs of their own, whose updates must wait their turn.
    if (this.#unapplied.push(update) > 1) return update.used;
    try {
      for (const next of this.#unapplied) this.#apply(next);
    } finally {
      this.#unapplied.length = 0;
    }
    this.#settle();
    return update.used;
  }

  #openStore(key: string | null): void {
    this.#store.key = key;
    this.send("stored", "", this.#store.read());
  }

  /** A request that was cut off by `disconnect` is asked again. */
  #resumeEngine(): void {
    if (this.#latest?.awaitsEngine && !this.#engine.running) this.send("engine-lost");
  }

  #apply({ nodes, effects, redraw, idle, colors }: Update): void {
    const hadFocus = this.#mirror.hasFocus;
    if (nodes) this.#mirror.patch(nodes);
    if (redraw) this.#screen?.requestFrame();
    for (const effect of effects) if (hadFocus && effect.kind === "focus") this.#mirror.focus(effect.text);
    if (hadFocus && !this.#mirror.hasFocus) this.focus();
    for (const effect of effects) this.#carryOut(effect);

    const status: Status = { idle, colors };
    if (!this.#started || JSON.stringify(status) === this.#lastStatus) return;
    this.#lastStatus = JSON.stringify(status);
    for (const [name, color] of Object.entries(colors))
      this.#options.stage.style.setProperty(`--${name}`, color);
    this.#options.onEvent("status", status);
  }

  /** Sets the timers that the latest update calls for. */
  #settle(): void {
    const wakeAtMs = this.#latest?.wakeAtMs ?? null;
    clearTimeout(this.#wakeTimer);
    if (this.#screen && wakeAtMs !== null) {
      this.#wakeTimer = window.setTimeout(() => this.send("wake"), Math.ceil(wakeAtMs - performance.now()));
    }
    if (this.#screen || this.#questions.size > 0) this.#engine.watch(this.#latest?.awaitsEngine ?? false);
    else this.#engine.stop();
  }

  #carryOut(effect: Effect): unknown {
    switch (effect.kind) {
      case "engine":
        return this.#engine.request(effect.text);
      case "engine-reset":
        return this.#engine.stop();
      case "announce":
        return this.#mirror.announce(effect.text);
      case "focus":
        return; // Done with the patch, so that no listener finds focus lost.
      case "sound":
        return this.#screen && this.#speaker.play(effect.tones);
      case "load":
        return this.send("merge", "", this.#store.read());
      case "store":
        return this.#store.write(effect.text);
      case "set-aside":
        return this.#store.setAside(effect.text);
      case "event":
        return this.#options.onEvent(effect.name, effect.detail);
      case "share": {
        const { href } = new URL(`?${effect.text}`, this.#shared.pageUrl || location.href);
        return share(href, effect.title).then((outcome) => this.send("shared", outcome, href));
      }
      case "resolve":
      case "reject": {
        const question = this.#questions.get(effect.token);
        this.#questions.delete(effect.token);
        return effect.kind === "resolve"
          ? question?.resolve(effect.value)
          : question?.reject(new Error(effect.text));
      }
    }
  }
}
