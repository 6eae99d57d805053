// A second release to deploy over the first, and the files of the first.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { makeRelease } from "../../../web/site/release.ts";
import { makeSite, writeSite } from "../../../web/site/site.ts";
import { dist } from "./site.ts";

export function releaseId(site = dist): string {
  return readdirSync(join(site, "releases"))[0] ?? "";
}

export function releaseFile(name: string): Buffer {
  return readFileSync(join(dist, "releases", releaseId(), name));
}

/** The site's address is part of the script, so another one gives the release another name. */
export async function writeNextRelease(folder: string): Promise<string> {
  const builds = { plain: "build/wasm", threads: "build/wasm-threads" };
  writeSite(await makeSite(await makeRelease({ ...builds, siteUrl: "https://next.example/" })), folder);
  return folder;
}

/** That of the game's own page, by the files that it asks for first. */
export async function runningRelease(page: Page): Promise<string | undefined> {
  return (await page.locator("head script").textContent())?.match(/releases\/(\w+)/)?.[1];
}
