// The page's side of the service worker: installs it, and lets a new release take over between games.

import type { ToServiceWorker } from "./messages.ts";

function post(worker: ServiceWorker | null | undefined, message: ToServiceWorker): void {
  worker?.postMessage(message);
}

/** Returns a function to call with each `status` event's `idle` and `language`. The first call registers. */
export function keepOffline(release: string): (idle: boolean, language: string) => void {
  let installed: Promise<ServiceWorkerRegistration | undefined> | undefined;
  let registration: ServiceWorkerRegistration | undefined;
  // English is part of every offline copy.
  let keptLanguage = "en";
  let betweenGames = false;
  const offerTakeOver = () => betweenGames && post(registration?.waiting, { kind: "take-over" });

  async function register(): Promise<ServiceWorkerRegistration> {
    registration = await navigator.serviceWorker.register("sw.js");
    const watchInstall = () => registration?.installing?.addEventListener("statechange", offerTakeOver);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    offerTakeOver();
    post(registration.active, { kind: "tidy", release });
    return navigator.serviceWorker.ready;
  }

  return (idle, language) => {
    betweenGames = idle;
    offerTakeOver();
    // Without a service worker the game plays all the same, online and on the plain worker.
    installed ??= register().catch(() => undefined);
    // Only a change is posted: each message keeps the old service worker busy, and so delays a new one's taking over.
    if (language === keptLanguage) return;
    keptLanguage = language;
    void installed.then((ready) => post(ready?.active, { kind: "keep", language }));
  };
}
