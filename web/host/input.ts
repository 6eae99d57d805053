// Turns what happens to the mirror's controls into inputs for the interface.

import { type Act, truncate } from "./bridge.ts";
import { hasValue } from "./controls.ts";

const controls = "button, a, input, textarea";
/** Less than any browser allows a tap to move, or to last. */
const tapSlopPx = 6;
const tapLimitMs = 300;
/** By this long after a finger lifts, its click has come if it ever will. */
const clickLimitMs = 100;

function controlOf(target: EventTarget | null): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(controls) : null;
}

/** A dialog's card counts too, so that a click on it is told from one beside it. */
function idUnder(target: EventTarget | null): string {
  return (target instanceof Element && target.closest<HTMLElement>("[data-id]")?.dataset.id) || "";
}

function idOf(target: EventTarget | null): string {
  return controlOf(target)?.dataset.id ?? "";
}

/** The listeners are all on `root`, and go when it does. */
export function forwardInput(root: HTMLElement, act: Act, focusHome: () => void): void {
  const reported = new Map<string, string>();
  const report: Report = (name, id) => {
    if ((reported.get(name) ?? "") === id) return;
    reported.set(name, id);
    act((ui) => ui[name](id));
  };
  forwardPointer(root, report);
  forwardSlide(root, act, report);
  forwardSliderTouch(root, act);
  forwardFocus(root, report);

  let pressed = "";
  root.addEventListener("pointerdown", (event) => {
    pressed = idUnder(event.target);
  });
  root.addEventListener("click", (event) => {
    const id = idUnder(event.target);
    // A drag that leaves a control, as in selecting a field's text, ends in a click on what holds both ends.
    if (!id && pressed && event.detail > 0) return;
    const control = controlOf(event.target);
    // Safari does not focus a button that is clicked.
    if (control) control.focus({ preventScroll: true });
    else focusHome();
    if (control?.ariaDisabled) event.preventDefault();
    act((ui) => ui.activate(id, event.detail));
  });
  root.addEventListener("input", ({ target }) => {
    if (hasValue(target) && target.type !== "radio")
      act((ui) => ui.edit(idOf(target), truncate(target.value)));
  });
  forwardKeys(root, act, report);
}

/** By its place on the keyboard where the layout has no digit or Latin letter there, as on AZERTY or Russian. */
function keyName({ key = "", code = "" }: KeyboardEvent): string {
  const [, digit, letter] = code.match(/^(?:Digit(\d)|Key([A-Z]))$/) ?? [];
  if (digit && !/^\d$/.test(key)) return digit;
  return letter && /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key) ? letter : key;
}

/** Whether the browser will type it into the control, or press the control with it. */
function isForControl({ key, target }: KeyboardEvent): boolean {
  if (key === "Tab" || key === "Escape") return false;
  if (hasValue(target) && target.type.startsWith("text")) return true;
  return !!controlOf(target) && (key === " " || key === "Enter");
}

/** The host page hears nothing of a key that the game has used or that was meant for one of its controls. */
function forwardKeys(root: HTMLElement, act: Act, report: Report): void {
  const taken = new Set<string>();
  const press = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return false;
    // A key shows where focus is, however it came there.
    report("showRing", idOf(event.target));
    const inHostDialog = !!(root.getRootNode() as ShadowRoot).host.closest(
      "dialog, [role=dialog], [popover]",
    );
    return act((ui) =>
      ui.pressKey({ name: keyName(event), shift: event.shiftKey, repeat: event.repeat, inHostDialog }),
    );
  };
  root.addEventListener("keydown", (event) => {
    taken.delete(event.code);
    if (press(event)) event.preventDefault();
    else if (!isForControl(event)) return;
    taken.add(event.code);
  });
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    root.addEventListener(type, (event) => taken.has(event.code) && event.stopPropagation());
  }
}

type Report = (name: "hover" | "press" | "noteFocus" | "showRing", id: string) => void;

function forwardPointer(root: HTMLElement, report: Report): void {
  root.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") report("hover", idOf(event.target));
  });
  root.addEventListener("pointerleave", () => report("hover", ""));

  let timer = 0;
  const press = (id: string) => {
    clearTimeout(timer);
    report("press", id);
  };
  root.addEventListener("pointerdown", (event) => event.button === 0 && press(idOf(event.target)));
  for (const type of ["click", "pointercancel"]) root.addEventListener(type, () => press(""));
  // A finger's release is left to its click, whose picture would otherwise wait behind a frame of its own.
  for (const type of ["pointerup", "pointerout"] as const) {
    root.addEventListener(type, ({ pointerType }) => {
      clearTimeout(timer);
      if (pointerType === "touch") timer = window.setTimeout(() => press(""), clickLimitMs);
      else press("");
    });
  }
}

/** Along controls that slide, the pointer's place counts, and a finger presses the one where it lifts. */
function forwardSlide(root: HTMLElement, act: Act, report: Report): void {
  const slidesUnder = ({ clientX, clientY }: PointerEvent) =>
    (root.getRootNode() as ShadowRoot)
      .elementFromPoint(clientX, clientY)
      ?.closest<HTMLElement>("[data-slides]") ?? null;
  const isFingerOnOne = ({ pointerType, target }: PointerEvent) =>
    pointerType === "touch" && controlOf(target)?.dataset.slides;
  const follow = (event: PointerEvent) => {
    const control = slidesUnder(event);
    if (isFingerOnOne(event)) report("press", idOf(control));
    const box = control?.getBoundingClientRect();
    if (box) act((ui) => ui.point((event.clientX - box.left) / box.width));
  };
  root.addEventListener("pointerdown", follow);
  root.addEventListener("pointermove", follow);

  // The browser makes a click only of a touch that is short and has hardly moved.
  let start: PointerEvent | undefined;
  let isNoTap = false;
  root.addEventListener("pointerdown", (event) => {
    start = event;
    isNoTap = false;
  });
  root.addEventListener("pointerup", (event) => {
    if (!start || !isFingerOnOne(event)) return;
    isNoTap =
      Math.abs(event.clientX - start.clientX) > tapSlopPx || event.timeStamp - start.timeStamp > tapLimitMs;
    if (!isNoTap) return;
    const control = slidesUnder(event);
    report("press", "");
    if (control) act((ui) => ui.activate(idOf(control), 1));
  });
  root.addEventListener("click", (event) => isNoTap && event.detail > 0 && event.stopImmediatePropagation());
}

/** iOS drags a range input only from its thumb, which cannot be seen here. */
function forwardSliderTouch(root: HTMLElement, act: Act): void {
  const follow = ({ pointerType, target, clientX }: PointerEvent) => {
    if (pointerType !== "touch" || !(target instanceof HTMLInputElement) || target.type !== "range") return;
    const { left, width } = target.getBoundingClientRect();
    act((ui) =>
      ui.edit(idOf(target), `${Math.floor(((clientX - left) / width) * (Number(target.max) + 1))}`),
    );
  };
  root.addEventListener("pointerdown", follow);
  root.addEventListener("pointermove", follow);
}

function forwardFocus(root: HTMLElement, report: Report): void {
  const reportFocus = (target: EventTarget | null) => {
    report("noteFocus", idOf(target));
    report("showRing", controlOf(target)?.matches(":focus-visible") ? idOf(target) : "");
  };
  root.addEventListener("focusin", (event) => reportFocus(event.target));
  root.addEventListener("focusout", (event) => {
    if (!root.contains(event.relatedTarget as Node | null)) reportFocus(null);
  });
}
