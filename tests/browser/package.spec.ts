// The npm package, installed outside the checkout.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { createServer } from "vite";
import { snippet } from "./support/docs.ts";
import { Game } from "./support/game.ts";
import { installed } from "./support/offline.ts";
import { releaseId, runningRelease, writeNextRelease } from "./support/releases.ts";
import { repository, type Site } from "./support/site.ts";
import { test as base, expect } from "./support/test.ts";

const name = "@connect4/connect-four";
const run = (cwd: string, command: string, ...args: string[]) => promisify(execFile)(command, args, { cwd });
const tool = (program: string) => join(repository, "node_modules/.bin", program);

const test = base.extend<{ app: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  app: async ({}, use) => {
    const app = mkdtempSync(join(tmpdir(), "connect-four-"));
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    await use(app);
    rmSync(app, { recursive: true });
  },
});

async function installTarball(app: string): Promise<void> {
  const { stdout } = await run(repository, "npm", "pack", "--ignore-scripts", "--pack-destination", app);
  await run(app, "npm", "install", "--prefer-offline", `./${stdout.trim()}`);
}

async function whileServing(app: string, use: (url: string) => Promise<void>): Promise<void> {
  // In a group of its own, so that the server ends with npx.
  const server = spawn("npx", ["--no", "connect-four"], { cwd: app, detached: true });
  try {
    const [line] = await once(server.stdout, "data");
    await use(`${line}`.match(/http:\/\/127\.0\.0\.1:\S+/)?.[0] ?? "");
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
}

async function expectGame(page: Page, url: string, engine: string): Promise<void> {
  await page.goto(url);
  const game = await new Game(page).ready();
  expect(await game.analyze("226744515337")).toEqual([-1, 0, -1, 7, 6, -2, 0]);
  expect(await game.engine()).toBe(engine);
}

async function expectPackageToWork(app: string, page: Page, site: Site): Promise<void> {
  writeFileSync(
    join(app, "index.html"),
    '<link rel="icon" href="data:,"><connect-four></connect-four><script type="module" src="main.ts"></script>',
  );
  writeFileSync(
    join(app, "main.ts"),
    `import "${name}";
    const game = document.querySelector("connect-four");
    game?.addEventListener("gameover", ({ detail }) => game.play(detail.moves.length));`,
  );
  await run(app, tool("tsc"), "--strict", "--noEmit", "--module", "preserve", "main.ts");
  await run(app, tool("vite"), "build", "--base", "./");
  // A server that renders pages imports it too.
  await run(app, "node", "--input-type=module", "--eval", `import "${name}"`);
  site.deploy(join(app, "dist"));
  await expectGame(page, site.url, "worker");
  await whileServing(app, (url) => expectGame(page, url, "threads"));

  const vite = await createServer({ root: app, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  try {
    await expectGame(page, (await vite.listen()).resolvedUrls?.local[0] ?? "", "worker");
  } finally {
    await vite.close();
  }
}

test("from its tarball, it serves the game and works with Vite", async ({ app, page, site }) => {
  await installTarball(app);
  await expectPackageToWork(app, page, site);
});

test("from a git URL, it does the same", async ({ app, page, site }) => {
  test.skip(
    !process.env.CONNECT4_SLOW_TESTS,
    "It installs a toolchain and compiles: set CONNECT4_SLOW_TESTS=1",
  );
  test.setTimeout(30 * 60_000);
  const [install = ""] = snippet("From npm").split("\n");
  await run(
    app,
    "sh",
    "-c",
    install.replace("https://github.com/OWNER/REPO.git", pathToFileURL(repository).href),
  );
  await expectPackageToWork(app, page, site);
});

test("the local server never shows a stale build", async ({ app, page }, info) => {
  await installTarball(app);
  const next = await writeNextRelease(info.outputPath("site"));
  await whileServing(app, async (url) => {
    await page.goto(url);
    await installed(page);
    cpSync(next, join(app, "node_modules", name, "dist"), { recursive: true });
    await page.reload();
    await expect.poll(() => runningRelease(page)).toBe(releaseId(next));
    await new Game(page).ready();
  });
});
