// Whole games on both engine builds, and what happens when the engine cannot be had.

import type { Page } from "@playwright/test";
import { Game } from "./support/game.ts";
import { installed } from "./support/offline.ts";
import { releaseFile } from "./support/releases.ts";
import { isolationHeaders } from "./support/site.ts";
import { expect, test } from "./support/test.ts";

const knownScores = {
  "55466554422442623": [-4, 0, -4, -4, 0, -7, -12],
  "226744515337": [-1, 0, -1, 7, 6, -2, 0],
};

for (const engine of ["worker", "threads"]) {
  test.describe(`on the ${engine} engine`, () => {
    test.beforeEach(async ({ page, visit }) => {
      if (engine === "worker") return;
      await visit();
      await installed(page);
    });

    for (const level of ["medium", "perfect"]) {
      test(`${level} wins a whole game with one worker`, async ({ page, visit }) => {
        const game = await visit(`opponent=${level}&welcome=off&seed=1`);
        await game.analyze("4453");
        const workers = page.workers();
        await game.playOut();
        expect(await game.result()).toBe("second");
        expect(await game.engine()).toBe(engine);
        await expect(game.button("Rematch")).toBeVisible();
        expect(page.workers()).toContain(workers[0]);
      });
    }

    test("analyze gives exact scores", async ({ visit }) => {
      const game = await visit();
      for (const [moves, scores] of Object.entries(knownScores))
        expect(await game.analyze(moves)).toEqual(scores);
      expect(await game.analyze("")).toEqual([-2, -1, 0, 1, 0, -1, -2]);
      expect((await game.analyze("444444"))[3]).toBeNull();
    });

    test("a search that is undone leaves no late disc", async ({ visit }) => {
      const game = await visit("opponent=hard&welcome=off");
      const moves = await game.record("move");
      await game.analyze("4453");
      await game.call((element) => {
        element.play(1);
        element.undo();
        element.play(2);
        element.newGame();
        element.play(3);
      });
      await game.expectMoves(/^3\d$/);
      expect(await moves()).toHaveLength(4);
    });
  });
}

test("the best play beats Medium @slow", async ({ visit }) => {
  const game = await visit("opponent=medium&welcome=off&seed=2");
  await game.playOut(game.best);
  expect(await game.result()).toBe("first");
});

test("Basic and Easy need no worker", async ({ page, visit }) => {
  for (const level of ["basic", "easy"]) {
    const game = await visit(`opponent=${level}&welcome=off`);
    await game.column(4).click();
    await game.expectMoves(/^4\d$/);
    expect(await game.engine()).toBeNull();
    expect(page.workers()).toEqual([]);
  }
});

test("one seed repeats the computer's choices @slow", async ({ visit }) => {
  const games: string[] = [];
  for (const key of ["a", "b"]) {
    const game = await visit(`opponent=easy&welcome=off&seed=7&storage-key=${key}`);
    await game.playOut();
    games.push(await game.moves());
  }
  expect(games[1]).toBe(games[0]);
});

test.describe("with a file that cannot be had", () => {
  test.use({ expectedErrors: /Failed to load resource/ });

  const faults = {
    missing: () => undefined,
    "cut short": (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1),
    damaged: (bytes: Buffer) => bytes.map((byte, i) => (i === bytes.length >> 1 ? ~byte : byte)),
  };
  for (const name of ["engine.js", "engine.wasm", "book.bin", "weights.bin"]) {
    test(`${name} missing, cut short or damaged gives a message and a retry`, async ({ site, embed }) => {
      let spoil: (bytes: Buffer) => Uint8Array | undefined = faults.missing;
      site.break(RegExp(name), (_, response) => {
        const bytes = spoil(releaseFile(name));
        response.writeHead(bytes ? 200 : 404, { "Cache-Control": "max-age=600" }).end(bytes);
      });
      const game = await embed('opponent="perfect" welcome="off"');
      await game.column(4).click();
      for (spoil of Object.values(faults)) {
        await expect(game.analyze("4453")).rejects.toThrow(/download|damaged/);
        await game.button("Retry").click();
        await expect(game.button("Retry")).toBeVisible();
        expect(await game.moves()).toBe("4");
      }
      site.mend();
      await game.button("Retry").click();
      await game.expectMoves(/^4\d$/);
    });
  }

  test("only what needs the book fails with it, and it is tried again", async ({ site, embed }) => {
    site.break(/book\.bin/, (_, response) => response.writeHead(503).end());
    const game = await embed('opponent="hard" welcome="off"');
    await game.play("4");
    const [early, late] = await Promise.allSettled([
      game.analyze("44"),
      game.analyze("2252576253462244111563"),
    ]);
    expect([early.status, late.status]).toEqual(["rejected", "fulfilled"]);
    await game.expectMoves(/^4\d$/);
    site.mend();
    expect(await game.analyze("44")).toHaveLength(7);
  });

  test("a download that goes silent is given up", async ({ page, site, embed }) => {
    await page.clock.install();
    site.break(/engine\.wasm/, () => {});
    const game = await embed('side="second" welcome="off"');
    await expect.poll(() => site.requests.join()).toContain("engine.wasm");
    await page.clock.fastForward(15_000);
    await expect(game.text("engine.wasm could not be downloaded")).toBeVisible();
  });

  test("ui.wasm gives a message, an error event and a retry", async ({ page, site }) => {
    site.break(/ui\.wasm/, (_, response) => response.writeHead(503).end());
    await page.goto(site.url);
    const game = new Game(page);
    await expect(game.element.getByRole("alert")).toContainText("ui.wasm could not be downloaded");
    await expect(game.ready()).rejects.toThrow("could not be downloaded");
    site.mend();
    await game.button("Retry").click();
    await expect(game.button("Play")).toBeVisible();
    await game.ready();
  });

  test("the threaded build gives way to the plain one", async ({ page, site }) => {
    site.break(/engine-threads/, (_, response) => response.writeHead(404).end());
    await page.goto(site.hostPage(`${site.script}<connect-four></connect-four>`, isolationHeaders));
    const game = await new Game(page).ready();
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
    await game.analyze("4453");
    expect(await game.engine()).toBe("worker");
  });
});

