// connect-four.rest.js: the files that connect-four.start.js lacks. That script loads this one.

import { archive } from "connect-four:archive";

Object.assign(document.currentScript ?? {}, { archive });
