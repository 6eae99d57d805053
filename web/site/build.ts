// `npm run bundle`: writes the site, once the wasm presets are built.

import { parseArgs } from "node:util";
import { makeSite, writeSite } from "./site.ts";

const { values } = parseArgs({
  options: {
    plain: { type: "string", default: "build/wasm" },
    threads: { type: "string", default: "build/wasm-threads" },
    out: { type: "string", default: "dist" },
  },
});
const siteUrl = (process.env.CONNECT4_SITE_URL ?? "").replace(/([^/])$/, "$1/");

writeSite(await makeSite({ ...values, siteUrl }), values.out);