/** Runs this source in each of the page's workers, before the worker's own script. */
async function prefixWorkers(page: Page, source: string): Promise<void> {
  await page.addInitScript((prefix) => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob: Blob) => createObjectURL(new Blob([prefix, blob], { type: blob.type }));
  }, source);
}

test("with shared memory refused, the plain worker plays", async ({ page, visit }) => {
  await visit();
  await installed(page);
  await prefixWorkers(page, 'WebAssembly.Memory = function () { throw new RangeError("out of memory"); };');
  const game = await visit("welcome=off");
  await game.column(4).click();
  await game.expectMoves(/^4\d$/);
  expect(await game.engine()).toBe("worker");
});

test("with memory that threads cannot be given, the plain worker plays without a wait", async ({
  page,
  visit,
}) => {
  await visit();
  await installed(page);
  await page.addInitScript("AbortSignal.timeout = () => new AbortController().signal");
  await prefixWorkers(page, 'Worker.prototype.postMessage = () => { throw new Error("cannot be cloned"); };');
  const game = await visit("welcome=off");
  await game.column(4).click();
  await game.expectMoves(/^4\d$/);
  expect(await game.engine()).toBe("worker");
});

for (const [moment, kind] of Object.entries({ "at its start": "start", "with its weights": "data" })) {
  test(`an engine that gets a known answer wrong ${moment} gives a message and no score`, async ({
    page,
    embed,
  }) => {
    // In the engine's memory, the position of its check gives way to one with another score.
    await prefixWorkers(
      page,
      `let memory, due;
      const alter = () => {
        if (!memory || !due) return;
        const at = new TextDecoder("latin1").decode(memory.subarray(0, 1 << 20)).indexOf("13412622651757341");
        if (at >= 0) memory.set(new TextEncoder().encode("55466554422442623"), at);
      };
      addEventListener("message", ({ data }) => { due ||= data.kind === "${kind}"; alter(); });
      WebAssembly.Instance = class extends WebAssembly.Instance {
        constructor(...options) {
          super(...options);
          memory = new Uint8Array(Object.values(this.exports).find((it) => it instanceof WebAssembly.Memory).buffer);
          alter();
        }
      };`,
    );
    const game = await embed('opponent="perfect" welcome="off"');
    const position = kind === "start" ? "2252576253462244111563" : "4453";
    await expect(game.analyze(position)).rejects.toThrow("got a known answer wrong");
    await game.column(4).click();
    await expect(game.text("got a known answer wrong")).toBeVisible();
    expect(await game.moves()).toBe("4");
  });
}

test("search threads that die are replaced and asked again", async ({ page, visit }) => {
  await visit();
  await installed(page);
  await prefixWorkers(
    page,
    `self.threads = [];
    Worker = class extends Worker { constructor(...options) { super(...options); threads.push(this); } };`,
  );
  const game = await visit("opponent=perfect&welcome=off");
  await game.analyze("4453");
  expect(await game.engine()).toBe("threads");
  await page.workers()[0]?.evaluate("for (const thread of threads) thread.terminate()");
  await game.column(4).click();
  await game.expectMoves(/^4\d$/);
});

const deaths = {
  crashes: 'throw new Error("crash")',
  "vanishes without a word": "close()",
  hangs: "for (;;);",
};
for (const [manner, death] of Object.entries(deaths)) {
  test.describe(() => {
    test.use({ expectedErrors: /crash/ });
    test(`a worker that ${manner} in a search is replaced and asked again`, async ({ page, embed }) => {
      const game = await embed('opponent="perfect" welcome="off"');
      await game.analyze("4453");
      const [doomed] = page.workers();
      await doomed?.evaluate(`onmessage = () => { ${death} }; undefined`);
      await game.column(4).click();
      await game.expectMoves(/^4\d$/);
      await expect.poll(() => page.workers()).toHaveLength(1);
      expect(page.workers()).not.toContain(doomed);
    });
  });
}
