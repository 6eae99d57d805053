// sw.js: keeps one whole release for offline play, and adds the headers that allow threads.

import { id } from "connect-four:build";
import { files, pageHash, translations, version } from "connect-four:offline";
import type { ToServiceWorker } from "../messages.ts";

declare const self: ServiceWorkerGlobalScope;

const root = new URL(self.registration.scope);
const pageUrl = new URL("index.html", root).href;
// Every project of a GitHub account shares one origin, and so one set of caches.
const prefix = `connect-four ${root.pathname} `;
const cacheName = prefix + version;
const kept = new Set([pageUrl, ...Object.keys(files).map((path) => new URL(path, root).href)]);

/** All or nothing: the hashes fail the install if the site is in the middle of a deploy. */
async function keep(hashes: Record<string, string>): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(
    Object.entries(hashes).map(([path, integrity]) => new Request(path, { integrity, cache: "no-cache" })),
  );
}

const isPage = (url: URL) => [root.href, pageUrl].includes(url.origin + url.pathname);

/** Asks at the address that an open window came from, which the browser has in its cache and need not download again. */
async function fetchPage(): Promise<Response> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const url = windows.map(({ url }) => new URL(url)).find(isPage) ?? pageUrl;
  return fetch(url, { integrity: pageHash, cache: "no-cache" });
}

async function keepLanguage(language: string): Promise<void> {
  const hashes = translations[language] ?? {};
  const [path] = Object.keys(hashes);
  if (path && !(await caches.match(path, { cacheName, ignoreVary: true }))) await keep(hashes);
}

async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix));
}

/** Keeps this release, in English and in each language that an older release has kept. */
async function install(): Promise<void> {
  const hashes = { ...files };
  for (const name of await ownCaches()) {
    for (const { url } of await (await caches.open(name)).keys())
      Object.assign(hashes, translations[url.match(/(\w+)\.txt$/)?.[1] ?? ""]);
  }
  const page = await fetchPage();
  await keep(hashes);
  await (await caches.open(cacheName)).put(pageUrl, page);
}

/** Older releases are kept for as long as another window may be playing one. */
async function tidy(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  const names = await ownCaches();
  await Promise.all(names.slice(0, Math.max(names.indexOf(cacheName), 0)).map((name) => caches.delete(name)));
}

async function respond(request: Request, url: string): Promise<Response> {
  // A file in a release's folder is the same in whichever cache it is found.
  const copy = await caches.match(url, {
    cacheName: kept.has(url) ? cacheName : undefined,
    ignoreVary: true,
  });
  if (!copy) return fetch(request);
  // A server that forbids copies, as the local one does, is asked first, so that a rebuild shows at once.
  if (!copy.headers.get("Cache-Control")?.includes("no-store")) return copy;
  const fresh = await fetch(request).catch(() => undefined);
  return fresh?.ok ? fresh : copy;
}

function isolate(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set("Cross-Origin-Opener-Policy", "same-origin");
  headers.set("Cross-Origin-Embedder-Policy", "require-corp");
  headers.set("Cross-Origin-Resource-Policy", "cross-origin");
  // This one isolates a frame inside a page that is not isolated itself.
  headers.set("Document-Isolation-Policy", "isolate-and-require-corp");
  return new Response(response.body, { headers });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  const message: ToServiceWorker = event.data;
  if (message.kind === "take-over") event.waitUntil(self.skipWaiting());
  else if (message.kind === "keep") event.waitUntil(keepLanguage(message.language));
  else if (message.release === id) event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const url = origin + pathname;
  if (request.method !== "GET") return;
  if (isPage(new URL(url))) event.respondWith(respond(request, pageUrl).then(isolate));
  else if (kept.has(url) || url.startsWith(`${root}releases/`)) event.respondWith(respond(request, url));
});
