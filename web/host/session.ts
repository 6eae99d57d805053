// One instance of the C++ interface, joined to the browser: inputs go in, and its updates are carried out.

import { Address, currentEntry, currentInvitation } from "./address.ts";
import { chooseBackup, saveBackup } from "./backup.ts";
import { type Act, truncate, type Ui, type Update } from "./bridge.ts";
import type { Result } from "./connect-four.d.ts";
import type { ContextPool } from "./contexts.ts";
import { Display } from "./display.ts";
import { EngineClient } from "./engine.ts";
import type { EngineKind } from "./engine-launch.ts";
import { carryOutExport } from "./exports.ts";
import type { FileName, ReadFile } from "./files.ts";
import { forwardInput } from "./input.ts";
import { isReturnVisit } from "./isolated-reload.ts";
import type { Language } from "./language.ts";
import { Library } from "./library.ts";
import { Mirror } from "./mirror.ts";
import { Online } from "./online.ts";
import { type OnEvent, PageEvents } from "./page-events.ts";
import { copyLink, share } from "./share.ts";
import { Speaker } from "./speaker.ts";
import { type Say, say } from "./words.ts";
import type { WorkerPool } from "./worker-pool.ts";

/** What a release lends to each of its sessions. */
export interface Shared {
  read: ReadFile;
  /** Downloads the later part of the interface, and joins it to this session's instance. */
  addLaterCode(): Promise<void>;
  contexts: ContextPool;
  workers: WorkerPool;
  pageUrl: string;
  /** This session's own, with a catalogue. */
  language: Language;
}

export interface SessionOptions {
  /** The box to fill. */
  stage: HTMLElement;
  onEvent: OnEvent;
  onShown(): void;
}

/** What one release's session leaves to the next one's. */
export interface Handover {
  saved: string;
  /** The screens, as the history holds them. The first release had none. */
  entry?: string;
  /** Where the player was waiting to go. */
  route?: string;
  moves: string;
  focused: boolean;
}

export class Session {
  readonly #ui: Ui;
  readonly #shared: Shared;
  readonly #options: SessionOptions;
  readonly #act: Act = (input) => this.#perform(input);
  readonly #say: Say = (message) => say(this.#shared.language.tag, message);
  readonly #mirror = new Mirror();
  readonly #speaker = new Speaker();
  readonly #library: Library;
  readonly #engine: EngineClient;
  readonly #online: Online;
  readonly #events: PageEvents;
  readonly #analyses = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  readonly #unapplied: Update[] = [];
  readonly #lifetime = new AbortController();
  #address?: Address;
  #display?: Display;
  #latest?: Update;
  #opened: Promise<void> = Promise.resolve();
  #laterCode?: Promise<void>;
  #started = false;
  #wasShown = false;
  #lastToken = 0;
  #wakeTimer = 0;

