// A server that behaves as GitHub Pages does: a sub-path, no isolation headers, max-age=600 and gzip.
// Under a second name it is another site, which serves the pages that embed the game.

import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import compression from "compression";
import sirv from "sirv";

export const repository = join(import.meta.dirname, "../../..");
export const dist = join(repository, "dist");

export const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

type Handler = (request: IncomingMessage, response: ServerResponse) => void;
type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const subPath = "/fork/";
const gzip = compression({ filter: () => true, threshold: 0 }) as Middleware;

export class Site {
  /** The path of each request for one of the game's files, from the site's root. */
  readonly requests: string[] = [];
  /** The same, of those that were answered with the whole file, and not by "not modified". */
  readonly downloads: string[] = [];
  allowsOtherOrigins = true;
  /** What relays.json names. The one in dist/ is never served, so no test can reach a public relay. */
  relays: string[] = [];
  readonly #server = createServer((request, response) => this.#answer(request, response));
  readonly #hostPages = new Map<string, { html: string; headers: Record<string, string> }>();
  #port = 0;
  #files: Handler = () => {};
  #fault?: { paths: RegExp; handler: Handler };

  static async start(): Promise<Site> {
    const site = new Site();
    site.deploy(dist);
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    site.#port = (site.#server.address() as AddressInfo).port;
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${this.#port}${subPath}`;
  }

  /** Serves this folder from now on, and nothing of the last one. */
  deploy(folder: string): void {
    this.#files = sirv(folder, { maxAge: 600, etag: true });
  }

  /** Lets `handler` answer for the matching files, until `mend`. */
  break(paths: RegExp, handler: Handler): void {
    this.#fault = { paths, handler };
  }

  mend(): void {
    this.#fault = undefined;
  }

  /** Puts up a page on the other site, and returns its address. */
  hostPage(body: string, headers: Record<string, string> = {}): string {
    const path = `/page-${this.#hostPages.size}`;
    const html = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>${body}`;
    this.#hostPages.set(path, { html, headers });
    return `http://localhost:${this.#port}${path}`;
  }

  /** The script tag that defines the element. */
  get script(): string {
    return `<script type="module" src="${this.url}connect-four.js"></script>`;
  }

  /** Takes the site off the network, for service workers as well as pages. */
  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const url = request.url ?? "";
    const page = this.#hostPages.get(url);
    if (page) {
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ...page.headers }).end(page.html);
    } else if (url.startsWith(subPath)) {
      const path = url.slice(subPath.length);
      this.requests.push(path);
      response.on("finish", () => response.statusCode === 200 && this.downloads.push(path));
      request.url = `/${path}`;
      request.headers["accept-encoding"] = "gzip";
      if (this.allowsOtherOrigins) response.setHeader("Access-Control-Allow-Origin", "*");
      const usual: Handler = path.startsWith("relays.json")
        ? () => response.end(JSON.stringify(this.relays))
        : this.#files;
      const handler = this.#fault?.paths.test(path) ? this.#fault.handler : usual;
      gzip(request, response, () => handler(request, response));
    } else {
      response.writeHead(url === "/favicon.ico" ? 204 : 404).end();
    }
  }
}
