// The DOM element that stands for each role of node.

import { type MirrorNode, maxLength } from "./bridge.ts";

/** The box has the node's rectangle. It differs from the control only where an input needs a caption. */
export interface Control {
  box: HTMLElement;
  control: HTMLElement;
  caption?: HTMLElement;
}

const inputTypes: Record<string, string> = { radio: "radio", field: "text", slider: "range" };
const tags: Record<string, string> = { button: "button", link: "a", heading: "h2", text: "p" };
const namedByContent = ["heading", "text", "note", "nameplate", "cell"];

export function hasValue(target: unknown): target is HTMLInputElement | HTMLTextAreaElement {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

export function createControl(node: MirrorNode): Control {
  const parts = createParts(node);
  parts.box.className = `node ${node.role}`;
  parts.control.dataset.id = node.id;
  return parts;
}

/** Inline and important, so that an extension for dark pages cannot change one without the other. */
function keepColours({ style }: HTMLElement): void {
  style.cssText = "color: var(--ink) !important; background: var(--field) !important";
}

function createParts({ role, parent, readOnly }: MirrorNode): Control {
  const type = inputTypes[role];
  if (type || role === "textarea") {
    const control = type
      ? Object.assign(document.createElement("input"), { type })
      : document.createElement("textarea");
    Object.assign(control, { autocomplete: "off", dir: "auto" });
    if (control.type.startsWith("text"))
      keepColours(Object.assign(control, { spellcheck: false, autocapitalize: "off", readOnly, maxLength }));
    if (readOnly) control.addEventListener("focus", () => control.select());
    if (role !== "radio") return { box: control, control };

    control.name = parent;
    const box = document.createElement("div");
    const caption = document.createElement("span");
    caption.setAttribute("aria-hidden", "true");
    box.append(control, caption);
    return { box, control, caption };
  }

  if (role === "nameplate") {
    const box = Object.assign(document.createElement("div"), { ariaHidden: "true" });
    return { box, control: box, caption: box.appendChild(document.createElement("bdi")) };
  }

  const tag = tags[role];
  const control = document.createElement(tag ?? "div");
  if (!tag) control.setAttribute("role", role);
  if (role === "link") Object.assign(control, { target: "_blank", rel: "noopener" });
  if (role === "note") keepColours(Object.assign(control, { dir: "auto" }));
  const hasCaption = tag || namedByContent.includes(role);
  return { box: control, control, caption: hasCaption ? control : undefined };
}

/** Writes only what differs, since a screen reader may speak again whatever is written. */
export function updateControl(
  { control, caption }: Control,
  node: MirrorNode,
  { plain } = { plain: false },
): void {
  const byContent = namedByContent.includes(node.role);
  setAttributes(control, {
    "aria-label": byContent ? undefined : node.name || undefined,
    [node.role === "slider" ? "aria-valuetext" : "aria-description"]: node.description || undefined,
    // Not `disabled`, which would drop focus.
    "aria-disabled": node.disabled || undefined,
    "aria-pressed": node.role === "radio" ? undefined : node.on,
    "aria-keyshortcuts": node.shortcut || undefined,
    // Safari's Tab reaches a button or a link only if it has one.
    tabindex: node.skipTab ? -1 : control.matches("button, a, input, textarea, .note") ? 0 : undefined,
    href: node.role === "link" ? node.value : undefined,
    max: node.role === "slider" ? node.max : undefined,
    "data-slides": node.slides || undefined,
    "data-label": plain && byContent ? node.label : undefined,
  });

  const words = byContent ? node.name : plain ? (node.label ?? node.name) : "";
  if (caption && caption.textContent !== words) caption.textContent = words;

  if (!hasValue(control)) return;
  if (control instanceof HTMLInputElement && node.role === "radio") control.checked = node.on ?? false;
  else if (control.value !== node.value) control.value = node.value;
}

export function setAttributes(
  element: Element,
  values: Record<string, string | number | boolean | undefined>,
): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}
