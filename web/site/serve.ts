#!/usr/bin/env node
// `npx connect-four`.

import { runServer } from "./server.ts";

runServer();
