// Run by CMake, with a folder and the path of pyftsubset: writes the enum of messages, the fonts that are built in,
// and each language's two files.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { catalogueText, courseText, languages, messageHeader, readCatalogue } from "./compile.ts";
import { fonts, lettersToAdd, subset } from "./fonts.ts";

const [folder = ".", subsetter = ""] = process.argv.slice(2);

function write(name: string, content: string | Buffer): void {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  // A change of wording leaves the header as it was, and then nothing needs compiling again.
  if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) writeFileSync(path, content);
}

const english = readCatalogue("en");
write("connect4/words/message.h", messageHeader(english));
for (const font of fonts) write(`${font.name}.ttf`, subset(subsetter, font, font.builtIn));

for (const catalogue of languages.map(readCatalogue)) {
  const addedFonts = fonts.map((font) => {
    const letters = lettersToAdd(font, catalogue, english);
    return letters ? subset(subsetter, font, letters) : undefined;
  });
  write(`${catalogue.language}.txt`, catalogueText(catalogue, addedFonts));
  write(`${catalogue.language}-course.txt`, courseText(catalogue));
}
