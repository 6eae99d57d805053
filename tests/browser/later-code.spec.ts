// The interface comes in two parts. The game plays on the first, and everything else waits for the later one.

import { Game } from "./support/game.ts";
import { releaseFile, releaseId, writeNextRelease } from "./support/releases.ts";
import type { Site } from "./support/site.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

const laterPart = /ui-later\.wasm/;
const requestsFor = (site: Site) => site.requests.filter((path) => laterPart.test(path));

/** Keeps the later part coming, too slowly to end and too steadily to be given up, until it is released. */
function withhold(site: Site): () => void {
  const file = releaseFile("ui-later.wasm");
  const { promise, resolve } = Promise.withResolvers<void>();
  site.break(laterPart, (_, response) => {
    let sent = 0;
    const trickle = setInterval(() => {
      response.write(file.subarray(sent, ++sent));
      (response as unknown as { flush(): void }).flush();
    }, 1000);
    response.on("close", () => clearInterval(trickle));
    void promise.then(() => {
      clearInterval(trickle);
      response.end(file.subarray(sent));
    });
  });
  return resolve;
}

function refuse(site: Site): void {
  site.break(laterPart, (_, response) => response.writeHead(503).end());
}

test.beforeEach(({ page }) => page.addInitScript("delete Navigator.prototype.serviceWorker"));

test("a whole game plays without the later part", async ({ page, site, visit }) => {
  withhold(site);
  const game = await visit();
  await game.radio("Medium").click();
  await game.button("Play").click();
  await game.column(4).click();
  await game.awaitTurn(2);
  await game.button("Undo").click();
  await game.expectMoves("");
  await game.playOut();
  await game.button("Rematch").click();
  await game.expectMoves(/^\d?$/);

  await page.goto(`${site.url}?pos=4453&opponent=human`);
  await (await game.ready()).play("1");
  await game.expectMoves("44531");
});

test("a press on Menu waits for it, and then opens the menu", async ({ page, site, visit }) => {
  const release = withhold(site);
  const game = await visit(twoPeople);
  await expect.poll(() => requestsFor(site), "it is fetched unasked").toHaveLength(1);
  await game.button("Menu").click();
  await expect(game.text("Loading…")).toBeVisible();
  await expect(game.button("Puzzles")).toHaveCount(0);
  release();
  await expect(game.button("Puzzles")).toBeVisible();
  expect(requestsFor(site)).toHaveLength(1);
  await page.goBack();
  await expect(game.button("Puzzles")).toHaveCount(0);
});

for (const query of ["mode=analysis&pos=445", "pos=d1+d2+e1&opponent=human"]) {
  test(`?${query} shows nothing else first`, async ({ page, site }) => {
    const release = withhold(site);
    await page.goto(`${site.url}?${query}`);
    const game = new Game(page);
    await expect.poll(() => requestsFor(site)).toHaveLength(1);
    await expect(game.text("Loading Connect Four…")).toBeVisible();
    release();
    expect(await (await game.ready()).moves()).toBe("445");
  });
}

test.describe("when its download fails", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  test("a press says so, and the next one tries again", async ({ site, visit }) => {
    refuse(site);
    const game = await visit(twoPeople);
    await game.button("Menu").click();
    await expect(game.text(/could not be downloaded/)).toBeVisible();
    await game.play("4");
    site.mend();
    await game.button("Menu").click();
    await expect(game.button("Puzzles")).toBeVisible();
  });

  test("a link to a later screen offers a retry", async ({ page, site }) => {
    refuse(site);
    await page.goto(`${site.url}?mode=analysis&pos=445`);
    const game = new Game(page);
    await expect(game.element.getByRole("alert")).toContainText("ui-later.wasm could not be downloaded");
    site.mend();
    await game.button("Retry").click();
    await game.expectMoves("445");
  });

  test("because of a deploy, the new release carries out the press", async ({ site, embed }, info) => {
    const next = await writeNextRelease(info.outputPath("site"));
    refuse(site);
    const game = await embed(twoPeopleAttributes);
    await game.play("445");
    await game.button("Menu").click();
    await expect(game.text(/could not be downloaded/)).toBeVisible();
    site.mend();
    site.deploy(next);
    await game.button("Menu").click();
    await expect(game.button("Puzzles")).toBeVisible();
    expect(site.requests).toContain(`releases/${releaseId(next)}/ui-later.wasm`);
    expect(await game.moves()).toBe("445");
  });

  test("because of a deploy, the new release opens the link", async ({ page, site }, info) => {
    const next = await writeNextRelease(info.outputPath("site"));
    site.break(laterPart, (_, response) => {
      site.mend();
      site.deploy(next);
      response.writeHead(404).end();
    });
    await page.goto(`${site.url}?mode=analysis&pos=445`);
    expect(await (await new Game(page).ready()).moves()).toBe("445");
    expect(site.requests).toContain(`releases/${releaseId(next)}/ui-later.wasm`);
  });
});
