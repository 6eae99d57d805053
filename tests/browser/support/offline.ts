// Waits on the service worker.

import type { Page } from "@playwright/test";

export async function installed(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated", null, {
    polling: 25,
  });
}
