// Mends the history after the first reload under the service worker, when the page comes back cross-origin isolated.
// Chromium then forgets the state of every entry, and counts the others as another document's. Only their indexes
// and addresses stay the same.

import { withStorage } from "./web-storage.ts";

const currentIndex = () => globalThis.navigation?.currentEntry?.index ?? 0;
const copyKey = () => `connect-four:entry:${currentIndex()}:${location.href}`;
const abandonedKey = (index: number) => `connect-four:abandoned:${index}`;

/** Whether the page was reloaded or gone back to, as opposed to opened from a link. */
export function isReturnVisit(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" || navigation?.type === "back_forward";
}

/** Call whenever the current entry is written. */
export function keepCopyOfEntry(entry: string): void {
  withStorage("sessionStorage", (storage) => {
    storage.removeItem(abandonedKey(currentIndex()));
    if (!crossOriginIsolated) storage.setItem(copyKey(), entry);
  });
}

export function copyOfEntry(): string {
  return (isReturnVisit() && withStorage("sessionStorage", (storage) => storage.getItem(copyKey()))) || "";
}

export function wouldLoadPage(distance: number): boolean {
  return globalThis.navigation?.entries()[currentIndex() + distance]?.sameDocument === false;
}

/** Marks this many more of the entries before the current one, as places that the player has already gone back past. */
export function abandonEntries(count: number): void {
  withStorage("sessionStorage", (storage) => {
    for (let index = currentIndex() - 1, left = count; index >= 0 && left > 0; index--) {
      if (!storage.getItem(abandonedKey(index))) left--;
      storage.setItem(abandonedKey(index), "yes");
    }
  });
}

/** From now on, Back goes on past each abandoned entry. It does so once, so that Forward is not turned round. */
export function skipAbandonedEntries(): void {
  const skip = () =>
    withStorage("sessionStorage", (storage) => {
      const key = abandonedKey(currentIndex());
      if (!storage.getItem(key)) return;
      storage.removeItem(key);
      history.back();
    });
  if (isReturnVisit()) skip();
  addEventListener("popstate", skip);
}
