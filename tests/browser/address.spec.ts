// Links, Share, reloads, Back and Forward.

import { Game } from "./support/game.ts";
import { installed } from "./support/offline.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

test("a link opens on its board, survives a reload, and destroys no saved game", async ({ page, visit }) => {
  const game = await visit(twoPeople);
  await game.play("11");
  await visit("pos=4453");
  expect(await game.moves()).toBe("4453");
  await game.play("2");
  await page.reload();
  expect(await (await game.ready()).moves()).toMatch(/^44532/);
  await visit("pos=1212121");
  expect(await game.result()).toBe("first");
  await visit();
  expect(await game.moves()).toBe("11");
});

test("a link that was played on from offers that game back", async ({ visit }) => {
  const game = await visit("pos=4453&opponent=human");
  await game.play("12");
  await visit("pos=4453&opponent=human");
  await game.button("Continue").click();
  await game.expectMoves("445312");
});

test("Back closes the menu, then the analysis, and only then leaves", async ({ page, site, visit }) => {
  await page.goto(`${site.url}notices.txt`);
  const game = await visit();
  await game.button("Analysis").click();
  await game.play("445");
  await game.button("Menu").click();
  // The page comes back isolated, which is when Chromium forgets what its history held.
  await installed(page);
  await page.reload();
  await expect(game.button("Resume")).toBeVisible();
  await page.goBack();
  await expect(game.button("Best line")).toBeVisible();
  await expect(page).toHaveURL(`${site.url}?pos=445&mode=analysis`);
  await page.goBack();
  await expect(game.button("Play")).toBeVisible();
  await page.goForward();
  await game.expectMoves("445");
  await page.goBack();
  await expect(page).toHaveURL(site.url);
  await page.goBack();
  await expect(page).toHaveURL(/notices/);
});

test("after the first reload, Close loads no page, and Back still leaves in one step", async ({
  page,
  site,
  visit,
}) => {
  await page.goto(`${site.url}notices.txt`);
  const game = await visit();
  await game.button("Analysis").click();
  await game.button("Menu").click();
  await installed(page);
  await page.reload();
  await page.evaluate("self.isSamePage = true");
  await game.button("Resume").click();
  await expect.poll(() => page.evaluate(() => history.state?.connectFour)).toMatch(/^-/);
  await game.button("Close").click();
  await expect(page).toHaveURL(site.url);
  expect(await page.evaluate("self.isSamePage")).toBe(true);
  await page.goBack({ waitUntil: "commit" });
  await expect(page).toHaveURL(/notices/);
});

test("a review's address opens it at the same move in another profile", async ({ page, browser, visit }) => {
  const game = await visit(twoPeople);
  await game.play("1212121");
  await game.button("Review").click();
  await expect(game.text(/\d%/)).toBeAttached();
  await page.keyboard.press("Home");
  await game.button("Next move").click();
  await expect(page).toHaveURL(/move=1/);

  const elsewhere = await browser.newPage();
  await elsewhere.goto(page.url());
  await expect(new Game(elsewhere).text("Move 1: mistake")).toBeAttached();
  await elsewhere.close();
});

test("an embed leaves its host's history and address alone", async ({ page, embed }) => {
  const game = await embed();
  const place = () => page.evaluate(() => [history.length, history.state, location.href]);
  const before = await place();
  await game.button("Analysis").click();
  await game.button("Menu").click();
  expect(await place()).toEqual(before);
});

test("a tap beside a dialog closes it, and one on it does not", async ({ page, visit }) => {
  const game = await visit(twoPeople);
  await game.button("Menu").click();
  await game.element.getByRole("heading", { name: "Menu" }).click({ force: true });
  await expect(game.button("Resume")).toBeVisible();
  await page.mouse.click(4, 4);
  await expect(game.button("Resume")).toBeHidden();
  expect(await game.moves()).toBe("");
});

test("Share offers a link through the sheet, else the clipboard, else a field", async ({
  page,
  context,
  site,
  embed,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await embed(`${twoPeopleAttributes} position="4453"`);
  const link = RegExp(`^${site.url}\\?pos=4453`);

  await page.evaluate("navigator.share = async ({ url }) => { document.title = url; }; undefined");
  await game.button("Share").click();
  await expect(page).toHaveTitle(link);

  await page.evaluate("navigator.share = undefined");
  await game.button("Share").click();
  await expect(game.text("Link copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(link);

  await page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); undefined");
  await game.button("Share").click();
  const field = game.element.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(link);
  const selected = (input: HTMLInputElement) =>
    input.value.slice(input.selectionStart ?? 0, input.selectionEnd ?? 0);
  expect(await field.evaluate(selected)).toMatch(link);
});

test("the field takes a pasted position, and names what is wrong with a bad one", async ({ page, visit }) => {
  const game = await visit("mode=analysis");
  await game.button("Open a position").click();
  await page.keyboard.type("448\n");
  await expect(game.text("move 3: there is no column 8")).toBeVisible();
  const field = game.element.getByRole("textbox");
  await field.fill("<b>".repeat(350_000));
  await page.keyboard.press("Enter");
  await expect(game.text(/long/)).toBeVisible();
  await field.fill("D1 d2 E1 c1");
  await page.keyboard.press("Enter");
  await game.expectMoves("4453");
});
