// Runs clang-tidy on every file of ours that the native build compiles.
//
// Most of its time goes on the libraries' headers, so the files that the build compiles as one are checked as
// one. Their texts are joined, not included, since some checks look at the main file alone. If that finds
// anything, each is checked by itself, which names the right file and line.

import { execFile, execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { promisify } from "node:util";

const read = (path: string) => readFileSync(path, "utf8");
const listed = execFileSync("git", ["ls-files", "*.cpp"], { encoding: "utf8" });
const ours = new Set(listed.split("\n").map((path) => resolve(path)));

/** An unused using-declaration would be hidden by another file's use of the same name. */
const standsAlone = (file: string) => /^\s*using [\w:]+;/m.test(read(file));

function groupsOf(source: string): string[][] {
  const isUnity = source.endsWith(".cxx");
  const parts = isUnity ? (read(source).match(/(?<=#include ").*(?=")/g) ?? []) : [source];
  const files = parts.filter((file) => ours.has(file));
  return [files.filter((file) => !standsAlone(file)), ...files.filter(standsAlone).map((file) => [file])];
}

/** The joined text takes the first file's place, and so its flags, its folder and its .clang-tidy. */
function overlay(files: string[], name: string): string {
  const text = resolve(`build/lint/${name}.cpp`);
  writeFileSync(text, files.map(read).join(""));
  const roots = [{ type: "file", name: files[0], "external-contents": text }];
  writeFileSync(`${text}.json`, JSON.stringify({ version: 0, "use-external-names": false, roots }));
  return `--vfsoverlay=${text}.json`;
}

async function work(queue: string[][], name: string): Promise<void> {
  for (let files = queue.shift(); files; files = queue.shift()) {
    const options = ["--quiet", "-p", "build/lint", overlay(files, name), ...files.slice(0, 1)];
    try {
      await promisify(execFile)("clang-tidy", options);
    } catch (error) {
      if (files.length > 1) {
        queue.push(...files.map((file) => [file]));
      } else {
        console.error((error as { stdout?: string }).stdout || error);
        process.exitCode = 1;
      }
    }
  }
}

const commands: { file: string }[] = JSON.parse(read("build/native/compile_commands.json"));
const queue = commands.flatMap(({ file }) => groupsOf(file)).filter((files) => files.length > 0);
if (queue.length === 0) throw new Error("build/native compiles none of this checkout's files");
console.log(`clang-tidy: ${queue.flat().length} files in ${queue.length} groups`);
queue.sort((a, b) => b.length - a.length);
await Promise.all(
  Array.from({ length: availableParallelism() }, (_, index) => work(queue, `joined-${index}`)),
);
