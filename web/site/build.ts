// `npm run bundle`: writes the site, once the wasm presets are built.

import { parseArgs } from "node:util";
import { makeRelease } from "./release.ts";
import { makeSite, writeSite } from "./site.ts";
import { standaloneScripts } from "./standalone.ts";

const { values } = parseArgs({
  options: {
    plain: { type: "string", default: "build/wasm" },
    threads: { type: "string", default: "build/wasm-threads" },
    out: { type: "string", default: "dist" },
  },
});
const siteUrl = (process.env.CONNECT4_SITE_URL ?? "").replace(/([^/])$/, "$1/");

const release = await makeRelease({ ...values, siteUrl });
writeSite({ ...(await makeSite(release)), ...(await standaloneScripts(release)) }, values.out);
