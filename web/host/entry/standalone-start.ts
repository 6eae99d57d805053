// connect-four.start.js: the standalone script with only the files that the first frame needs. A browser runs no script
// until all of it has come, so the others are in a second one, which this adds to the page when one of them is read.

import { archive } from "connect-four:archive";
import { id, siteUrl } from "connect-four:build";
import { type Archive, type Unpacked, unpack } from "../archive.ts";
import { defineElement } from "../element.ts";
import type { ReadFile } from "../files.ts";
import type { Bytes } from "../messages.ts";
import { Release } from "../release.ts";

const restName = "connect-four.rest.js";
const { src, nonce } = document.currentScript as HTMLScriptElement;

let startFiles: Unpacked | undefined;
let restFiles: Promise<Unpacked> | undefined;

/** By a script tag, since `fetch` does not work on file://. The script leaves its archive on that tag, not in a global. */
async function loadRest(): Promise<Unpacked> {
  const script: HTMLScriptElement & { archive?: Archive } = document.createElement("script");
  await new Promise((resolve) => {
    // The query keeps the browser from using its copy of an older release's script.
    const url = new URL(`${restName}?${id}`, src || document.baseURI);
    document.head.append(Object.assign(script, { src: url.href, nonce, onload: resolve, onerror: resolve }));
  });
  script.remove();
  if (!script.archive) throw new Error(`not-downloaded|${restName}`);
  if (script.archive.release !== id) throw new Error(`damaged|${restName}`);
  return unpack(script.archive);
}

const read: ReadFile = async (name) => {
  startFiles ??= unpack(archive);
  const file = startFiles.get(name);
  if (file) return file;
  // A failure is forgotten, to allow a retry.
  restFiles ??= loadRest().catch((error) => {
    restFiles = undefined;
    throw error;
  });
  return (await restFiles).get(name) as Bytes;
};

defineElement(new Release({ id, read, pageUrl: siteUrl }));
