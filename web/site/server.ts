// Serves the game on this computer alone, with threads.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

// A browser keeps saved games by port, so the same one is used whenever it is free.
const usualPort = 4453;
const usage = `Usage: connect-four [--port N]

Serves the game on this computer, on port ${usualPort} or, if that is taken, any free one.`;

const headers = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
  "Cross-Origin-Resource-Policy": "cross-origin",
  "Access-Control-Allow-Origin": "*",
};

function fail(error: Error): never {
  console.error(`connect-four: ${error.message}`);
  process.exit(1);
}

function serve(port: string | undefined, relays?: string[]): void {
  // `dev` has every request read the disk, and sends "Cache-Control: no-store".
  const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), {
    dev: true,
    setHeaders: (response) => response.setHeaders(new Map(Object.entries(headers))),
  });
  const server = createServer((request, response) => {
    if (!relays || !/^\/+relays\.json/.test(request.url ?? "")) return files(request, response);
    response.writeHead(200, { ...headers, "Cache-Control": "no-store" }).end(JSON.stringify(relays));
  });
  server.on("listening", () => {
    console.log(`Connect Four is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
  server.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE" && port === undefined) server.listen(0, "127.0.0.1");
    else fail(error);
  });
  server.listen(Number(port ?? usualPort), "127.0.0.1");
}

/** Reads the command line. With `relays`, those are named in place of the site's own. */
export function runServer(relays?: () => Promise<string[]>): void {
  const run = async () => {
    const { values } = parseArgs({
      options: { port: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
    if (values.help) console.log(usage);
    else serve(values.port, await relays?.());
  };
  run().catch(fail);
}
