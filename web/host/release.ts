// One build of the game, and what its elements on a page share: files, compiled code, WebGL contexts and workers.

import createUi from "connect-four:ui";
import type { Ui } from "./bridge.ts";
import { ContextPool } from "./contexts.ts";
import { Diagram } from "./diagram.ts";
import type { FileName, ReadFile } from "./files.ts";
import { Language } from "./language.ts";
import { Session, type SessionOptions } from "./session.ts";
import css from "./style.css";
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
function dateFormatter(language: Language): (date: number) => string {
  const formats: Record<string, Intl.DateTimeFormat> = {};
  return (date) => {
    const regional = navigator.languages.find((tag) => tag.startsWith(`${language.tag}-`)) ?? language.tag;
    // Portuguese, for one, spells a medium date too long for a row of My games.
    const dateStyle = language.tag === "en" ? "medium" : "short";
    formats[regional] ??= new Intl.DateTimeFormat(regional, { dateStyle, timeStyle: "short" });
    return formats[regional].format(date);
  };
}

/** Elements of older releases call `open`, `openDiagram`, `standIn`, `findWords` and `id`, and the public members of `Session`. Keep them. */
export class Release {
  readonly id: string;
  readonly #options: ReleaseOptions;
  readonly #contexts = new ContextPool();
  readonly #compiled = new Map<FileName, Promise<WebAssembly.Module>>();
  readonly #workers = new WorkerPool();
  /** Draws every diagram: the first instance to have its later code, which may be a game's. */
  #diagramUi?: Ui;
  #diagramUiLoading?: Promise<void>;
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
    const language = new Language(options.stage, read);
    const made = this.#create(read, language);
    this.#contexts.prepare();
    const { ui, addLaterCode } = await made;
    const { pageUrl } = this.#options;
    return new Session(
      ui,
      { read, addLaterCode, contexts: this.#contexts, workers: this.#workers, pageUrl, language },
      options,
    );
  }

  /** As `open`. */
  async openDiagram(options: SessionOptions, onReplaced: (successor: Release) => void): Promise<Diagram> {
    const language = new Language(options.stage, this.#options.read);
    while (!this.#diagramUi) {
      this.#diagramUiLoading ??= this.#create(this.#options.read, language)
        .then(({ addLaterCode }) => addLaterCode())
        .finally(() => {
          this.#diagramUiLoading = undefined;
        });
      await this.#orReplaced(this.#diagramUiLoading, onReplaced);
    }
    await this.#orReplaced(language.follow(), onReplaced);
    return new Diagram(this.#diagramUi, language, options);
  }

  /** A diagram that sends no events, if its code has already come. */
  standIn(stage: HTMLElement): Diagram | undefined {
    const language = new Language(stage, this.#options.read);
    return this.#diagramUi && new Diagram(this.#diagramUi, language, { stage, onEvent() {}, onShown() {} });
  }

  /** Downloads the words of the stage's language and sets its `lang`, so that even a failure to start is translated. */
  findWords(stage: HTMLElement): Promise<void> {
    return new Language(stage, this.#options.read).follow().catch(() => {});
  }

  /** Passes a download on. If it fails, that may be because of a deploy, so a newer release is looked for. */
  #orReplaced<Value>(download: Promise<Value>, onReplaced: (successor: Release) => void): Promise<Value> {
    return download.catch(async (error) => {
      const successor = await this.successor();
      if (successor) onReplaced(successor);
      throw error;
    });
  }

  async #create(read: ReadFile, language: Language): Promise<{ ui: Ui; addLaterCode(): Promise<void> }> {
    const [{ ui, instance }] = await Promise.all([this.#instantiate(read), language.follow()]);
    ui.create(dateFormatter(language));
    ui.useCatalogue(language.catalogue);
    // The later part puts its functions into the first one's table, and shares its memory.
    const addLaterCode = async () => {
      await WebAssembly.instantiate(await this.#compile("ui-later.wasm", read), {
        primary: instance.exports,
      });
      ui.declareLaterBindings();
      this.#diagramUi ??= ui;
    };
    return { ui, addLaterCode };
  }

  async #compile(name: FileName, read: ReadFile): Promise<WebAssembly.Module> {
    const bytes = await read(name);
    const compiled =
      this.#compiled.get(name) ??
      WebAssembly.compile(bytes).catch(() => {
        throw new Error(WebAssembly.validate(bytes) ? "needs-wasm" : "old-browser");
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
