// <connect-four>: the public members, and the life of the session behind them.

import { visitAttributes } from "./address.ts";
import type { ConnectFourMembers } from "./connect-four.d.ts";
import type { Diagram } from "./diagram.ts";
import { failureNotice, loadingNotice, missingSupport } from "./notice.ts";
import type { Release } from "./release.ts";
import type { Handover, Session } from "./session.ts";
import { prepareStore } from "./store.ts";
import { say } from "./words.ts";

export const attributeNames = [
  ...["opponent", "side", "position", "pos", "welcome", "mode", "move", "given", "threats"],
  ...["lesson", "topic", "lines", "comments", "scores", "discs", "marks"],
  ...visitAttributes,
];

/** Each attribute by the name of its property, since frameworks set those: `storageKey` for `storage-key`. */
const reflected = new Map(
  // Every element has `lang` already.
  attributeNames
    .filter((name) => name !== "lang")
    .map((name) => [name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase()), name]),
);

// A server that renders pages may import this file, and has no DOM.
const Base = globalThis.HTMLElement ?? Object;

abstract class GameElement extends Base implements ConnectFourMembers {
  static readonly observedAttributes = [...attributeNames, "page"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #stage = document.createElement("div");
  /** Watches every `lang` in the document, since the element may inherit any of them. */
  readonly #languageWatch = new MutationObserver(() => this.#session?.set("lang", this.getAttribute("lang")));
  #release: Release;
  #session?: Session | Diagram;
  /** The same, once its store has been read. */
  #started?: Session | Diagram;
  #opening?: Promise<Session | Diagram>;
  #isDiagram = false;
  #reportedMoves = "";
  #visibilityWatch?: IntersectionObserver;
  #shown = deferred();
  /** Left by the last release's session, until the next one has started. */
  #handover?: Handover;
  /** The games from before it became a diagram. */
  #saved?: string;

  constructor(release: Release) {
    super();
    this.#release = release;
    this.#stage.className = "stage";
    this.#stage.lang = "en";
    this.#stage.append(loadingNotice(this.#stage.lang));
    this.#root.append(this.#stage);
    this.#root.adoptedStyleSheets &&= [release.styles];
  }

  get ready() {
    return this.#shown.promise;
  }

  get moves() {
    return (this.#handover ?? this.#session)?.moves ?? "";
  }

  get result() {
    return this.#session?.result ?? null;
  }

  get engine() {
    return this.#session?.engine ?? null;
  }

  play(column: number) {
    return this.#session?.send("play", "", `${column}`) ?? false;
  }

  undo() {
    this.#session?.send("undo");
  }

  newGame() {
    this.#session?.send("new-game");
  }

  async analyze(moves?: string): Promise<(number | null)[]> {
    const opening = this.#open();
    const session = this.#started ?? (await opening);
    try {
      return (await session.analyze(`${moves ?? session.moves}`)) as (number | null)[];
    } catch (error) {
      if (session === this.#session) throw error;
      return this.analyze(moves);
    }
  }

  override focus(options?: FocusOptions) {
    this.#session?.focus(options);
  }

  connectedCallback() {
    // A property that was set before the element was defined hides its accessor.
    for (const name of Object.keys(this).filter((key) => reflected.has(key))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#session?.connect();
    addEventListener("beforeprint", this.#printAsDiagram);
    this.#languageWatch.observe(document, { subtree: true, attributeFilter: ["lang"] });
    this.#followMode();
    if (this.#opening) return;
    this.#visibilityWatch ??= new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#open();
    });
    this.#visibilityWatch.observe(this);
  }

  disconnectedCallback() {
    removeEventListener("beforeprint", this.#printAsDiagram);
    this.#languageWatch.disconnect();
    this.#visibilityWatch?.disconnect();
    // An element that is only being moved is back by then.
    queueMicrotask(() => this.isConnected || this.#session?.disconnect());
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null) {
    if (name === "mode" && this.#wantsDiagram() !== this.#isDiagram) this.#followMode();
    else this.#session?.set(name, value);
  }

  #wantsDiagram(): boolean {
    return /^\s*diagram\s*$/i.test(this.getAttribute("mode") ?? "");
  }

  /** A diagram does not wait to be seen, since a screen reader or a printer may come to it first. */
  #followMode(): void {
    if (this.#started && this.#wantsDiagram() !== this.#isDiagram) {
      const earlier = this.#shown;
      this.#shown = deferred();
      this.#shown.promise.then(earlier.resolve, earlier.reject);
      // Without a store, this is the only copy of the visitor's games.
      this.#saved = this.#endSession()?.saved ?? this.#saved;
      this.#stage.replaceChildren(loadingNotice(this.#stage.lang));
      this.#open();
    } else if (this.isConnected && this.#wantsDiagram()) {
      this.#open();
    }
  }

  /** A printer does not wait for a game to start, so one that has not is printed as a diagram. */
  readonly #printAsDiagram = () => {
    const diagram = this.#started ? undefined : this.#release.standIn(this.#stage);
    diagram?.start(this.#presentAttributes());
    addEventListener("afterprint", () => diagram?.handOver(), { once: true });
  };

  #open(): Promise<Session | Diagram> {
    if (!this.#opening) {
      this.#visibilityWatch?.disconnect();
      this.#opening = this.#startSession();
      this.#opening.catch((error) => this.#fail(error));
    }
    return this.#opening;
  }

  async #startSession(): Promise<Session | Diagram> {
    const release = this.#release;
    const stage = this.#stage;
    const wordsLoaded = release.findWords(stage).then(() => {
      if (stage.lang !== "en")
        stage.querySelector(".notice [role=status]")?.replaceChildren(say(stage.lang, "loading"));
    });
    const options = {
      stage,
      onEvent: (name: string, detail: object) => this.#emit(name, detail),
      onShown: () => this.#shown.resolve(),
    };
    try {
      const missing = missingSupport();
      if (missing) throw new Error(missing);
      const key = this.getAttribute("storage-key");
      if (key) prepareStore(key);
      const isDiagram = this.#wantsDiagram();
      const session = await release[isDiagram ? "openDiagram" : "open"](options, (next) =>
        this.#moveTo(next),
      );
      if (isDiagram !== this.#wantsDiagram()) return this.#startSession();
      this.#isDiagram = isDiagram;
      this.#session = session;
      this.#root.adoptedStyleSheets = [release.styles];
      await session.start(this.#presentAttributes(), this.#handover, this.#saved);
      this.#started = session;
      this.#handover = undefined;
      if (!isDiagram) this.#saved = undefined;
      this.#followMode();
      return session;
    } catch (error) {
      this.#session?.disconnect();
      this.#session = undefined;
      if (release !== this.#release) return this.#startSession();
      await wordsLoaded;
      throw new Error(say(stage.lang, (error as Error).message));
    }
  }

  #presentAttributes(): Map<string, string> {
    const names = this.getAttributeNames().filter((name) => GameElement.observedAttributes.includes(name));
    return new Map(names.map((name) => [name, this.getAttribute(name) ?? ""]));
  }

  /** Moves the whole game to a newer release, since files of two releases are never mixed. */
  #moveTo(successor: Release): void {
    if (successor.id === this.#release.id) return;
    this.#release = successor;
    // A session that is still starting will fail, and `#startSession` then tries the new release.
    if (!this.#started) return;
    this.#handover = this.#endSession();
    this.#open();
  }

  #endSession(): Handover | undefined {
    const session = this.#started;
    this.#session = this.#started = this.#opening = undefined;
    return session?.handOver();
  }

  #fail(error: Error): void {
    const retry = () => {
      this.#opening = undefined;
      this.#shown = deferred();
      this.#stage.replaceChildren(loadingNotice(this.#stage.lang));
      this.#open().then(
        () => document.activeElement === document.body && this.focus(),
        () => {},
      );
    };
    this.#stage.replaceChildren(
      failureNotice(this.#stage.lang, error.message, missingSupport() ? undefined : retry),
    );
    this.#shown.reject(error);
    this.#emit("error", { message: error.message });
  }

  /** An `error` that bubbled would reach the window as if a script had thrown. */
  #emit(name: string, detail: { moves?: string; message?: string }): void {
    if (name === "change") {
      if (detail.moves === this.#reportedMoves) return;
      this.#reportedMoves = detail.moves ?? "";
    }
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: name !== "error" && name !== "status" }));
  }
}

function deferred() {
  let resolve!: () => void;
  let reject!: (error: Error) => void;
  const promise = new Promise<void>((onResolve, onReject) => {
    resolve = onResolve;
    reject = onReject;
  });
  // The failure is shown and sent as an event, so a page need not catch it.
  promise.catch(() => {});
  return { promise, resolve, reject };
}

/** The first script to call this on a page wins. */
export function defineElement(release: Release): void {
  if (!globalThis.customElements || customElements.get("connect-four")) return;
  class ConnectFour extends GameElement {
    constructor() {
      super(release);
    }
  }
  for (const [property, name] of reflected) {
    Object.defineProperty(ConnectFour.prototype, property, {
      get(this: HTMLElement) {
        return this.getAttribute(name);
      },
      set(this: HTMLElement, value: unknown) {
        if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, typeof value === "boolean" ? (value ? "on" : "off") : `${value}`);
      },
    });
  }
  customElements.define("connect-four", ConnectFour);
}
