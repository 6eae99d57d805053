// The code blocks of docs/embedding.md, as printed, but for the site's address.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "./site.ts";

/** The first block after this heading. */
export function snippet(heading: string, siteUrl = ""): string {
  const page = readFileSync(join(repository, "docs/embedding.md"), "utf8");
  const block = page.split(`# ${heading}\n`)[1]?.match(/```\w+\n(.*?)\n```/s)?.[1];
  if (!block) throw new Error(`docs/embedding.md has no code under "${heading}"`);
  return block
    .replaceAll("https://OWNER.github.io/REPO/", siteUrl)
    .replaceAll("https://OWNER.github.io", URL.parse(siteUrl)?.origin ?? "");
}
