// The picture: sharp at any size, drawn only when it changes, and not needed to play.

import { atRest, watchActivity } from "./support/activity.ts";
import { Game } from "./support/game.ts";
import { expect, test, twoPeople, twoPeopleAttributes } from "./support/test.ts";

test("a change of pixel ratio keeps the layout, and the picture sharp", async ({ page, visit }) => {
  const game = await visit(twoPeople);
  const session = await page.context().newCDPSession(page);
  const layout = await game.cell(1).boundingBox();
  for (const [i, deviceScaleFactor] of [1.5, 2, 3, 1].entries()) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 400,
      height: 560,
      deviceScaleFactor,
      mobile: false,
    });
    await game.column(i + 1).click();
    await expect(game.element.locator("canvas")).toHaveJSProperty("width", 400 * deviceScaleFactor);
    expect(await game.cell(1).boundingBox()).toEqual(layout);
  }
  expect(await game.moves()).toBe("1234");
  await game.expectRedDisc(3);
});

test("a container that is hidden at first, or resized alone, has round discs", async ({ page, site }) => {
  await page.setViewportSize({ width: 700, height: 560 });
  await page.goto(
    site.hostPage(`${site.script}<div hidden><connect-four ${twoPeopleAttributes}></connect-four></div>`),
  );
  const game = new Game(page);
  for (const [column, size] of ["width: 330px; height: 520px", "width: 660px; height: 330px"].entries()) {
    await page
      .locator("body > div")
      .evaluate((box: HTMLElement, css) => Object.assign(box, { hidden: false, style: css }), size);
    await game.column(column + 1).click();
    await game.play("7");
    await game.expectRedDisc(column + 1);
  }
  expect(await game.moves()).toBe("1727");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("an idle game has no frames and no timers", async ({ page, visit }) => {
    const activity = await watchActivity(page);
    const game = await visit();
    await game.element
      .getByRole("radiogroup", { name: "Timers" })
      .getByRole("radio", { name: "Off" })
      .click();
    await game.button("Play").click();
    await game.column(4).click();
    await game.expectMoves(/^4\d$/);
    await expect.poll(activity).toMatchObject(atRest);
  });

  test("a running clock draws one frame a second", async ({ page, visit }) => {
    const activity = await watchActivity(page);
    const game = await visit(twoPeople);
    await game.play("4");
    const clock = game.text(/Player 2, /);
    const sample = async (pastSeconds: number) => {
      const seconds = async () => Number((await clock.textContent())?.slice(-2));
      await expect.poll(seconds).toBeGreaterThan(pastSeconds);
      return { frames: (await activity()).frames, seconds: await seconds() };
    };
    const first = await sample(1);
    const last = await sample(first.seconds + 1);
    expect(last.frames - first.frames).toBeLessThanOrEqual(last.seconds - first.seconds + 2);
  });

  test("the demo rests off screen and in a hidden tab", async ({ page, embed }) => {
    const activity = await watchActivity(page);
    await embed("", (element) => `${element}<div style="height: 3000px"></div>`);
    await page.evaluate(() => scrollTo(0, 2000));
    await expect.poll(activity).toMatchObject(atRest);
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(activity).not.toMatchObject(atRest);

    // A headless browser never hides a tab, so it is only said to.
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect.poll(activity).toMatchObject(atRest);
  });

  test("a key skips the win's animation", async ({ page, visit }) => {
    const game = await visit(twoPeople);
    await page.evaluate(() => {
      const now = performance.now();
      performance.now = () => now;
    });
    await game.play("1212121");
    await expect(game.button("Rematch")).toHaveCount(0);
    await page.keyboard.press("x");
    await expect(game.button("Rematch")).toBeFocused();
  });
});

test("a lost context leaves plain controls, and a restored one the same picture", async ({ visit }) => {
  const game = await visit(twoPeople);
  await game.play("4");
  const control = await game.element
    .locator("canvas")
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
    );
  await control.evaluate((context) => context?.loseContext());
  await expect(game.element.locator(".plain")).toBeVisible();
  await game.play("53");
  await control.evaluate((context) => context?.restoreContext());
  await game.expectRedDisc(4);
  await game.expectRedDisc(3);
});

for (const cause of ["no WebGL", "forced colours"]) {
  test(`with ${cause}, the mirror shows itself and the game can be finished`, async ({ page, visit }) => {
    if (cause === "no WebGL") await page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
    else await page.emulateMedia({ forcedColors: "active" });
    const game = await visit("opponent=medium");
    await expect(game.button("Play")).toHaveText("Play");
    await expect(game.button("Play")).toHaveCSS("color", "rgb(0, 0, 0)");
    await game.button("Play").click();
    await game.playOut();
    await expect(game.cell(1)).toHaveAttribute("data-label", /R/);
    await expect(game.text("Computer wins")).toHaveCSS("color", "rgb(0, 0, 0)");
  });
}

test("a browser with no alternative text in `content` still labels plain radio groups", async ({
  page,
  visit,
}) => {
  // To such a browser the slash is a syntax error, as this is to any.
  await page.addInitScript(() => {
    const { replaceSync } = CSSStyleSheet.prototype;
    CSSStyleSheet.prototype.replaceSync = function (css) {
      replaceSync.call(this, css.replaceAll(/\/ ?""/g, '% ""'));
    };
  });
  await page.emulateMedia({ forcedColors: "active" });
  const group = (await visit()).element.getByRole("radiogroup", { name: "Opponent" });
  expect(await group.evaluate((row) => getComputedStyle(row, "::before").content)).toBe('"Opponent"');
});

test.describe("at 3840 by 2160 and a ratio of 3", () => {
  test.use({ viewport: { width: 3840, height: 2160 }, deviceScaleFactor: 3 });

  test("the browser grants the whole buffer", async ({ page, visit }) => {
    // In software, a frame of this size takes seconds.
    await page.addInitScript("WebGL2RenderingContext.prototype.drawElements = () => {}");
    const game = await visit(twoPeople);
    const [asked, granted] = await game.element.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
      const gl = canvas.getContext("webgl2");
      return [`${canvas.width}x${canvas.height}`, `${gl?.drawingBufferWidth}x${gl?.drawingBufferHeight}`];
    });
    expect(granted).toBe(asked);
  });
});