  constructor(ui: Ui, shared: Shared, options: SessionOptions) {
    this.#ui = ui;
    this.#shared = shared;
    this.#options = options;
    this.#events = new PageEvents(options.onEvent);
    this.#library = new Library(ui, this.#act, () => this.#loadLaterCode());
    this.#engine = new EngineClient(shared.read, this.#act, shared.workers, this.#say);
    this.#online = new Online({
      read: shared.read,
      act: this.#act,
      say: this.#say,
      listUrl: shared.pageUrl && new URL("relays.json", shared.pageUrl).href,
      loadLaterCode: () => this.#loadLaterCode(),
    });
    for (const type of ["pointerdown", "focusin"])
      this.#mirror.root.addEventListener(type, () => this.#engine.markInUse());
    forwardInput(this.#mirror.root, this.#act, () => this.focus());
    const { language } = shared;
    language.onChange = () => this.#act(() => ui.useCatalogue(language.catalogue));
    language.onFailure = () => this.#act(() => ui.catalogueFailed());
  }

  get moves(): string {
    return this.#latest?.moves ?? "";
  }

  get result(): Result | null {
    return (this.#latest?.result as Result) || null;
  }

  get engine(): EngineKind | null {
    return this.#engine.kind;
  }

  /** `saved` is an earlier session's games, of which the latest that fits the attributes is resumed. */
  async start(attributes: Map<string, string>, handover?: Handover, saved = handover?.saved): Promise<void> {
    const { stage } = this.#options;
    this.#library.isFollowed = true;
    for (const [name, value] of attributes) this.set(name, value);
    const ownsWindow = attributes.has("page");
    const invitation = ownsWindow ? currentInvitation() : undefined;
    if (invitation !== undefined) this.set("#join", invitation);
    const entry = handover?.entry ?? (ownsWindow ? currentEntry() : "");
    const inherits = !!(saved || handover);
    // The attributes may change again meanwhile, the store's key among them.
    for (let opened: unknown; opened !== this.#opened; ) {
      opened = this.#opened;
      await opened;
      await this.#followLanguage();
      if (inherits || this.#ui.startsLater(entry)) await this.#loadLaterCode();
    }

    if (ownsWindow) {
      this.#address = new Address(this.#act, this.#lifetime.signal);
      this.#engine.markInUse();
    }
    stage.replaceChildren(this.#mirror.root, this.#mirror.live);
    this.#started = true;
    if (stage.isConnected) this.connect();
    else this.#library.isFollowed = false;
    const entropy = Math.floor(Math.random() * 2 ** 53);
    const { pageUrl } = this.#shared;
    this.#act((ui) => ui.start(entropy, pageUrl, inherits || isReturnVisit(), entry, saved ?? ""));
    if (handover) this.#takeOver(handover);
  }

  #takeOver({ entry, route, moves, focused }: Handover): void {
    if (!entry && moves !== this.moves) this.set("position", moves);
    if (route) this.#act((ui) => ui.resume(route));
    if (focused) this.focus();
  }

  /** Ends the session for good. */
  handOver(): Handover {
    const focused = this.#mirror.hasFocus;
    for (const { reject } of this.#analyses.values()) reject(new Error(this.#say("replaced")));
    this.#analyses.clear();
    this.disconnect();
    this.#lifetime.abort();
    const ui = this.#ui;
    return {
      saved: ui.backup(),
      entry: ui.historyEntry(),
      route: ui.waitingRoute(),
      moves: this.moves,
      focused,
    };
  }

  connect(): void {
    if (this.#display || !this.#started) return;
    const { contexts } = this.#shared;
    this.#display = new Display({
      ...this.#options,
      ui: this.#ui,
      contexts,
      mirror: this.#mirror,
      act: this.#act,
      onShown: () => this.#onShown(),
    });
    this.#library.isFollowed = true;
    void this.#online.resume();
    this.#resumeEngine();
  }

  /** Lets go of everything but the game itself, which goes when the element does. */
  disconnect(): void {
    const display = this.#display;
    this.#display = undefined;
    display?.close();
    this.#library.isFollowed = false;
    this.#speaker.close();
    this.#online.stop();
    this.#setTimers();
  }

  set(name: string, value: string | null): void {
    if (name === "storage-key") this.#opened = this.#library.open(value);
    else
      this.#act((ui) => (value === null ? ui.removeAttribute(name) : ui.setAttribute(name, truncate(value))));
  }

  focus(options?: FocusOptions): void {
    this.#mirror.focus(this.#latest?.home ?? "", options);
  }

  analyze(moves: string): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const token = ++this.#lastToken;
      this.#analyses.set(token, { resolve, reject });
      this.#engine.markInUse();
      this.#resumeEngine();
      this.#act((ui) => ui.analyze(token, truncate(moves)));
    });
  }

  /**
   * One of the element's methods. Returns whether a move was taken. The unused parameter is there because the first
   * release's element passes it, and may be moved to this session.
   */
  send(method: "play" | "undo" | "new-game", _unused = "", column = ""): boolean {
    this.#engine.markInUse();
    if (method === "play") return this.#act((ui) => ui.play(truncate(column)));
    this.#act((ui) => (method === "undo" ? ui.undo() : ui.newGame()));
    return false;
  }

  #perform<Outcome>(input: (ui: Ui) => Outcome): Outcome {
    this.#display?.checkForChanges();
    this.#ui.setTime(performance.now(), Date.now());
    const outcome = input(this.#ui);
    const update = this.#ui.takeUpdate() as Update;
    // A session that has been handed over may still hear of a failed download, which its successor will repeat.
    if (this.#lifetime.signal.aborted) return outcome;
    this.#latest = update;
    // Focus changes and event listeners give inputs of their own, whose updates must wait their turn.
    if (this.#unapplied.push(update) > 1) return outcome;
    try {
      for (const next of this.#unapplied) this.#apply(next);
    } finally {
      this.#unapplied.length = 0;
    }
    this.#setTimers();
    return outcome;
  }

  #onShown(): void {
    this.#options.onShown();
    if (!this.#wasShown) this.#loadLaterCodeOrReport();
    this.#wasShown = true;
  }

  /** A failure is forgotten, to allow a retry. */
  #loadLaterCode(): Promise<void> {
    this.#laterCode ??= this.#shared.addLaterCode().then(
      () => this.#act((ui) => ui.laterCodeCame()),
      (error) => {
        this.#laterCode = undefined;
        throw error;
      },
    );
    return this.#laterCode;
  }

  #loadLaterCodeOrReport(): void {
    if (!this.#laterCode) this.#loadLaterCode().catch(() => this.#act((ui) => ui.laterCodeFailed()));
  }

  /** A request that was cut off by `disconnect` is asked again. */
  #resumeEngine(): void {
    if (this.#latest?.awaitsEngine && !this.#engine.running) this.#act((ui) => ui.engineLost());
  }

  #followLanguage(): Promise<void> {
    // Without even English, the last language stays.
    return this.#shared.language.follow(this.#latest?.language).catch(() => {});
  }

  async #loadCourse(): Promise<void> {
    const { read, language } = this.#shared;
    const { tag } = language;
    const text = await read(`${tag}-course.txt` as FileName)
      .catch(() => read("en-course.txt"))
      .catch(() => "");
    // A change of language asks again.
    if (tag === language.tag) this.#act((ui) => ui.takeCourse(text));
  }

  #apply(update: Update): void {
    if (update.writes.length > 0) this.#library.write(update.writes);
    for (const step of update.history) this.#address?.take(step);
    this.#show(update);
    this.#engine.carryOut(update);
    this.#download(update);
    if (update.hasOnlineWork) void this.#online.carryOut();
    this.#exchange(update);
    this.#answerAnalyses(update);
    this.#events.send(update, this.#shared.language.tag);
  }

  #show({ nodes, redraw, focus, announcements, tones, colours }: Update): void {
    const hadFocus = this.#mirror.hasFocus;
    if (nodes.length > 0) this.#mirror.patch(nodes);
    if (redraw) {
      this.#display?.requestFrame();
      for (const [name, colour] of Object.entries(colours))
        this.#options.stage.style.setProperty(`--${name}`, colour);
    }
    if (hadFocus && focus !== undefined) this.#mirror.moveFocus(focus);
    if (hadFocus && !this.#mirror.hasFocus) this.#mirror.moveFocus(this.#latest?.home ?? "");
    for (const text of announcements) this.#mirror.announce(text);
    if (tones.length > 0 && this.#display) this.#speaker.play(tones);
  }

  #download(update: Update): void {
    if (update.awaitsLaterCode) this.#loadLaterCodeOrReport();
    const read = (name: FileName) => this.#shared.read(name).catch(() => "");
    if (update.loadPuzzles) void read("puzzles.txt").then((text) => this.#act((ui) => ui.takePuzzles(text)));
    if (update.loadCourse) void this.#loadCourse();
    // A catalogue that failed to come is asked for again at each move or change of a setting.
    if (update.writes.length > 0) this.#shared.language.retry();
    void this.#followLanguage();
  }

  /** Hands the player a link, a text, a picture or a backup, or asks for a backup. */
  #exchange(update: Update): void {
    if (update.share !== undefined) {
      const kind = this.#shared.pageUrl ? "url" : "text";
      if (update.skipsSheet) void copyLink(update.share, this.#act);
      else void share(kind, update.share, this.#say("title"), this.#act);
    }
    if (update.download !== undefined) saveBackup(update.download);
    void carryOutExport(update, this.#display, this.#act);
    if (update.chooseFile) chooseBackup(this.#options.stage, this.#ui.backupLimitBytes(), this.#act);
  }

  #answerAnalyses({ answers }: Update): void {
    for (const { token, scores, failure } of answers) {
      const analysis = this.#analyses.get(token);
      this.#analyses.delete(token);
      if (failure) analysis?.reject(new Error(failure));
      else analysis?.resolve(scores.map((score) => score ?? null));
    }
  }

  /** Sets the timers that the latest update calls for. */
  #setTimers(): void {
    const wakeAtMs = this.#latest?.wakeAtMs;
    clearTimeout(this.#wakeTimer);
    if (this.#display && wakeAtMs !== undefined) {
      // Rounded up, since a wake that comes early finds nothing to do.
      const delayMs = Math.ceil(Math.ceil(wakeAtMs) - performance.now());
      this.#wakeTimer = window.setTimeout(() => this.#act((ui) => ui.wake()), delayMs);
    }
    if (this.#display || this.#analyses.size > 0)
      this.#engine.isAwaited = this.#latest?.awaitsEngine ?? false;
    else this.#engine.stop();
  }
}
