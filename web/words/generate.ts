// Run by CMake: writes the enum of messages and the English catalogue into the folder given.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { catalogueText, courseText, messageHeader, readEnglish } from "./compile.ts";

const english = readEnglish();
const files = {
  "connect4/words/message.h": messageHeader(english),
  "en.txt": catalogueText(english),
  "en-course.txt": courseText(english),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(process.argv[2] ?? ".", name);
  mkdirSync(dirname(path), { recursive: true });
  // A change of wording leaves the header as it was, and then nothing needs compiling again.
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
