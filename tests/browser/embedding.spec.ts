// The three ways to embed, with the snippets as docs/embedding.md prints them.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { snippet } from "./support/docs.ts";
import { Game } from "./support/game.ts";
import { releaseId } from "./support/releases.ts";
import { dist, isolationHeaders } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

const standalone = join(dist, "connect-four.standalone.js");

async function playsOnThePlainWorker(game: Game): Promise<void> {
  await game.ready();
  await game.button("Play").click();
  await game.column(4).click();
  await game.expectMoves(/^4\d$/);
  expect(await game.analyze("226744515337")).toEqual([-1, 0, -1, 7, 6, -2, 0]);
  expect(await game.engine()).toBe("worker");
}

test("the element, under the documented policy", async ({ page, site }) => {
  const [name = "", policy = ""] = snippet("Content-Security-Policy", site.url).split(": ");
  await page.goto(site.hostPage(snippet("The element", site.url), { [name]: policy }));
  await playsOnThePlainWorker(new Game(page));
});

test("the example of events", async ({ page, site }) => {
  await page.goto(site.hostPage(snippet("Events", site.url)));
  await expect(page.locator("output")).toHaveText(/^(-?\d+ ){6}-?\d+$/);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`an iframe ${sandbox}`, async ({ page, site }) => {
    const frame = snippet("An iframe", site.url).replace("<iframe", `<iframe ${sandbox}`);
    const policy = {
      "Content-Security-Policy": `script-src 'none'; connect-src 'none'; frame-src ${site.url}`,
    };
    await page.goto(site.hostPage(`<input autofocus>${frame}`, policy));
    const game = await new Game(page.frameLocator("iframe")).ready();
    await expect(page.locator("input")).toBeFocused();
    await playsOnThePlainWorker(game);
    expect(site.requests).not.toContain("sw.js");
    await expect(game.element).not.toHaveAttribute("storage-key");
  });
}

test("the standalone script, from file://", async ({ page }, info) => {
  copyFileSync(standalone, info.outputPath("connect-four.standalone.js"));
  writeFileSync(info.outputPath("page.html"), snippet("One script"));
  await page.goto(pathToFileURL(info.outputPath("page.html")).href);
  const game = await new Game(page).ready();
  const siteUrl = process.env.CONNECT4_SITE_URL;
  await expect(game.radio("Friend online")).toHaveCount(siteUrl ? 1 : 0);
  await playsOnThePlainWorker(game);
  await page.evaluate(
    "navigator.share = async (data) => { document.title = data.url ?? data.text; }; undefined",
  );
  await game.button("Share").click();
  await expect(page).toHaveTitle(siteUrl ? RegExp(`^${siteUrl}`) : await game.moves());
  await game.button("Embed").click();
  await expect(game.element.getByRole("textbox", { name: "Snippet" })).toHaveValue(
    /<connect-four position="4/,
  );
});

test("the standalone script, pasted into a page", async ({ page, site }) => {
  const policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
  const body = `<script>${readFileSync(standalone, "ascii")}</script><connect-four></connect-four>`;
  await page.goto(site.hostPage(body, { "Content-Security-Policy": policy }));
  await playsOnThePlainWorker(new Game(page));
  expect(site.requests).toEqual([]);
});

test.describe("the script in two parts", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("plays from file://", async ({ page }, info) => {
    for (const name of ["connect-four.start.js", "connect-four.rest.js"])
      copyFileSync(join(dist, name), info.outputPath(name));
    writeFileSync(info.outputPath("page.html"), snippet("Two scripts"));
    await page.goto(pathToFileURL(info.outputPath("page.html")).href);
    await playsOnThePlainWorker(new Game(page));
  });

  test("plays Easy without the second, says when that is missing or stale, and tries again", async ({
    page,
    site,
  }) => {
    const policy = "default-src 'none'; script-src 'nonce-4453' 'wasm-unsafe-eval'; worker-src blob:";
    const body = snippet("Two scripts").replace('src="', `nonce="4453" src="${site.url}`);
    site.break(/rest\.js/, (_, response) => response.writeHead(404).end());
    await page.goto(
      site.hostPage(body.replace('"medium"', '"easy" welcome="off"'), {
        "Content-Security-Policy": policy,
      }),
    );
    const game = await new Game(page).ready();
    await game.column(4).click();
    await game.expectMoves(/^4\d$/);
    await expect(game.analyze("4")).rejects.toThrow("could not be downloaded");

    const stale = readFileSync(join(dist, "connect-four.rest.js"), "ascii").replace(releaseId(), "another");
    site.break(/rest\.js/, (_, response) => response.end(stale));
    await game.button("Menu").click();
    await expect(game.text("could not be downloaded")).toBeVisible();
    site.mend();
    await game.button("Menu").click();
    await expect(game.button("Puzzles")).toBeVisible();
  });
});

