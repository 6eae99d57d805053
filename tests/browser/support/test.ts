// The fixtures of every browser test. A test also fails if the page throws or logs an error.

import { test as base, expect } from "@playwright/test";
import { Game } from "./game.ts";
import { Site } from "./site.ts";

interface Fixtures {
  site: Site;
  /** Opens the game's own page with this query. */
  visit(query?: string): Promise<Game>;
  /** Opens another site's page that holds one element with these attributes, amid `around`. */
  embed(attributes?: string, around?: (element: string) => string): Promise<Game>;
  /** What the browser may log, in a test that breaks something on purpose. */
  expectedErrors: RegExp | undefined;
  noErrors: undefined;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },
  visit: ({ page, site }, use) =>
    use(async (query = "") => {
      await page.goto(query ? `${site.url}?${query}` : site.url);
      return new Game(page).ready();
    }),
  embed: ({ page, site }, use) =>
    use(async (attributes = "", around = (element) => element) => {
      await page.goto(site.hostPage(site.script + around(`<connect-four ${attributes}></connect-four>`)));
      return new Game(page).ready();
    }),
  expectedErrors: [undefined, { option: true }],
  noErrors: [
    async ({ context, expectedErrors }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(undefined);
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

/** A query, or attributes, for a board that two people can play on at once. */
export const twoPeople = "opponent=human&welcome=off";
export const twoPeopleAttributes = 'opponent="human" welcome="off"';
