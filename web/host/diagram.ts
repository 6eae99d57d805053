// What an element holds in place of a session while its mode is "diagram": an SVG, and a table that reads it out.

import { type DiagramReport, type MirrorNode, truncate, type Ui } from "./bridge.ts";
import type { Result } from "./connect-four.d.ts";
import { createControl, setAttributes, updateControl } from "./controls.ts";
import type { Language } from "./language.ts";
import { notice } from "./notice.ts";
import type { SessionOptions } from "./session.ts";
import { say } from "./words.ts";

function createSvg(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  return element;
}

function pictureOf({ width, height, paths }: DiagramReport): SVGElement {
  const picture = createSvg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  for (const { data, fill, stroke, width } of paths) {
    const path = picture.appendChild(createSvg("path", { d: data, "stroke-width": width }));
    // Important, so that no extension for dark pages changes whose disc it is.
    path.style.cssText = `fill: ${fill} !important; stroke: ${stroke} !important`;
  }
  return picture;
}

/** Each box is placed as a share of its parent, so that nothing need follow the element's size. */
function addTable(frame: HTMLElement, { width, height, nodes }: DiagramReport): void {
  type Area = Pick<MirrorNode, "x" | "y" | "width" | "height">;
  const placed = new Map<string, [HTMLElement, Area]>();
  for (const node of nodes) {
    const [parent, area] = placed.get(node.parent) ?? [frame, { x: 0, y: 0, width, height }];
    const control = createControl(node);
    updateControl(control, node);
    Object.assign(parent.appendChild(control.box).style, {
      left: `${(100 * (node.x - area.x)) / area.width}%`,
      top: `${(100 * (node.y - area.y)) / area.height}%`,
      width: `${(100 * node.width) / area.width}%`,
      height: `${(100 * node.height) / area.height}%`,
    });
    placed.set(node.id, [control.box, node]);
  }
}

/** Its members are those of `Session`. */
export class Diagram {
  moves = "";
  result: Result | null = null;
  readonly engine = null;
  readonly #ui: Ui;
  readonly #language: Language;
  readonly #options: SessionOptions;
  readonly #frame = Object.assign(document.createElement("div"), { className: "diagram" });
  readonly #dark = matchMedia("(prefers-color-scheme: dark)");
  readonly #redraw = () => this.#show();
  /** The last good value of each. */
  readonly #attributes = new Map<string, string>();
  #error = "";

  /** `ui` must have its later code. */
  constructor(ui: Ui, language: Language, options: SessionOptions) {
    this.#language = language;
    this.#ui = ui;
    this.#options = options;
  }

  start(attributes: Map<string, string>): void {
    for (const [name, value] of attributes) this.#setIfValid(name, value);
    const { stage, onShown } = this.#options;
    stage.before(this.#frame);
    if (stage.isConnected) this.connect();
    else this.#show();
    onShown();
  }

  handOver(): undefined {
    this.disconnect();
    this.#frame.remove();
  }

  connect(): void {
    this.#dark.addEventListener("change", this.#redraw);
    this.#language.onChange = this.#redraw;
    this.#show();
  }

  disconnect(): void {
    this.#dark.removeEventListener("change", this.#redraw);
    this.#language.onChange = undefined;
  }

  set(name: string, value: string | null): void {
    this.#error = "";
    if (value === null) this.#attributes.delete(name);
    else this.#setIfValid(name, value);
    this.#show();
  }

  focus(): void {}

  analyze(): Promise<never> {
    return Promise.reject(new Error(say(this.#language.tag, "no-answers")));
  }

  send(): boolean {
    return false;
  }

  #setIfValid(name: string, value: string): void {
    if (name === "mode") return;
    const error = this.#ui.diagramObjection(name, truncate(value), this.#language.catalogue);
    if (error) {
      this.#error = error;
      this.#options.onEvent("error", { message: error });
    } else {
      this.#attributes.set(name, truncate(value));
    }
  }

  #show(): void {
    const language = this.#language;
    language.follow().catch(() => {});
    this.#frame.lang = language.tag;
    const report = this.#ui.drawDiagram(
      [...this.#attributes].flat(),
      this.#dark.matches,
      language.catalogue,
    ) as DiagramReport;
    this.#frame.replaceChildren(pictureOf(report));
    addTable(this.#frame, report);
    if (this.#error) this.#frame.append(notice("alert", this.#error));
    this.moves = report.moves;
    this.result = (report.result as Result) || null;
    this.#options.onEvent("change", { moves: this.moves });
  }
}
