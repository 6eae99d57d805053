// The script of embed.html: writes the snippet for the chosen options, and shows the result.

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
  if (kind !== "iframe") {
    // It shows only where the script cannot load.
    const link = Object.assign(create("a", [["href", url.href]]), { textContent: "Play Connect Four" });
    const game = create("connect-four", options);
    game.append(link);
    return game;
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
  return kind === "standalone" ? '<script src="connect-four.standalone.js"></script>\n' : "";
}

function refresh(): void {
  const { form: kind = "", ...fields } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  const options = Object.entries(fields).filter(([, value]) => value.trim());
  snippet.value = scriptFor(kind) + gameFor(kind, options).outerHTML;
  byId("download").hidden = kind !== "standalone";
  byId("copied").textContent = "";
  // The preview stores nothing, or each letter typed would leave a key behind.
  const unstored = options.filter(([name]) => name !== "storage-key");
  const preview = gameFor("element", unstored);
  // The game's own reader names what is wrong, and a snippet that cannot work is not copied.
  preview.addEventListener("error", (event) => {
    byId("copied").textContent = (event as unknown as CustomEvent<{ message: string }>).detail.message;
    copyButton.disabled = true;
  });
  copyButton.disabled = false;
  byId("preview").replaceChildren(preview);
}

async function copy(event: Event): Promise<void> {
  event.preventDefault();
  try {
    await navigator.clipboard.writeText(snippet.value);
    byId("copied").textContent = "Copied.";
  } catch {
    snippet.select();
    byId("copied").textContent = "The snippet is selected, for you to copy.";
  }
}

form.addEventListener("input", refresh);
form.addEventListener("submit", copy);
refresh();
