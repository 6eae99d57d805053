// The release whose files lie beside this script, on a site or in a bundler's output.

import { id, siteUrl } from "connect-four:build";
import { table } from "connect-four:urls";
import { downloadFrom, type EarlyDownloads } from "./files.ts";
import { Release } from "./release.ts";

/** `root` is the folder of the site that the script came from, if it came from one. */
export function hostedRelease(root?: URL, early?: EarlyDownloads): Release {
  return new Release({
    id,
    read: downloadFrom(table, early),
    pageUrl: root?.href ?? siteUrl,
    latestUrl: root && new URL("connect-four.js", root),
  });
}
