// Real controls, laid transparently over the painted ones, so that the browser owns focus and hit-testing.

import type { MirrorNode } from "./bridge.ts";
import { type Control, createControl, hasValue, updateControl } from "./controls.ts";

interface Entry extends Control {
  node: MirrorNode;
  /** All that the DOM was last written from, to skip the nodes that have not changed. */
  written?: string;
}

const keptAnnouncements = 3;

export class Mirror {
  readonly root = document.createElement("div");
  readonly live = document.createElement("div");
  readonly #entries = new Map<string, Entry>();
  #nodes: MirrorNode[] = [];
  #plain = false;
  #hasHadKey = false;

  constructor() {
    this.root.className = "mirror";
    // So that a click between controls leaves focus in the element.
    this.root.tabIndex = -1;
    this.root.addEventListener("keydown", () => (this.#hasHadKey = true), { capture: true });
    this.live.className = "live";
    this.live.setAttribute("role", "log");
    this.live.setAttribute("aria-live", "polite");
  }

  get hasFocus(): boolean {
    const active = (this.root.getRootNode() as ShadowRoot).activeElement;
    return this.root.contains(active);
  }

  /** Whether the mirror shows itself, in place of the picture. */
  set plain(plain: boolean) {
    if (plain === this.#plain) return;
    this.#plain = plain;
    this.root.classList.toggle("plain", plain);
    this.patch(this.#nodes);
  }

  patch(nodes: MirrorNode[]): void {
    this.#nodes = nodes;
    this.#removeAllBut(nodes);
    const lastChild = new Map<string, HTMLElement>();
    for (const node of nodes) {
      const entry = this.#entries.get(node.id) ?? { ...createControl(node), node };
      const parent = this.#entries.get(node.parent);
      this.#entries.set(node.id, entry);
      entry.node = node;
      this.#write(entry, parent?.node ?? { x: 0, y: 0 });

      // Moving an element drops its focus, so one that is in its place is left alone.
      const container = parent?.box ?? this.root;
      const previous = lastChild.get(node.parent);
      const inPlace = previous ? previous.nextSibling : container.firstChild;
      if (inPlace !== entry.box) container.insertBefore(entry.box, inPlace);
      lastChild.set(node.parent, entry.box);
    }
  }

  /** With no such node, focus still stays in the element. */
  focus(id: string, options?: FocusOptions): void {
    (this.#entries.get(id)?.control ?? this.root).focus({ preventScroll: true, ...options });
  }

  /** Until the player has used a key there is no ring, which on a column would look like advice. */
  moveFocus(id: string): void {
    this.focus(id, this.#hasHadKey ? {} : { focusVisible: false });
  }

  /** Each is a new child, so that the same words twice are spoken twice. */
  announce(text: string): void {
    this.live.append(Object.assign(document.createElement("div"), { textContent: text }));
    if (this.live.childElementCount > keptAnnouncements) this.live.firstChild?.remove();
  }

  #removeAllBut(nodes: MirrorNode[]): void {
    const roles = new Map(nodes.map((node) => [node.id, node.role]));
    for (const [id, entry] of this.#entries) {
      if (roles.get(id) === entry.node.role) continue;
      entry.box.remove();
      this.#entries.delete(id);
    }
  }

  #write(entry: Entry, { x: parentX, y: parentY }: { x: number; y: number }): void {
    const { node, box } = entry;
    const written = JSON.stringify([node, parentX, parentY, this.#plain]);
    // An input is always written: the browser changes its state too.
    if (written === entry.written && !hasValue(entry.control)) return;
    entry.written = written;

    const { x, y, width, height } = node;
    Object.assign(box.style, {
      left: `${x - parentX}px`,
      top: `${y - parentY}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    box.style.setProperty("--size", `${node.fontSize}px`);
    updateControl(entry, node, { plain: this.#plain });
  }
}
