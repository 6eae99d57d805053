// The site around a release: its pages, the element's script and the service worker.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { languages, ownName, readCatalogue } from "../words/compile.ts";
import { artwork } from "./artwork.ts";
import { bundle, constants } from "./bundle.ts";
import { fingerprint, integrity } from "./hashes.ts";
import { notices } from "./notices.ts";
import { type BuiltRelease, languageFiles, readText } from "./release.ts";

export type Files = Record<string, string | Uint8Array>;

const description =
  "Play Connect Four against a friend or a computer of your own strength, with a coach, lessons and puzzles.";

const manifest = {
  name: "Connect Four",
  description,
  start_url: ".",
  display: "standalone",
  background_color: "#17203f",
  theme_color: "#17203f",
  icons: [192, 512].flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, purpose })),
  ),
};

const hashesOf = (files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path, integrity(file)]));

function fill(template: string, values: Record<string, string>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (whole, name) => values[name] ?? whole);
}

function lessonOptions(): string {
  const options = [...readCatalogue("en").messages].map(([key, [title]]) => {
    const name = key.match(/^course\.title\.(.*)/)?.[1];
    return name ? `<option value="${name}">${title}</option>` : "";
  });
  return options.join("");
}

/** By their paths in the site. */
function pathsOf({ id, files }: BuiltRelease, isWanted = (_name: string) => true): Files {
  const wanted = Object.entries(files).filter(([name]) => isWanted(name));
  return Object.fromEntries(wanted.map(([name, file]) => [`releases/${id}/${name}`, file]));
}

/** It keeps the page, `others` and the release, but for what needs a network and the languages that are not in use. */
function serviceWorker(release: BuiltRelease, page: string, others: Files): Promise<string> {
  const translated = languages.slice(1);
  const leftOut = ["relay-client.js", "qr-code.js", ...translated.flatMap(languageFiles)];
  const files = { ...others, ...pathsOf(release, (name) => !leftOut.includes(name)) };
  const hashesIn = (tag: string) => hashesOf(pathsOf(release, (name) => languageFiles(tag).includes(name)));
  const offline = constants({
    pageHash: integrity(page),
    files: hashesOf(files),
    translations: Object.fromEntries(translated.map((tag) => [tag, hashesIn(tag)])),
    version: fingerprint([page, ...Object.values(files)]),
  });
  return bundle("workers/service-worker", "iife", { ...release.modules, offline });
}

export async function makeSite(release: BuiltRelease): Promise<Files> {
  const { id, modules, options } = release;
  const page = fill(readText("shell.html"), {
    script: await bundle("entry/page", "esm", modules),
    uiWasm: `releases/${id}/ui.wasm`,
    description,
    siteUrl: options.siteUrl,
  });
  const { "icon.svg": icon, ...pictures } = artwork();
  const keptOffline = { "icon.svg": icon, "manifest.webmanifest": JSON.stringify(manifest) };

  return {
    "index.html": page,
    ...keptOffline,
    ...pathsOf(release),
    ...pictures,
    "relays.json": readText("web/site/relays.json"),
    "sw.js": await serviceWorker(release, page, keptOffline),
    "connect-four.js": await bundle("entry/module", "esm", modules),
    "connect-four.d.ts": readText("web/host/connect-four.d.ts"),
    "embed.html": fill(readText("web/site/embed.html"), {
      lessons: lessonOptions(),
      languages: languages
        .map((tag) => `<option value="${tag}" lang="${tag}">${ownName(tag)}</option>`)
        .join(""),
      script: await bundle("entry/embed", "esm", modules),
    }),
    "notices.txt": notices(options.plain),
  };
}

/** Replaces the folder and all that is in it. */
export function writeSite(files: Files, folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, file] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), file);
  }
}