test.describe("a policy that forbids something is named", () => {
  test.use({ expectedErrors: /Content Security Policy/ });
  const policies = {
    "'wasm-unsafe-eval'": "script-src *",
    "connect-src": "connect-src 'none'",
    "worker-src": "worker-src 'none'",
  };
  for (const [directive, policy] of Object.entries(policies)) {
    test(directive, async ({ page, site }) => {
      const body = `${site.script}<connect-four side="second" welcome="off"></connect-four>`;
      await page.goto(site.hostPage(body, { "Content-Security-Policy": policy }));
      await expect(new Game(page).text(directive)).toBeVisible();
    });
  }
});

test("embed.html shows the chosen game, and its snippet works", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 1000, height: 700 });
  for (const form of ["element", "iframe"]) {
    const gameIn = () => new Game(form === "iframe" ? page.frameLocator("iframe") : page).ready();
    await page.goto(`${site.url}embed.html`);
    await page.getByRole("combobox", { name: "Form" }).selectOption(form);
    await page.getByRole("combobox", { name: "Opponent" }).selectOption("Human");
    await page.getByRole("combobox", { name: "Welcome" }).selectOption("Off");
    await page.getByLabel("Starting moves").fill("4489");
    await expect(page.locator("output")).toContainText("there is no column 8");
    await expect(page.getByRole("button", { name: "Copy the snippet" })).toBeDisabled();
    await page.getByLabel("Starting moves").fill("4453");
    await page.getByLabel("Storage key").fill('"><b>bold');
    await (await new Game(page).ready()).expectMoves("4453");

    await page.getByRole("button", { name: "Copy the snippet" }).click();
    await expect(page.getByText("Copied.")).toBeVisible();
    await page.goto(site.hostPage(await page.evaluate(() => navigator.clipboard.readText())));
    await (await gameIn()).expectMoves("4453");
    await expect(page.locator("b")).toHaveCount(0);
  }
});

test("embed.html offers each file that a snippet needs beside the page", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html`);
  for (const [form, parts] of Object.entries({ start: ["start", "rest"], standalone: ["standalone"] })) {
    await page.getByRole("combobox", { name: "Form" }).selectOption(form);
    await expect(page.getByRole("textbox", { name: "Snippet" })).toHaveValue(
      RegExp(`src="connect-four.${form}.js"`),
    );
    await expect(page.locator("a[download]:visible")).toHaveText(
      parts.map((part) => `connect-four.${part}.js`),
    );
  }
});

test("embed.html's snippet gives the visitor the side that the form names", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?position=445&welcome=off&opponent=300&onclick=x`);
  await page.getByRole("combobox", { name: "The visitor plays" }).selectOption("First");
  const text = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  expect(text).toContain('<connect-four position="445" opponent="300" side="first" welcome="off">');
  await page.goto(site.hostPage(text));
  await (await new Game(page).ready()).expectMoves(/^445\d$/);
});

test.describe("headers", () => {
  test.use({ expectedErrors: /Blocked opening|Refused to display|CORS|ERR_FAILED/ });

  test("the element needs its site to allow other origins, and an iframe does not", async ({
    page,
    site,
  }) => {
    site.allowsOtherOrigins = false;
    await page.goto(site.hostPage(snippet("An iframe", site.url) + snippet("The element", site.url)));
    await new Game(page.frameLocator("iframe")).ready();
    await expect(page.getByRole("link", { name: "Play Connect Four" })).toBeVisible();

    await page.goto(site.hostPage(snippet("An iframe", site.url).replace(" ", ' sandbox="allow-scripts" ')));
    await expect(new Game(page.frameLocator("iframe")).text("could not be downloaded")).toBeVisible();
  });

  test("X-Frame-Options shuts an iframe out, and a sandbox keeps its links shut", async ({ page, site }) => {
    const frame = snippet("An iframe", site.url);
    const logged = (words: RegExp) => page.waitForEvent("console", (message) => words.test(message.text()));
    await page.goto(site.hostPage(frame.replace(" ", ' sandbox="allow-scripts" ')));
    const game = await new Game(page.frameLocator("iframe")).ready();
    await game.button("Options").click();
    await Promise.all([logged(/Blocked opening/), game.element.getByRole("link").first().click()]);

    site.break(/^\?/, (_, response) => response.writeHead(200, { "X-Frame-Options": "deny" }).end("<p>"));
    await Promise.all([
      logged(/Refused to display/),
      page.goto(site.hostPage(frame.replace("medium", "easy"))),
    ]);
  });

  test("an isolated host page gives the element threads", async ({ page, site }) => {
    await page.goto(site.hostPage(snippet("The element", site.url), isolationHeaders));
    const game = await new Game(page).ready();
    await game.analyze("226744515337");
    expect(await game.engine()).toBe("threads");
  });
});
