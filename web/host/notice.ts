// What an element shows in place of the game: that it is loading, or why it could not start.

import { say } from "./words.ts";

export function notice(role: string, text: string): HTMLElement {
  const box = document.createElement("div");
  box.className = "notice";
  const words = Object.assign(document.createElement("p"), { textContent: text });
  words.setAttribute("role", role);
  box.append(words);
  return box;
}

export function loadingNotice(language: string): HTMLElement {
  return notice("status", say(language, "loading"));
}

export function failureNotice(language: string, cause: string, retry?: () => void): HTMLElement {
  const box = notice("alert", say(language, `failed|${cause}`));
  if (retry)
    box.append(
      Object.assign(document.createElement("button"), {
        textContent: say(language, "retry"),
        onclick: retry,
      }),
    );
  return box;
}

/** The cause, if this browser lacks something that the game needs. */
export function missingSupport(): string | undefined {
  if (!("adoptedStyleSheets" in document && "timeout" in AbortSignal && "TransformStream" in globalThis)) {
    return "old-browser";
  }
  return "WebAssembly" in globalThis ? undefined : "no-wasm";
}
