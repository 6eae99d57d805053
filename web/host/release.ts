// One build of the game, and what its elements on a page share: files, compiled code and WebGL contexts.

import createUi from "connect-four:ui";
import type { Ui } from "./bridge.ts";
import { ContextPool } from "./contexts.ts";
import type { FileName, ReadFile } from "./files.ts";
import { Session, type SessionOptions } from "./session.ts";
import css from "./style.css";
import { say } from "./words.ts";

export interface ReleaseOptions {
  id: string;
  read: ReadFile;
  /** The game's own page, for links, or "" to use the host page. */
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

/** Elements of older releases call `open` and `id`, and the public members of `Session`. Keep them. */
export class Release {
  readonly id: string;
  readonly #options: ReleaseOptions;
  readonly #contexts = new ContextPool();
  readonly #compiled = new Map<FileName, Promise<WebAssembly.Module>>();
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
    const read: ReadFile = (name) =>
      this.#options.read(name).catch(async (error) => {
        const successor = await this.successor();
        if (successor) onReplaced(successor);
        throw error;
      });
    const made = Promise.all([this.#instantiate(read), read("en.txt")]);
    this.#contexts.prepare();
    const [{ ui, instance }, catalogue] = await made;
    ui.create(catalogue, dateFormatter());
    // The later part puts its functions into the first one's table, and shares its memory.
    const addLaterCode = async () => {
      await WebAssembly.instantiate(await this.#compile("ui-later.wasm", read), {
        primary: instance.exports,
      });
    };
    const { pageUrl } = this.#options;
    return new Session(ui, { read, addLaterCode, contexts: this.#contexts, pageUrl }, options);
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
