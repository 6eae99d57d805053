// The painted fonts. The interface has the letters of English built in, and a language brings the rest of its own.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Catalogue } from "./compile.ts";

const range = (first: string, last: string) =>
  String.fromCharCode(...Array(last.charCodeAt(0) + 1).keys()).slice(first.charCodeAt(0));

/** In the order of `Font`. */
export const fonts = [
  { name: "body", file: "inter/500Medium/Inter_500Medium", builtIn: `${range(" ", "~")}·–’…←→` },
  {
    name: "strong",
    file: "poppins/600SemiBold/Poppins_600SemiBold",
    builtIn: ` !%${range(",", ":")}?${range("A", "Z")}${range("a", "z")}’…`,
  },
  { name: "title", file: "poppins/800ExtraBold/Poppins_800ExtraBold", builtIn: "Connect Four" },
];

type Font = (typeof fonts)[number];

/** `subsetter` is the path of pyftsubset. */
export function subset(subsetter: string, font: Font, letters: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), "connect4-font-"));
  const output = join(folder, "subset.ttf");
  // stb_truetype reads outlines and widths, and none of the rest.
  execFileSync(subsetter, [
    `node_modules/@expo-google-fonts/${font.file}.ttf`,
    `--output-file=${output}`,
    `--unicodes=${[...letters].map((letter) => letter.codePointAt(0)?.toString(16))}`,
    "--no-hinting",
    "--layout-features=",
    "--name-IDs=0",
    "--drop-tables+=GDEF,GPOS,GSUB,STAT,gasp,post,OS/2",
  ]);
  // On this grid most steps of an outline take one byte, which makes a font a sixth smaller, and no eye can tell.
  execFileSync(
    join(dirname(subsetter), "fonttools"),
    ["ttLib.scaleUpem", output, "500", "--output-file", output],
    {
      stdio: "pipe",
    },
  );
  const file = readFileSync(output);
  rmSync(folder, { recursive: true });
  return file;
}

const allWords = ({ messages }: Catalogue) => [...messages.values()].flat().join("");

/** What a translation may paint in this font and the font lacks. English shows which signs it never will. */
export function lettersToAdd(font: Font, catalogue: Catalogue, english: Catalogue): string {
  const isTitle = font.name === "title";
  const wanted = isTitle ? `${catalogue.messages.get("title")}` : allWords(catalogue);
  const needless = font.builtIn + (isTitle ? "" : allWords(english));
  return [...new Set(wanted)].filter((letter) => !needless.includes(letter)).join("");
}
