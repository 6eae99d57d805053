// Everything in dist/, made from the wasm builds, the engine's data and web/host.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { checksum } from "../host/checksum.ts";
import type { FileName } from "../host/files.ts";
import { hostWords, languages, ownName, readCatalogue } from "../words/compile.ts";
import { artwork } from "./artwork.ts";
import { bundle, constants, type Modules } from "./bundle.ts";
import { notices } from "./notices.ts";

export interface SiteOptions {
  /** The build folders of the presets `wasm` and `wasm-threads`. */
  plain: string;
  threads: string;
  /** Where the site will be, with a last slash, or "" if that is not known. */
  siteUrl: string;
}

export type Files = Record<string, string | Uint8Array>;

const description =
  "Play Connect Four against a friend or five levels of computer, with hints, analysis, review and puzzles.";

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

const text = (...path: string[]) => readFileSync(join(...path), "utf8");
const integrity = (file: Files[string]) => `sha256-${createHash("sha256").update(file).digest("base64")}`;

const hashesOf = (files: Files) =>
  Object.fromEntries(Object.entries(files).map(([path, file]) => [path, integrity(file)]));

function fingerprint(files: Files[string][]): string {
  return createHash("sha256").update(files.map(integrity).join()).digest("hex").slice(0, 10);
}

function fill(template: string, values: Record<string, string>): string {
  return template.replace(/\{\{(\w+)\}\}/g, (whole, name) => values[name] ?? whole);
}

const filesOf = (language: string) => [`${language}.txt`, `${language}-course.txt`];

async function releaseFiles({ plain, threads }: SiteOptions): Promise<Record<FileName, Uint8Array>> {
  const worker = async (folder: string) =>
    Buffer.from(await bundle("workers/engine", "iife", { engine: text(folder, "engine.mjs") }));
  const words = languages.flatMap(filesOf).map((name) => [name, readFileSync(join(plain, "words", name))]);
  return {
    "ui.wasm": readFileSync(join(plain, "ui-first.wasm")),
    "ui-later.wasm": readFileSync(join(plain, "ui-later.wasm")),
    ...(Object.fromEntries(words) as Record<"en.txt" | "en-course.txt", Buffer>),
    "puzzles.txt": readFileSync("engine/data/puzzles.txt"),
    "relay-client.js": Buffer.from(await bundle("workers/relay-client", "iife", {})),
    "qr-code.js": Buffer.from(await bundle("workers/qr-code", "iife", {})),
    "engine.js": await worker(plain),
    "engine.wasm": readFileSync(join(plain, "engine.wasm")),
    "engine-threads.js": await worker(threads),
    "engine-threads.wasm": readFileSync(join(threads, "engine.wasm")),
    "book.bin": readFileSync("engine/data/book.bin"),
    "weights.bin": readFileSync("engine/data/weights.bin"),
  };
}

/** Each address is written out in full, which is how other people's bundlers find the files. */
function urlsModule(files: Record<string, Uint8Array>, folder: string): string {
  const rows = Object.entries(files).map(
    ([name, file]) =>
      `"${name}": { url: new URL("./${folder}/${name}", import.meta.url), checksum: ${checksum(file)} }`,
  );
  return `export const table = { ${rows.join()} };`;
}

function bytesModule(files: Files): string {
  const names = Object.keys(files);
  const imports = names.map((name, i) => `import file${i} from "connect-four:${name}";`);
  return `${imports.join("")} export const bytes = { ${names.map((name, i) => `"${name}": file${i}`)} };`;
}

function lessonOptions(): string {
  const options = [...readCatalogue("en").messages].map(([key, [title]]) => {
    const name = key.match(/^course\.title\.(.*)/)?.[1];
    return name ? `<option value="${name}">${title}</option>` : "";
  });
  return options.join("");
}

export async function makeSite(options: SiteOptions): Promise<Files> {
  const { siteUrl } = options;
  const release = await releaseFiles(options);
  const ui = text(options.plain, "ui.mjs");
  const modulesFor = (id: string): Modules => ({
    ...release,
    ui,
    words: constants({ languages, words: hostWords(readCatalogue("en")) }),
    build: constants({ id, siteUrl }),
    urls: urlsModule(release, `releases/${id}`),
    bytes: bytesModule(release),
  });
  // The script holds the release's name, so it is hashed with a blank one.
  const id = fingerprint([await bundle("entry/module", "esm", modulesFor("")), ...Object.values(release)]);
  const modules = modulesFor(id);
  const { "icon.svg": icon, ...pictures } = artwork();

  const translated = languages.slice(1);
  const whenUsed = ["relay-client.js", "qr-code.js", ...translated.flatMap(filesOf)];
  const pick = (isWanted: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(release).filter(([name]) => isWanted(name)));
  const inFolder = (files: Files) =>
    Object.fromEntries(Object.entries(files).map(([name, file]) => [`releases/${id}/${name}`, file]));

  const offline: Files = {
    "index.html": fill(text("shell.html"), {
      script: await bundle("entry/page", "esm", modules),
      uiWasm: `releases/${id}/ui.wasm`,
      description,
      siteUrl,
    }),
    "icon.svg": icon,
    "manifest.webmanifest": JSON.stringify(manifest),
    ...inFolder(pick((name) => !whenUsed.includes(name))),
  };
  const kept = constants({
    files: hashesOf(offline),
    translations: Object.fromEntries(
      translated.map((tag) => [tag, hashesOf(inFolder(pick((name) => filesOf(tag).includes(name))))]),
    ),
    version: fingerprint(Object.values(offline)),
  });

  return {
    ...offline,
    ...inFolder(release),
    ...pictures,
    "relays.json": text("web/site/relays.json"),
    "sw.js": await bundle("workers/service-worker", "iife", { ...modules, offline: kept }),
    "connect-four.js": await bundle("entry/module", "esm", modules),
    "connect-four.d.ts": text("web/host/connect-four.d.ts"),
    "connect-four.standalone.js": await bundle("entry/standalone", "iife", modules),
    "embed.html": fill(text("web/site/embed.html"), {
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
