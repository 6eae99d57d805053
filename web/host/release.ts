// One build of the game, and what its elements on a page share: files, compiled code, WebGL contexts and workers.

import createUi from "connect-four:ui";
import type { Ui } from "./bridge.ts";
import { ContextPool } from "./contexts.ts";
import { Diagram } from "./diagram.ts";
import type { FileName, ReadFile } from "./files.ts";
import { Session, type SessionOptions } from "./session.ts";
import css from "./style.css";
import { say } from "./words.ts";
import { WorkerPool } from "./worker-pool.ts";

export interface ReleaseOptions {
  id: string;
  read: ReadFile;
  /** The game's own page, for links, or "" if it is not known. */
  pageUrl: string;
  /** Where the site keeps its current connect-four.js, if the files come from a site. */
  latestUrl?: URL;
}

/** A formatter is slow to make, so that waits until a date is shown. */
function dateFormatter(): (date: number) => string {
  const language = navigator.languages.find((tag) => /^en\b/.test(tag)) ?? "en";
  let format: Intl.DateTimeFormat | undefined;
  return (date) => {
    format ??= new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    return format.format(date);
  };
}

/** Elements of older releases call `open`, `openDiagram`, `standIn` and `id`, and the public members of `Session`. Keep them. */
export class Release {
  readonly id: string;
  readonly #options: ReleaseOptions;
  readonly #contexts = new ContextPool();
  readonly #compiled = new Map<FileName, Promise<WebAssembly.Module>>();
  readonly #workers = new WorkerPool();
  /** Draws every diagram: the first instance to have its later code, which may be a game's. */
  #drawer?: Ui;
  #drawerMade?: Promise<void>;
  #successor?: Promise<Release | undefined>;
  #styles?: CSSStyleSheet;

  constructor(options: ReleaseOptions) {
    this.id = options.id;
    this.#options = options;
  }

  /** A constructed sheet, because that needs nothing of a page's `style-src`. */
  get styles(): CSSStyleSheet {
    if (!this.#styles) {
      this.#styles = new CSSStyleSheet();
      this.#styles.replaceSync(css);
    }
    return this.#styles;
  }

  /** Resolves to the release that has replaced this one on the site, if any has. */
  successor(): Promise<Release | undefined> {
    const { latestUrl } = this.#options;
    if (!latestUrl) return Promise.resolve(undefined);
    // The query gets past the module map, the HTTP cache and the service worker.
    this.#successor ??= import(/* @vite-ignore */ `${latestUrl}?${Date.now()}`)
      .then(({ release }: { release?: Release }) => (release?.id === this.id ? undefined : release))
      .catch(() => undefined)
      .finally(() => {
        this.#successor = undefined;
      });
    return this.#successor;
  }

  /** Makes a game. A deploy may delete this release's files under it, and then `onReplaced` is called. */
  async open(options: SessionOptions, onReplaced: (successor: Release) => void): Promise<Session> {
    const read: ReadFile = (name) => this.#orReplaced(this.#options.read(name), onReplaced);
    const made = this.#create(read);
    this.#contexts.prepare();
    const { ui, addLaterCode } = await made;
    const { pageUrl } = this.#options;
    return new Session(
      ui,
      { read, addLaterCode, contexts: this.#contexts, workers: this.#workers, pageUrl },
      options,
    );
  }

  /** As `open`. */
  async openDiagram(options: SessionOptions, onReplaced: (successor: Release) => void): Promise<Diagram> {
    while (!this.#drawer) {
      this.#drawerMade ??= this.#create(this.#options.read)
        .then(({ addLaterCode }) => addLaterCode())
        .finally(() => {
          this.#drawerMade = undefined;
        });
      await this.#orReplaced(this.#drawerMade, onReplaced);
    }
    return new Diagram(this.#drawer, options);
  }

  /** A diagram that nobody hears of, if one can be had at once. */
  standIn(stage: HTMLElement): Diagram | undefined {
    return this.#drawer && new Diagram(this.#drawer, { stage, onEvent() {}, onShown() {} });
  }

  #orReplaced<Value>(download: Promise<Value>, onReplaced: (successor: Release) => void): Promise<Value> {
    return download.catch(async (error) => {
      const successor = await this.successor();
      if (successor) onReplaced(successor);
      throw error;
    });
  }

  async #create(read: ReadFile): Promise<{ ui: Ui; addLaterCode(): Promise<void> }> {
    const [{ ui, instance }, catalogue] = await Promise.all([this.#instantiate(read), read("en.txt")]);
    ui.create(catalogue, dateFormatter());
    // The later part puts its functions into the first one's table, and shares its memory.
    const addLaterCode = async () => {
      await WebAssembly.instantiate(await this.#compile("ui-later.wasm", read), {
        primary: instance.exports,
      });
      ui.declareLaterBindings();
      this.#drawer ??= ui;
    };
    return { ui, addLaterCode };
  }

  async #compile(name: FileName, read: ReadFile): Promise<WebAssembly.Module> {
    const bytes = await read(name);
    const compiled =
      this.#compiled.get(name) ??
      WebAssembly.compile(bytes).catch(() => {
        throw new Error(say(WebAssembly.validate(bytes) ? "needs-wasm" : "old-browser"));
      });
    this.#compiled.set(name, compiled);
    return compiled;
  }

  async #instantiate(read: ReadFile): Promise<{ ui: Ui; instance: WebAssembly.Instance }> {
    const compiled = await this.#compile("ui.wasm", read);
    return new Promise((resolve, reject) => {
      let instance: WebAssembly.Instance;
      const options: EmscriptenOptions = {
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(compiled, imports).then((made) => {
            instance = made;
            receive(instance, compiled);
          }, reject);
        },
      };
      createUi(options).then((ui) => resolve({ ui, instance }), reject);
    });
  }
}
