// What an element shows in place of the game: that it is loading, or why it could not start.

function notice(role: string, text: string): HTMLElement {
  const box = document.createElement("div");
  box.className = "notice";
  const words = Object.assign(document.createElement("p"), { textContent: text });
  words.setAttribute("role", role);
  box.append(words);
  return box;
}

export function loadingNotice(): HTMLElement {
  return notice("status", "Loading Connect Four…");
}

export function failureNotice(cause: string, retry?: () => void): HTMLElement {
  const box = notice("alert", `Connect Four could not start: ${cause}.`);
  if (retry)
    box.append(Object.assign(document.createElement("button"), { textContent: "Retry", onclick: retry }));
  return box;
}

/** The cause, if this browser lacks something that the game needs. */
export function missingSupport(): string | undefined {
  if (!("adoptedStyleSheets" in document && "timeout" in AbortSignal && "TransformStream" in globalThis)) {
    return "this browser is too old (it needs Chrome 103, Firefox 102 or Safari 16.4)";
  }
  return "WebAssembly" in globalThis ? undefined : "WebAssembly is turned off in this browser";
}
