// One release: the files that the game loads as it runs, and the modules that its scripts are bundled with.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checksum } from "../host/checksum.ts";
import type { FileName } from "../host/files.ts";
import { hostWords, languages, readCatalogue } from "../words/compile.ts";
import { bundle, constants, type Modules } from "./bundle.ts";
import { fingerprint } from "./hashes.ts";

export interface BuildOptions {
  /** The build folders of the presets `wasm` and `wasm-threads`. */
  plain: string;
  threads: string;
  /** Where the site will be, with a last slash, or "" if that is not known. */
  siteUrl: string;
}

export interface BuiltRelease {
  id: string;
  files: Record<FileName, Uint8Array>;
  modules: Modules;
  options: BuildOptions;
}

export const readText = (...path: string[]) => readFileSync(join(...path), "utf8");
export const languageFiles = (language: string) => [`${language}.txt`, `${language}-course.txt`];

async function releaseFiles({ plain, threads }: BuildOptions): Promise<Record<FileName, Uint8Array>> {
  const worker = async (folder: string) =>
    Buffer.from(await bundle("workers/engine", "iife", { engine: readText(folder, "engine.mjs") }));
  const words = languages
    .flatMap(languageFiles)
    .map((name) => [name, readFileSync(join(plain, "words", name))]);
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

export async function makeRelease(options: BuildOptions): Promise<BuiltRelease> {
  const files = await releaseFiles(options);
  const modulesFor = (id: string): Modules => ({
    ui: readText(options.plain, "ui.mjs"),
    words: constants({ languages, words: hostWords(readCatalogue("en")) }),
    build: constants({ id, siteUrl: options.siteUrl }),
    urls: urlsModule(files, `releases/${id}`),
  });
  // The script holds the release's name, so it is hashed with a blank one.
  const id = fingerprint([await bundle("entry/module", "esm", modulesFor("")), ...Object.values(files)]);
  return { id, files, modules: modulesFor(id), options };
}
