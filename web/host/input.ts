// Turns what happens to the mirror's controls into inputs for the interface.

import type { InputName } from "./bridge.ts";

/** Returns whether the input was used. */
export type Send = (name: InputName, subject?: string, value?: string) => boolean;

const controls = "button, a, input";

function controlOf(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(controls) : null;
}

function idOf(target: EventTarget | null): string {
  return controlOf(target)?.dataset.id ?? "";
}

/** The listeners are all on `root`, and go when it does. */
export function forwardInput(root: HTMLElement, send: Send, focusHome: () => void): void {
  const reported = new Map<InputName, string>();
  const report = (name: InputName, id: string) => {
    if ((reported.get(name) ?? "") === id) return;
    reported.set(name, id);
    send(name, id);
  };
  forwardPointer(root, report);
  forwardFocus(root, report);

  root.addEventListener("click", (event) => {
    const control = controlOf(event.target);
    // Safari does not focus a button that is clicked.
    if (control) control.focus({ preventScroll: true });
    else focusHome();
    if (control?.ariaDisabled) event.preventDefault();
    send("activate", idOf(control), `${event.detail}`);
  });
  root.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type !== "radio")
      send("edit", idOf(target), target.value);
  });
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    // A key shows where focus is, however it came there.
    report("focus-ring", idOf(event.target));
    const flags = [event.shiftKey && "shift", event.repeat && "repeat"].filter(Boolean).join(" ");
    if (!send("key", event.key, flags)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}

type Report = (name: InputName, id: string) => void;

function forwardPointer(root: HTMLElement, report: Report): void {
  root.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") report("hover", idOf(event.target));
  });
  root.addEventListener("pointerleave", () => report("hover", ""));
  root.addEventListener("pointerdown", (event) => {
    if (event.button === 0) report("press", idOf(event.target));
  });
  for (const type of ["pointerup", "pointercancel", "pointerout"]) {
    root.addEventListener(type, () => report("press", ""));
  }
}

function forwardFocus(root: HTMLElement, report: Report): void {
  const reportFocus = (target: EventTarget | null) => {
    report("focus", idOf(target));
    report("focus-ring", controlOf(target)?.matches(":focus-visible") ? idOf(target) : "");
  };
  root.addEventListener("focusin", (event) => reportFocus(event.target));
  root.addEventListener("focusout", (event) => {
    if (!root.contains(event.relatedTarget as Node | null)) reportFocus(null);
  });
}
