// The licences of all that ends up inside the site, read from the very packages that it was built with.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Where CMake found something, as it wrote it in the build's cache. */
function cached(build: string, variable: string): string {
  const cache = readFileSync(join(build, "CMakeCache.txt"), "utf8");
  const value = cache.match(new RegExp(`^${variable}:\\w+=(.*)$`, "m"))?.[1];
  return value ?? "";
}

export function notices(build: string): string {
  const imgui = cached(build, "FETCHCONTENT_SOURCE_DIR_IMGUI") || join(build, "_deps/imgui-src");
  const [{ command }] = JSON.parse(readFileSync(join(build, "compile_commands.json"), "utf8"));
  const emscripten = command.match(/^"?(.*?)\/em(cc|\+\+)/)[1];
  const licences = {
    "This game": "LICENSE",
    "Dear ImGui": join(imgui, "LICENSE.txt"),
    ...Object.fromEntries(
      [
        "idb",
        "fzstd",
        "nostr-tools",
        "@noble/ciphers",
        "@noble/curves",
        "@noble/hashes",
        "@scure/base",
        "uqr",
      ].map((name) => [name, `node_modules/${name}/LICENSE`]),
    ),
    Poppins: "node_modules/@expo-google-fonts/poppins/LICENSE_FONT",
    Inter: "node_modules/@expo-google-fonts/inter/LICENSE_FONT",
    // Homebrew keeps it one folder up.
    Emscripten: join(emscripten, existsSync(join(emscripten, "LICENSE")) ? "LICENSE" : "../LICENSE"),
    musl: join(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    "libc++": join(emscripten, "system/lib/libcxx/LICENSE.TXT"),
  };
  return Object.entries(licences)
    .map(([name, path]) => `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(path, "utf8").trim()}\n`)
    .join("\n\n");
}
