// connect-four.standalone.js: the element as one classic script, with every file inside it.

import { id, siteUrl } from "connect-four:build";
import { bytes } from "connect-four:bytes";
import { defineElement } from "../element.ts";
import { Release } from "../release.ts";

defineElement(new Release({ id, read: async (name) => bytes[name], pageUrl: siteUrl }));
