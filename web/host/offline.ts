// The page's side of the service worker: installs it, and lets a new release take over between games.

import type { ToServiceWorker } from "./messages.ts";

function post(worker: ServiceWorker | null | undefined, message: ToServiceWorker): void {
  worker?.postMessage(message);
}

/** Returns a function to call whenever the game comes to rest or leaves it. The first call registers. */
export function keepOffline(release: string): (idle: boolean) => void {
  let asked = false;
  let registration: ServiceWorkerRegistration | undefined;
  let betweenGames = false;
  const offerTakeOver = () => betweenGames && post(registration?.waiting, { kind: "take-over" });

  async function register(): Promise<void> {
    registration = await navigator.serviceWorker.register("sw.js");
    const watchInstall = () => registration?.installing?.addEventListener("statechange", offerTakeOver);
    registration.addEventListener("updatefound", watchInstall);
    watchInstall();
    offerTakeOver();
    post(registration.active, { kind: "tidy", release });
  }

  return (idle) => {
    betweenGames = idle;
    // Without a service worker the game plays all the same, online and on the plain worker.
    if (!asked) register().catch(() => {});
    asked = true;
    offerTakeOver();
  };
}
