// People in browser profiles of their own, and relays that misbehave.

import { type Browser, expect, type Page } from "@playwright/test";
import type { WebSocket } from "ws";
import { LocalRelay } from "../../../web/site/local-relay.ts";
import { Game } from "./game.ts";
import { test as base } from "./test.ts";

export class FaultyRelay extends LocalRelay {
  /** Answers an EVENT in the relay's place, if it is set. */
  onEvent?: (client: WebSocket, id: string) => void;
  eventCount = 0;
  readonly #subscriptions = new Map<WebSocket, string>();

  refuse(reason: string): void {
    this.onEvent = (client, id) => client.send(JSON.stringify(["OK", id, false, reason]));
  }

  /** To every listener, unchecked. */
  push(event: unknown): void {
    for (const [client, id] of this.#subscriptions) client.send(JSON.stringify(["EVENT", id, event]));
  }

  protected override async answer(client: WebSocket, text: string): Promise<void> {
    const [verb, subject] = JSON.parse(text);
    if (verb === "REQ") this.#subscriptions.set(client, subject);
    if (verb === "EVENT") this.eventCount++;
    if (verb === "EVENT" && this.onEvent) return this.onEvent(client, subject.id);
    await super.answer(client, text);
  }
}

export class Person extends Game {
  readonly page: Page;

  constructor(page: Page) {
    super(page);
    this.page = page;
  }

  async open(url: string): Promise<this> {
    await this.page.goto(url);
    return this.ready();
  }

  async invite(name = ""): Promise<string> {
    await this.radio("Friend online").click();
    await this.element.getByRole("textbox").fill(name);
    await this.button("Invite").click();
    return this.copy("Copy invitation");
  }

  async join(invitation: string): Promise<this> {
    await this.open(invitation);
    await this.button("Join").click();
    await expect(this.column(1)).toBeAttached();
    return this;
  }

  /** Presses a button that copies a link, and returns it. */
  async copy(button: string): Promise<string> {
    await this.button(button).click();
    await expect(this.text("Link copied.")).toBeAttached();
    return this.page.evaluate("copiedText");
  }
}

export interface Habits {
  colorScheme?: "dark";
  /** How wrong the device's clock is. */
  daysAhead?: number;
}

export async function newPerson(
  browser: Browser,
  { colorScheme, daysAhead = 0 }: Habits = {},
): Promise<Person> {
  const context = await browser.newContext({
    viewport: { width: 420, height: 700 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    colorScheme,
  });
  // The real clipboard is one for all the profiles, and for the tests that run beside this one.
  await context.addInitScript(
    "Object.assign(navigator.clipboard ?? {}, { writeText: async (text) => (self.copiedText = text) })",
  );
  const skew = `{ const { now } = Date; Date.now = () => now() + ${daysAhead * 86_400_000}; }`;
  // A worker takes no init script, so the wrong clock goes into its source.
  const inWorkers = `Blob = class extends Blob {
    constructor(parts, options) { super(options?.type === "text/javascript" ? [${JSON.stringify(skew)}, ...parts] : parts, options); }
  }`;
  if (daysAhead) await context.addInitScript(skew + inWorkers);
  return new Person(await context.newPage());
}

/** Each column is played by the two in turn, once the last has arrived. */
export async function alternate(first: Game, second: Game, columns: string): Promise<void> {
  let moves = await first.moves();
  for (const [index, column] of [...columns].entries()) {
    await (index % 2 ? second : first).play(column);
    moves += column;
    await (index % 2 ? first : second).expectMoves(moves);
  }
}

interface Fixtures {
  /** Starts a relay, and adds it to the site's list. */
  addRelay(): Promise<FaultyRelay>;
  person(habits?: Habits): Promise<Person>;
}

export const test = base.extend<Fixtures>({
  addRelay: async ({ site }, use) => {
    const relays: FaultyRelay[] = [];
    await use(async () => {
      const relay = await new FaultyRelay().start();
      relays.push(relay);
      site.relays.push(relay.url);
      return relay;
    });
    for (const relay of relays) relay.stop();
  },
  person: async ({ browser }, use) => {
    const people: Person[] = [];
    const errors: string[] = [];
    await use(async (habits) => {
      const person = await newPerson(browser, habits);
      person.page.context().on("weberror", (error) => errors.push(error.error().message));
      people.push(person);
      return person;
    });
    for (const { page } of people) await page.context().close();
    expect(errors).toEqual([]);
  },
});
