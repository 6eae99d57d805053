// The page's end of online play. The relay client and the QR code each run in a worker, loaded when first used.

import { forbidden, startWorker } from "./blob-worker.ts";
import type { Act, Channel, OnlineWork } from "./bridge.ts";
import type { FileName, ReadFile } from "./files.ts";
import type { FromClient, ToClient } from "./relays/messages.ts";
import type { Say } from "./words.ts";

export interface OnlineOptions {
  read: ReadFile;
  act: Act;
  say: Say;
  /** Of relays.json. */
  listUrl: string;
  loadLaterCode(): Promise<void>;
}

const retryMs = 5000;
/** A phone may have cut the connections of a tab that was hidden for this long. */
const sleepMs = 20_000;

export class Online {
  readonly #options: OnlineOptions;
  #client?: Promise<Worker>;
  #lifetime = new AbortController();
  #channels: Channel[] = [];

  constructor(options: OnlineOptions) {
    this.#options = options;
  }

  async carryOut(): Promise<void> {
    const { act, loadLaterCode } = this.#options;
    try {
      await loadLaterCode();
      for (const work of act((ui) => ui.takeOnlineWork()) as OnlineWork[]) {
        if (work.hasChannels) this.#follow(work.channels);
        if (work.makeKeys) await this.#post({ kind: "keys" });
        if (work.code) await this.#makeQrCode(work.code);
      }
    } catch (error) {
      this.#fail(error as Error);
    }
  }

  /** While the client cannot be had, as when there is no network, every message is unsent. */
  async resume(): Promise<void> {
    const { act, listUrl } = this.#options;
    if (this.#channels.length === 0) return;
    const { signal } = this.#lifetime;
    await this.#post({ kind: "channels", channels: this.#channels, listUrl }).catch(() => {
      for (const { room, message } of this.#channels)
        act((ui) => ui.takeReport(room, message, "", "unreachable", true));
      setTimeout(() => signal.aborted || this.#client || this.resume(), retryMs);
    });
  }

  stop(): void {
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    this.#client = undefined;
  }

  #follow(channels: Channel[]): void {
    this.#channels = channels;
    if (channels.length > 0) void this.resume();
    else this.stop();
  }

  async #post(message: ToClient): Promise<void> {
    const { signal } = this.#lifetime;
    this.#client ??= this.#start();
    try {
      (await this.#client).postMessage(message);
    } catch (error) {
      // It was stopped while its script was on the way.
      if (signal.aborted) return;
      this.#client = undefined;
      throw error;
    }
  }

  async #start(): Promise<Worker> {
    const { signal } = this.#lifetime;
    const worker = await this.#launch("relay-client.js", signal);
    worker.onmessage = ({ data }: MessageEvent<FromClient>) => this.#receive(data);
    const reconnect = () => worker.postMessage({ kind: "reconnect" } satisfies ToClient);
    let hiddenAt = Date.now();
    const onVisibility = () => {
      if (!document.hidden && Date.now() - hiddenAt > sleepMs) reconnect();
      hiddenAt = Date.now();
    };
    addEventListener("online", reconnect, { signal });
    document.addEventListener("visibilitychange", onVisibility, { signal });
    return worker;
  }

  async #launch(name: FileName, signal: AbortSignal): Promise<Worker> {
    const onError = (cause: string) => cause === forbidden && this.#fail(new Error(cause));
    return startWorker(await this.#options.read(name), signal, onError);
  }

  async #makeQrCode(text: string): Promise<void> {
    const job = new AbortController();
    const worker = await this.#launch("qr-code.js", job.signal);
    worker.onmessage = ({ data }: MessageEvent<string>) => {
      job.abort();
      this.#options.act((ui) => ui.takeCode(data));
    };
    worker.postMessage(text);
  }

  #receive(message: FromClient): void {
    this.#options.act((ui) => {
      if (message.kind === "keys") ui.takeKeys(message.secret, message.publicKey, message.privateKey);
      if (message.kind === "letters") ui.takeLetters(message.letters);
      if (message.kind === "damaged-link") ui.linkDamaged();
      if (message.kind !== "report") return;
      const { report } = message;
      ui.takeReport(report.room, report.message, report.parcel, report.delivery, report.isCutOff);
    });
  }

  #fail({ message }: Error): void {
    this.#options.act((ui) => ui.onlineFailed(this.#options.say(message)));
  }
}
