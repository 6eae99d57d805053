// Turns one of web/host's entry points into one script.

import { readFileSync } from "node:fs";
import { build, type Format, type Plugin, transformSync } from "esbuild";

/** The source of each "connect-four:NAME" module, by its NAME. The .d.ts files of web/host describe them. */
export type Modules = Record<string, string>;

export async function bundle(entry: string, format: Format, modules: Modules): Promise<string> {
  const { outputFiles = [] } = await build({
    entryPoints: [`web/host/${entry}.ts`],
    bundle: true,
    minify: true,
    write: false,
    format,
    // Older than the browsers that can play, so that those get as far as the message that says so. Any older target
    // would cost 3 KB for its private members, and shell.html has the message for those.
    target: ["chrome84", "firefox90", "safari15"],
    supported: { "import-meta": true, "dynamic-import": true, bigint: true },
    // Emscripten reads this to find its wasm, which it is handed instead.
    define: format === "iife" ? { "import.meta.url": '"file:///"' } : {},
    plugins: [supply(modules), styleText],
  });
  return outputFiles.map((file) => file.text).join("");
}

/** A style sheet is imported as its text, without comments and spaces. */
const styleText: Plugin = {
  name: "style-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: transformSync(readFileSync(path), { loader: "css", minifyWhitespace: true }).code,
      loader: "text",
    }));
  },
};

function supply(modules: Modules): Plugin {
  return {
    name: "connect-four",
    setup(plugin) {
      plugin.onResolve({ filter: /^connect-four:/ }, ({ path }) => ({
        path: path.slice("connect-four:".length),
        namespace: "supplied",
      }));
      plugin.onLoad({ filter: /.*/, namespace: "supplied" }, ({ path }) => ({ contents: modules[path] }));
    },
  };
}

/** A module that exports each of these values by its name. */
export function constants(values: Record<string, unknown>): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
}
