// connect-four.js: the element, for other people's pages and bundlers.

import { defineElement } from "../element.ts";
import { hostedRelease } from "../hosted.ts";

// A bundler gives the script a name of its own, and no site comes with it.
const script = new URL(import.meta.url);
const onSite = script.pathname.endsWith("/connect-four.js");

/** Exported for the elements of an older release, which move to this one when their files are gone. */
export const release = hostedRelease(onSite ? new URL(".", script) : undefined);

defineElement(release);
