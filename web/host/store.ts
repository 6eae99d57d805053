// The saved text of one element: in localStorage if it has a key, else in memory.

export class Store {
  key: string | null = null;
  /** The last text written, which outlasts a storage that throws. */
  text = "";
  readonly #onFailure: () => void;

  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  read(): string {
    return this.#attempt((key) => localStorage.getItem(key) ?? "") ?? this.text;
  }

  write(text: string): void {
    this.text = text;
    this.#attempt((key) => localStorage.setItem(key, text));
  }

  /** If the copy cannot be made, nothing more is written, since that would destroy the only one. */
  setAside(suffix: string): void {
    const copied = this.#attempt((key) => {
      localStorage.setItem(key + suffix, localStorage.getItem(key) ?? "");
      return true;
    });
    if (!copied) this.key = null;
  }

  watch(onChange: (text: string) => void, signal: AbortSignal): void {
    const listener = (event: StorageEvent) => {
      // Clearing the whole storage gives no key.
      if (this.key && (event.key ?? this.key) === this.key) onChange(this.read());
    };
    addEventListener("storage", listener, { signal });
  }

  /** Even naming `localStorage` throws in a sandboxed frame. */
  #attempt<T>(use: (key: string) => T): T | undefined {
    try {
      return this.key ? use(this.key) : undefined;
    } catch {
      this.#onFailure();
      return undefined;
    }
  }
}
