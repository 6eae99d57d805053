// connect-four.standalone.js: the element as one classic script, with every file inside it.

import { archive } from "connect-four:archive";
import { id, siteUrl } from "connect-four:build";
import { type Unpacked, unpack } from "../archive.ts";
import { defineElement } from "../element.ts";
import type { ReadFile } from "../files.ts";
import type { Bytes } from "../messages.ts";
import { Release } from "../release.ts";

let files: Unpacked | undefined;

const read: ReadFile = async (name) => {
  files ??= unpack(archive);
  return files.get(name) as Bytes;
};

defineElement(new Release({ id, read, pageUrl: siteUrl }));
