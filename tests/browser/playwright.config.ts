import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/browsers.ts";

export default defineConfig({
  outputDir: "../../build/browser-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // These only bound a failure, so they allow for a busy machine drawing WebGL in software.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 400, height: 560 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: chromiumOptions,
  },
});
