// The element's attributes, members and events.

import { Picture } from "./support/picture.ts";
import { expect, test, twoPeopleAttributes } from "./support/test.ts";

test("members and events follow a game", async ({ embed }) => {
  const game = await embed(twoPeopleAttributes);
  const [moves, endings] = [await game.record("move"), await game.record("gameover")];
  expect([await game.moves(), await game.result(), await game.engine()]).toEqual(["", null, null]);
  const refused = await game.call((element) => [0, 8, 1.5, Number.NaN].map((column) => element.play(column)));
  expect(refused).toEqual([false, false, false, false]);

  await game.play("11223");
  await game.call((element) => element.undo());
  expect(await game.moves()).toBe("1122");
  await game.play("44553");
  expect(await game.result()).toBe("first");
  expect(await game.call((element) => element.play(7))).toBe(false);
  expect((await moves()).at(-1)).toMatchObject({ column: 3, side: "first", moves: "112244553" });
  expect(await endings()).toMatchObject([{ result: "first", moves: "112244553" }]);

  await game.call((element) => element.newGame());
  expect([await game.moves(), await game.result()]).toEqual(["", null]);
});

test("a listener may play the next move", async ({ embed }) => {
  const game = await embed(twoPeopleAttributes);
  const moves = await game.record("move");
  await game.call((element) =>
    element.addEventListener("move", ({ detail }) => element.play(3 - detail.column)),
  );
  await game.play("1");
  expect((await moves()).map((move) => (move as { moves: string }).moves.length)).toEqual([
    1, 2, 3, 4, 5, 6, 7,
  ]);
  expect(await game.result()).toBe("first");
});

test("play is refused on the computer's turn", async ({ embed }) => {
  const game = await embed('welcome="off"');
  expect(await game.call((element) => [element.play(4), element.play(4)])).toEqual([true, false]);
});

test("a win on the last cell is no draw", async ({ embed }) => {
  const game = await embed(twoPeopleAttributes);
  await game.play("211131416572345677654327654322345677654321");
  expect(await game.result()).toBe("second");
});

test("a changed attribute takes effect", async ({ page, embed }) => {
  const game = await embed('theme="day"');
  await game.set("welcome", "off");
  await expect(game.column(4)).toBeVisible();
  await game.set("opponent", "human");
  await game.set("position", "4453");
  await game.expectMoves("4453");

  const brightness = async () =>
    (await (await Picture.of(page)).colorIn(game.element, 0.01)).reduce((a, b) => a + b);
  const day = await brightness();
  await game.set("theme", "night");
  await expect.poll(brightness).toBeLessThan(day);

  await game.set("position", "");
  await game.set("opponent", "basic");
  await game.set("side", "second");
  await game.expectMoves("4");
  await game.set("mode", "puzzle");
  await expect(game.text(/to (win in|defend)/)).toBeVisible();
});

test("a bad attribute gives an event and a message, and changes nothing", async ({ embed }) => {
  const game = await embed(`${twoPeopleAttributes} position="44"`);
  const errors = await game.record("error");
  const cases = [
    ["opponent", "grandmaster", "opponent must be"],
    ["position", "4444444", "move 7: column 4 is full"],
    ["position", "12121212", "the game ended at move 7"],
    ["position", "448", "move 3: there is no column 8"],
    ["position", "33011", "count from 1"],
    ["position", "4".repeat(1 << 20), "long"],
    ["position", "<img src=x onerror=alert(1)>", "position"],
  ] as const;
  for (const [name, value, cause] of cases) {
    await game.set(name, value);
    expect((await errors()).at(-1)).toMatchObject({ message: expect.stringContaining(cause) });
    await expect(game.text(cause)).toBeVisible();
    expect(await game.moves()).toBe("44");
  }
  expect(await errors()).toHaveLength(cases.length);
  await expect(game.element.locator("img")).toHaveCount(0);
});

test("every spelling of a position is the same board", async ({ embed }) => {
  const game = await embed(twoPeopleAttributes);
  const spellings = [
    " 4453 ",
    "4 4 5 3",
    "4,4,5,3",
    "[4, 4, 5, 3]",
    "ddec",
    "D1 d2 E1 c1",
    "https://a.example/?pos=4453",
  ];
  for (const spelling of [...spellings, "4453 18"]) {
    await game.set("position", "");
    await game.set("position", spelling);
    expect(await game.moves(), spelling).toBe("4453");
  }
  await expect(game.analyze("448")).rejects.toThrow("move 3: there is no column 8");
  expect(await game.call((element) => element.analyze())).toEqual(await game.analyze("ddec"));
});

test("it has a sensible size with no CSS, and follows its box", async ({ page, embed }) => {
  await page.setViewportSize({ width: 900, height: 800 });
  const game = await embed("", (element) => `<div id="box">${element}</div>`);
  expect(await game.element.boundingBox()).toMatchObject({ width: 884, height: 640 });
  await page.locator("#box").evaluate((box) => box.setAttribute("style", "width: 500px; height: 330px"));
  expect(await game.element.boundingBox()).toMatchObject({ width: 500, height: 330 });
  await expect(game.element.locator("canvas")).toHaveJSProperty("height", 330);
  await game.call((element) => element.setAttribute("style", "width: 340px; height: 700px"));
  await expect(game.element.locator("canvas")).toHaveJSProperty("height", 700);
});

test("sound is off until it is turned on", async ({ page, embed }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.title = "sounded";
      start.call(this, when);
    };
  });
  const game = await embed(twoPeopleAttributes);
  await game.column(4).click();
  await game.expectMoves("4");
  expect(await page.title()).toBe("Host");
  await game.set("sound", "on");
  await game.play("3");
  await expect(page).toHaveTitle("sounded");
});

test("a position gives the visitor the move, a result stands, and a new analysis is one", async ({
  embed,
}) => {
  const game = await embed('position="445"');
  const statuses = await game.record("status");
  await game.button("Play").click();
  await expect(game.text("Your turn")).toBeAttached();
  expect(await game.moves()).toBe("445");
  await game.play("1");
  expect(await statuses()).toEqual([
    {
      idle: false,
      title: "Connect Four",
      language: "en",
      colors: expect.objectContaining({ ink: expect.any(String) }),
    },
  ]);

  await game.set("position", "121212");
  await game.play("1");
  await expect(game.text("You win")).toBeAttached();
  await game.set("side", "second");
  await expect(game.text("You win")).toBeAttached();
  expect(await game.result()).toBe("first");

  await game.set("position", "44");
  await game.set("mode", "analysis");
  await expect(game.button("Best line")).toBeVisible();
  await game.play("12");
  await game.call((element) => element.newGame());
  await expect(game.button("Best line")).toBeVisible();
  expect(await game.moves()).toBe("44");
});

test("members wait for ready, events bubble as documented, and the history is left alone", async ({
  page,
  site,
}) => {
  const script = `
    const game = document.querySelector("connect-four");
    const [heard, length] = [new Set(), history.length];
    for (const type of ["move", "change", "gameover", "error", "status"]) addEventListener(type, () => heard.add(type));
    const early = game.play(1);
    game.undo();
    game.newGame();
    await game.ready;
    game.seed = "none";
    game.play(1);
    game.focus();
    const isFocused = document.activeElement === game;
    document.title = [early, game.moves, isFocused, ...heard, history.length - length, history.state].join();`;
  const element = `<connect-four ${twoPeopleAttributes} position="121212"></connect-four>`;
  await page.goto(site.hostPage(`${site.script}${element}<script type="module">${script}</script>`));
  await expect(page).toHaveTitle("false,1212121,true,change,move,gameover,0,");
});
