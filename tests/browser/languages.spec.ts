// Which language is spoken, and that a change or a failure of it costs nothing.

import type { Page } from "@playwright/test";
import { Game } from "./support/game.ts";
import { installed } from "./support/offline.ts";
import { releaseId, writeNextRelease } from "./support/releases.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

test.use({ locale: "de-AT", expectedErrors: /Failed to load resource|Fetch API cannot load/ });

const catalogues = (requests: string[]) =>
  new Set(requests.flatMap((path) => path.match(/\b\w\w(?=\.txt)/) ?? []));

const isKept = (page: Page, path: string) =>
  page.evaluate(async (url) => !!(await caches.match(url)), `releases/${path}`);

test("the page follows the browser, then the player's choice in every tab, and offline", async ({
  context,
  page,
  site,
  visit,
}) => {
  const game = await visit(twoPeople);
  await expect(page).toHaveTitle("Vier gewinnt");
  await game.play("44");
  const otherTab = await context.newPage();
  await otherTab.goto(`${site.url}?mode=lesson&lesson=rules`);
  const lesson = await new Game(otherTab).ready();
  await expect(lesson.text("Die Regeln")).toBeAttached();

  await page.bringToFront();
  await game.button("Menü").click();
  await game.radio("Français").click();
  await game.button("Reprendre").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(game.element.locator("[role=log]:lang(fr)")).toBeAttached();
  await game.expectMoves("44");
  await expect(lesson.text("Les règles")).toBeAttached();

  await installed(page);
  await expect.poll(() => isKept(page, `${releaseId()}/fr-course.txt`)).toBe(true);
  expect(catalogues(site.requests), "English is kept to fall back on").toEqual(new Set(["de", "fr", "en"]));
  site.stop();
  await otherTab.reload();
  await expect(lesson.text("Les règles")).toBeAttached();
});

test("an embed follows its page, falls back to English, and keeps its language in a new release", async ({
  page,
  site,
  embed,
}, info) => {
  const next = await writeNextRelease(info.outputPath("site"));
  const diagram = '<connect-four mode="diagram" position="4" lang="it"></connect-four>';
  const game = await embed(twoPeopleAttributes, (element) => `<div lang="pt-BR">${element}</div>${diagram}`);
  await game.button("Coluna 4").click();
  await expect(page.locator(".diagram:lang(it)").getByText("Riga 1, colonna 4: Rosso")).toBeAttached();
  expect(catalogues(site.requests)).toEqual(new Set(["pt", "it"]));

  const speak = (lang: string) =>
    page.locator("body > div").evaluate((div, to) => div.setAttribute("lang", to), lang);
  await speak("ja");
  await game.column(4).click();
  await speak("pt");
  await expect(game.button("Coluna 4")).toBeAttached();
  site.break(/es\.txt/, (_, response) => response.writeHead(404).end());
  await speak("es");
  await expect(game.element.locator(".mirror:lang(en)").getByText("could not be downloaded")).toBeAttached();
  site.mend();
  await game.column(5).click();
  await expect(game.button("Columna 5")).toBeAttached();

  site.deploy(next);
  await game.set("lang", "fr");
  await game.button("Colonne 3").click();
  await game.expectMoves("4453");
});

test("a game that cannot start says why in its language", async ({ page, site }) => {
  site.break(/ui\.wasm/, (_, response) => response.writeHead(404).end());
  await page.goto(`${site.url}?lang=es`);
  await expect(page.getByRole("alert")).toHaveText(
    "Conecta 4 no pudo iniciarse: no se pudo descargar ui.wasm.",
  );
});

test("a new release is kept with the languages that were used", async ({ page, site, visit }, info) => {
  const next = await writeNextRelease(info.outputPath("site"));
  await visit();
  await expect.poll(() => isKept(page, `${releaseId()}/de.txt`)).toBe(true);
  site.deploy(next);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => isKept(page, `${releaseId(next)}/de-course.txt`)).toBe(true);
  expect(catalogues(site.requests)).toEqual(new Set(["de", "en"]));
});

test("an iframe follows the browser, and the standalone script its attribute", async ({ page, site }) => {
  const script = `<script src="${site.url}connect-four.standalone.js"></script>`;
  await page.goto(
    site.hostPage(`${script}<iframe src="${site.url}"></iframe><connect-four lang="it"></connect-four>`),
  );
  await expect(new Game(page.frameLocator("iframe")).button("Spielen")).toBeAttached();
  await expect(new Game(page).button("Gioca")).toBeAttached();
});
