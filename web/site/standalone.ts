// The scripts that carry a release's files inside them: the standalone one, and the same in two parts.

import { constants as zlib, zstdCompressSync } from "node:zlib";
import type { Archive } from "../host/archive.ts";
import type { FileName } from "../host/files.ts";
import { languages } from "../words/compile.ts";
import { bundle, constants } from "./bundle.ts";
import type { BuiltRelease } from "./release.ts";
import type { Files } from "./site.ts";

/** Enough for the first playable frame, in any language. */
const startNames = ["ui.wasm", ...languages.map((tag) => `${tag}.txt`)];

/** A server's gzip sees only base64, and 32 KB at a time. Compressed first, what two files share is carried once. */
function pack({ id, files }: BuiltRelease, names: FileName[]): Archive {
  const bytes = Buffer.concat(names.map((name) => files[name]));
  return {
    release: id,
    index: names.map((name) => [name, files[name].length]),
    data: zstdCompressSync(bytes, { params: { [zlib.ZSTD_c_compressionLevel]: 19 } }).toString("base64"),
  };
}

export async function standaloneScripts(release: BuiltRelease): Promise<Files> {
  const script = (entry: string, isCarried: (name: FileName) => boolean) => {
    const archive = pack(release, (Object.keys(release.files) as FileName[]).filter(isCarried));
    return bundle(`entry/${entry}`, "iife", { ...release.modules, archive: constants({ archive }) });
  };
  return {
    "connect-four.standalone.js": await script("standalone", () => true),
    "connect-four.start.js": await script("standalone-start", (name) => startNames.includes(name)),
    "connect-four.rest.js": await script("standalone-rest", (name) => !startNames.includes(name)),
  };
}
