// Auto, the rating and the ladder.

import { expect, test } from "./support/test.ts";

test("one tap plays Auto, and a win raises the rating and leads on up the ladder @slow", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 390, height: 760 });
  const game = await visit("seed=1");
  await expect(game.radio("Auto")).toBeChecked();
  await game.button("Play").click();
  await game.playOut(game.best);
  await expect(game.text(/Rating \d+, up \d+\. Next, beat \w+\./)).toBeVisible();

  await game.button("Next opponent").click();
  await game.playOut(game.best);
  await game.button("Rematch").click();
  await game.expectMoves(/^\d$/);

  await page.reload();
  await game.button("Menu").click();
  await game.button("Results").click();
  for (const words of ["Streak 2", "Beaten: 1 of 10", "Your rating over 2 games"])
    await expect(game.text(words)).toBeAttached();
  await game.button("Opponents").click();
  await expect(game.button(/, beaten$/)).toHaveCount(1);
  await game.button(/^Play Pip/).click();
  await expect(game.text(/^Computer, Pip/)).toBeAttached();
});
