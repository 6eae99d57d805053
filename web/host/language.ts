// Which language an element is in, and the download of its catalogue.

import { languages } from "connect-four:words";
import type { FileName, ReadFile } from "./files.ts";
import type { Bytes } from "./messages.ts";
import { translations } from "./words.ts";

export class Language {
  /** The one in force, and its catalogue, once that has come. */
  tag = "";
  catalogue: Bytes | "" = "";
  onChange?: () => void;
  onFailure?: () => void;
  readonly #stage: HTMLElement;
  readonly #read: ReadFile;
  #wanted = "";
  #loaded = Promise.resolve();

  constructor(stage: HTMLElement, read: ReadFile) {
    this.#stage = stage;
    this.#read = read;
  }

  /** Takes the player's choice, or else the nearest `lang`. Rejects only if not even English can be had. */
  follow(choice = ""): Promise<void> {
    const { host } = this.#stage.getRootNode() as ShadowRoot;
    // An element that is out of the document inherits no `lang`, so it keeps its last language.
    const otherwise = (!host.isConnected && this.#wanted) || "en";
    const wanted = languages.includes(choice)
      ? choice
      : (languages.find((tag) => host.matches(`:lang(${tag})`)) ?? otherwise);
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      this.#loaded = this.#load(wanted).catch((error) => {
        if (wanted !== this.#wanted) return;
        this.onFailure?.();
        if (wanted === "en") throw error;
        return this.#load("en");
      });
    }
    return this.#loaded;
  }

  retry(): void {
    if (this.tag !== this.#wanted) this.#load(this.#wanted).catch(() => {});
  }

  async #load(tag: string): Promise<void> {
    const wanted = this.#wanted;
    const catalogue = await this.#read(`${tag}.txt` as FileName);
    if (wanted !== this.#wanted || tag === this.tag) return;
    translations[tag] = JSON.parse(new TextDecoder().decode(catalogue).split("\n").pop() ?? "");
    this.tag = this.#stage.lang = tag;
    this.catalogue = catalogue;
    this.onChange?.();
  }
}
