// One <connect-four> as a test sees it: by its public members, and by roles and names.

import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import type { ConnectFourElement, ConnectFourEventMap } from "../../../web/host/connect-four.d.ts";
import { Picture } from "./picture.ts";

export class Game {
  readonly element: Locator;

  constructor(within: Page | FrameLocator, index = 0) {
    this.element = within.locator("connect-four").nth(index);
  }

  /** Runs in the page. */
  call<Result, Argument = undefined>(
    use: (game: ConnectFourElement, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>> {
    return this.element.evaluate(use as never, argument);
  }

  async ready(): Promise<this> {
    await this.call((game) => customElements.whenDefined("connect-four").then(() => game.ready));
    return this;
  }

  moves = () => this.call((game) => game.moves);
  result = () => this.call((game) => game.result);
  engine = () => this.call((game) => game.engine);
  analyze = (moves: string) => this.call((game, position) => game.analyze(position), moves);

  set(name: string, value: string): Promise<void> {
    return this.call((game, to) => game.setAttribute(to.name, to.value), { name, value });
  }

  button(name: string | RegExp): Locator {
    return this.element.getByRole("button", { name, exact: true });
  }

  radio(name: string): Locator {
    return this.element.getByRole("radio", { name });
  }

  column(column: number | string): Locator {
    return this.button(new RegExp(`^Column ${column}`));
  }

  cell(column: number, row = 1): Locator {
    return this.element.getByRole("cell", { name: `Row ${row}, column ${column}:` });
  }

  async expectRedDisc(column: number): Promise<void> {
    const painted = async () => (await Picture.of(this.element.page())).hasRedDisc(this.cell(column));
    await expect.poll(painted, `a red disc is painted in column ${column}`).toBe(true);
  }

  /** Text on the screen, as opposed to in the live region. */
  text(words: string | RegExp): Locator {
    return this.element.locator(".mirror, .notice").getByText(words).first();
  }

  /** Plays through the element's `play`, for whichever humans are to move. */
  async play(columns: string): Promise<void> {
    const taken = await this.call((game, all) => [...all].every((column) => game.play(+column)), columns);
    expect(taken, `the moves ${columns} are taken`).toBe(true);
  }

  async expectMoves(moves: string | RegExp): Promise<void> {
    await expect
      .poll(this.moves, { intervals: [25] })
      .toMatch(typeof moves === "string" ? RegExp(`^${moves}$`) : moves);
  }

  /** Waits until the game is over, or the first player is to move in a game of at least this length. */
  async awaitTurn(length: number): Promise<void> {
    const settled = () => this.call((game, n) => game.result !== null || game.moves.length >= n, length);
    await expect.poll(settled, { intervals: [25] }).toBe(true);
  }

  /** Plays first against the computer until the game ends, by clicks unless `drop` does it otherwise. */
  async playOut(
    choose: (moves: string) => number | Promise<number> = leftmost,
    drop = (column: number) => this.column(column).click(),
  ): Promise<void> {
    while (!(await this.result())) {
      const moves = await this.moves();
      await drop(await choose(moves));
      await this.awaitTurn(moves.length + 2);
    }
  }

  /** A column of the highest score. */
  best = async (moves: string): Promise<number> => {
    const scores = (await this.analyze(moves)).map((score) => score ?? -Infinity);
    return scores.indexOf(Math.max(...scores)) + 1;
  };

  /** Starts a record of these events' details, and returns the way to read it. */
  async record(name: keyof ConnectFourEventMap): Promise<() => Promise<unknown[]>> {
    const log = await this.element.evaluateHandle((game, type) => {
      const details: unknown[] = [];
      game.addEventListener(type, (event) => details.push((event as CustomEvent).detail));
      return details;
    }, name as string);
    return () => log.jsonValue();
  }

  /** Starts a record of what the live region says. */
  async listen(): Promise<() => Promise<string[]>> {
    const log = await this.element.getByRole("log").evaluateHandle((region) => {
      const said: string[] = [];
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes)
          said.push(...[...addedNodes].map((node) => node.textContent ?? ""));
      }).observe(region, { childList: true });
      return said;
    });
    return () => log.jsonValue();
  }
}

/** The first column with room: a quick way to lose. */
export function leftmost(moves: string): number {
  return [1, 2, 3, 4, 5, 6, 7].find((column) => moves.split(`${column}`).length <= 6) ?? 0;
}
