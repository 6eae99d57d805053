// The script of embed.html: writes the snippet for the chosen options, and shows the result.

import { copyText } from "../clipboard.ts";
import type { ConnectFourElement } from "../connect-four.d.ts";

type Options = [name: string, value: string][];

const byId = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const form = document.forms[0] as HTMLFormElement;
const snippet = byId<HTMLTextAreaElement>("snippet");
const copyButton = form.querySelector("button") as HTMLButtonElement;
const site = new URL(".", location.href);

/** Snippets are serialised from real elements, so that whatever is typed stays an attribute's value. */
function create(tag: string, attributes: Options): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}

function gameFor(kind: string, options: Options): HTMLElement {
  const url = new URL(site);
  url.search = `${new URLSearchParams(options)}`;
  const isDiagram = url.searchParams.get("mode") === "diagram";
  if (kind !== "iframe") {
    // It shows only where the script cannot load.
    const link = Object.assign(create("a", [["href", url.href]]), {
      textContent: isDiagram ? "Connect Four diagram" : "Play Connect Four",
    });
    const game = create("connect-four", options);
    game.append(link);
    return game;
  }
  if (isDiagram) {
    return create("iframe", [
      ["src", url.href],
      ["title", "Connect Four diagram"],
      ["style", "width: 100%; max-width: 365px; aspect-ratio: 730 / 644; border: 0"],
    ]);
  }
  return create("iframe", [
    ["src", url.href],
    ["title", "Connect Four"],
    ["allow", "clipboard-write; web-share"],
    ["style", "width: 100%; height: 640px; border: 0"],
  ]);
}

function scriptFor(kind: string): string {
  if (kind === "element") return `<script type="module" src="${site}connect-four.js"></script>\n`;
  return kind === "iframe" ? "" : `<script src="connect-four.${kind}.js"></script>\n`;
}

/** A field that means nothing in the chosen mode is hidden, and left out of the snippet. */
function showFields(): void {
  const mode = new FormData(form).get("mode") || "play";
  for (const part of form.querySelectorAll<HTMLElement>("[data-modes]")) {
    part.hidden = !part.dataset.modes?.split(" ").includes(`${mode}`);
    part.querySelector("input, select")?.toggleAttribute("disabled", part.hidden);
  }
}

/** The game links here with the attributes of what is on its screen. Only the form's own fields are taken. */
function fillFrom(query: URLSearchParams): void {
  for (const field of form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")) {
    const value = query.get(field.name);
    if (value === null) continue;
    field.value = value;
    // Such as a rating, for the opponent.
    if (field.value !== value && field instanceof HTMLSelectElement)
      field.add(new Option(value, value, true, true));
  }
}

function showPreview(options: Options): void {
  // It stores nothing, or each letter typed would leave a key behind.
  const unstored = options.filter(([name]) => name !== "storage-key");
  const preview = gameFor("element", unstored) as ConnectFourElement;
  // The game's own reader names what is wrong, and a snippet that cannot work is not copied.
  preview.addEventListener("error", ({ detail }) => {
    if (!preview.isConnected) return;
    byId("copied").textContent = detail.message;
    copyButton.disabled = true;
  });
  copyButton.disabled = false;
  byId("preview").replaceChildren(preview);
  // On a phone the preview is off screen, so it would not start and check its attributes. `analyze` starts it, and
  // an impossible position keeps that from downloading the engine.
  preview.analyze("8").catch(() => {});
}

function refresh(): void {
  showFields();
  const { form: kind = "", ...fields } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  const options = Object.entries(fields).filter(([, value]) => value.trim());
  snippet.value = scriptFor(kind) + gameFor(kind, options).outerHTML;
  for (const part of form.querySelectorAll<HTMLElement>("[data-form]"))
    part.hidden = part.dataset.form !== kind;
  byId("copied").textContent = "";
  showPreview(options);
}

async function copy(event: Event): Promise<void> {
  event.preventDefault();
  const isCopied = await copyText(snippet.value);
  if (!isCopied) snippet.select();
  byId("copied").textContent = isCopied ? "Copied." : "The snippet is selected, for you to copy.";
}

form.addEventListener("input", refresh);
form.addEventListener("submit", copy);
fillFrom(new URLSearchParams(location.search));
refresh();
