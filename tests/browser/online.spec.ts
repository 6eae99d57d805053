// Two friends in profiles of their own, through relays on this computer and through links.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { AxeBuilder } from "@axe-core/playwright";
import { Envelopes, makeKeys } from "../../web/host/relays/envelope.ts";
import { alternate, Person, test } from "./support/friends.ts";
import { repository } from "./support/site.ts";
import { expect } from "./support/test.ts";

test("friends a day apart play, agree, resign and play again, and a third watches", async ({
  site,
  addRelay,
  person,
}) => {
  const relay = await addRelay();
  const ann = await (await person()).open(site.url);
  await ann.radio("Friend online").click();
  await expect(ann.text(/public relays, which see your network address/)).toBeAttached();
  const name = ann.element.getByRole("textbox");
  await name.fill("Wolfgang-Maximilian ");
  await name.pressSequentially("II");
  await expect(name).toHaveValue("Wolfgang-Maximilian ");
  expect(site.requests.filter((path) => /relay|qr/.test(path))).toEqual([]);
  const invitation = await ann.invite("<b>Ann 李</b>");
  await ann.button("QR code").click();
  await expect.poll(() => site.requests.join()).toContain("qr-code.js");
  await ann.button("Close").click();

  const bob = await (await person({ colorScheme: "dark", daysAhead: 1 })).open(invitation);
  await expect(bob.element.getByRole("heading")).toHaveText("<b>Ann 李</b> invites you to play");
  expect((await new AxeBuilder({ page: bob.page }).setLegacyMode().analyze()).violations).toEqual([]);
  expect(relay.clients).toHaveLength(1);
  await bob.button("Join").click();
  await expect(bob.text("You, Yellow")).toBeAttached();
  await expect(ann.text("Friend, Yellow")).toBeAttached();
  expect(await bob.call((game) => game.play(4))).toBe(false);

  await alternate(ann, bob, "445");
  await expect(ann.text("Sent.")).toBeAttached();
  await expect(bob.page).toHaveTitle(/^Your turn/);
  await expect(ann.page).toHaveTitle("Connect Four");
  await ann.button("Ask to take a move back").click();
  await bob.button("Accept").click();
  await ann.expectMoves("44");

  await bob.page.close();
  await ann.play("3");
  const later = await new Person(await bob.page.context().newPage()).open(site.url);
  await later.expectMoves("443");
  await later.button("Menu").click();
  await later.button("My games").click();
  await expect(later.button(/You against <b>Ann.*Your turn/)).toBeAttached();
  await later.page.goBack();

  const eve = await (await person()).join(invitation);
  await expect(eve.text(/joined first/)).toBeAttached();
  await eve.expectMoves("443");

  const endings = await ann.record("gameover");
  await later.button("Resign").click();
  await later.element.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect.poll(endings).toEqual([{ result: "first", moves: "443" }]);
  expect(await later.result()).toBe("first");
  for (const each of [ann, later]) await each.button("Rematch").click();
  await expect(ann.text("You, Yellow")).toBeAttached();
  await alternate(later, ann, "12");
  await later.button("Offer a draw").click();
  await ann.button("Accept").click();
  for (const each of [ann, later, eve]) await expect.poll(each.result).toBe("draw");
  await expect(ann.text("Wins 1")).toBeAttached();
  await expect(later.text("Losses 1")).toBeAttached();
  await ann.button("Review").click();
  await expect(ann.text(/\d%/)).toBeAttached();

  const secret = invitation.split(".").at(-2) ?? "";
  expect(JSON.stringify(relay.events)).not.toMatch(RegExp(`${secret}|log=`));
  expect(relay.events.length).toBeLessThanOrEqual(17);
});

test("with no relay, a whole game goes by links", async ({ site, person }) => {
  const ann = await (await person()).open(site.url);
  await ann.invite();
  await ann.play("1");
  await expect(ann.text(/holds your move/)).toBeAttached();
  const bob = await (await person()).join(await ann.copy("Copy invitation"));
  let moves = "1";
  await bob.expectMoves(moves);
  for (const column of "212121") {
    const [mover, other] = column === "2" ? [bob, ann] : [ann, bob];
    await mover.play(column);
    const link = await mover.copy("Send your move");
    if (moves === "1") {
      await other.page.goto(link.slice(0, -1));
      await expect(other.text(/cut short or changed/)).toBeAttached();
    }
    // Pasted over the game's own address, or opened afresh.
    if (moves.length === 3) await other.page.goto("about:blank");
    await other.open(link);
    moves += column;
    await other.expectMoves(moves);
  }
  expect([await ann.result(), await bob.result()]).toEqual(["first", "first"]);
});

test("a game outlives relays that refuse, limit, stay silent, die and come back", async ({
  site,
  addRelay,
  person,
}) => {
  const [one, two] = [await addRelay(), await addRelay()];
  const ann = await (await person()).open(site.url);
  const bob = await (await person()).join(await ann.invite());
  await expect(ann.text("Friend, Yellow")).toBeAttached();
  one.stop();
  await alternate(ann, bob, "44");

  two.refuse("blocked: not here");
  await ann.play("5");
  await expect(ann.text("Not sent: the relays refused it.")).toBeAttached();
  await bob.open(await ann.copy("Send your move"));
  await bob.expectMoves("445");
  two.onEvent = () => {};
  await bob.play("5");
  await expect(bob.text("Sending…")).toBeAttached();
  await expect(bob.text(/the relays do not answer/)).toBeAttached();
  two.stop();
  await bob.page.reload();
  await expect(bob.text(/no relay can be reached/)).toBeAttached();

  await one.start();
  // As the browser says when the network is back, so that no pause has to run out.
  for (const { page } of [ann, bob]) await page.evaluate(() => dispatchEvent(new Event("online")));
  await ann.expectMoves("4455");
  await expect(bob.text("Sent.")).toBeAttached();
  one.refuse("rate-limited: slow down");
  await ann.play("6");
  await expect(ann.text(/the relays ask us to wait/)).toBeAttached();
});

test("of two who join at once one plays, and garbage and forgeries change nothing", async ({
  site,
  addRelay,
  person,
}) => {
  const relay = await addRelay();
  const ann = await (await person()).open(site.url);
  const invitation = await ann.invite();
  const rivals = await Promise.all([0, 1].map(async () => (await person()).open(invitation)));
  await Promise.all(rivals.map((each) => each.button("Join").click()));
  const watching = () => Promise.all(rivals.map((each) => each.text(/joined first/).count()));
  await expect.poll(async () => (await watching()).sort()).toEqual([0, 1]);
  const [bob, eve] = ((await watching())[0] ? rivals.reverse() : rivals) as [Person, Person];
  await eve.page.close();
  await alternate(ann, bob, "445");

  // Whoever has the link can encrypt, but cannot sign for a seat.
  const [secret = "", hostKey = ""] = invitation.split(".").slice(-2);
  const envelopes = new Envelopes(secret, hostKey);
  const genuine = relay.events.findLast(({ pubkey }) => pubkey !== hostKey);
  const forged = {
    ...envelopes.sign(`1 guest=${genuine?.pubkey} log=445r`, makeKeys().privateKey),
    pubkey: genuine?.pubkey,
  };
  for (const client of relay.clients)
    for (const junk of ["", "[", "null", '["EVENT"]', Buffer.alloc(9)]) client.send(junk);
  for (const event of [null, { ...genuine, content: "A".repeat(1e6) }, { ...genuine, content: 7 }])
    relay.push(event);
  for (let count = 0; count < 300; count++) relay.push(forged);
  await alternate(bob, ann, "56");
  expect(await ann.result()).toBeNull();
});

test("an embed invites under the documented policy, and keeps the game under its key", async ({
  site,
  addRelay,
  person,
}) => {
  const relay = await addRelay();
  const { origin } = new URL(site.url);
  const hostPage = (relays: string) =>
    site.hostPage(`${site.script}<connect-four storage-key="blog"></connect-four>`, {
      "Content-Security-Policy": `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin} ${relays}; worker-src blob:`,
    });
  const ann = await (await person()).open(hostPage(""));
  const bob = await (await person()).join(await ann.invite());
  await ann.play("4");
  await ann.open(hostPage(relay.url));
  await bob.expectMoves("4");
  await alternate(bob, ann, "45");
  await bob.play("5");
  await ann.expectMoves("4455");
  expect(relay.clients).toHaveLength(2);
  await ann.set("storage-key", "another reader");
  await expect.poll(() => relay.clients).toHaveLength(1);
  await ann.open(hostPage(""));
  await ann.play("6");
  await expect(ann.text(/connect-src forbids relays/)).toBeAttached();
});

test("./dev relays tells those that work from those that do not", async ({ addRelay }) => {
  const [good, refusing, dead] = [await addRelay(), await addRelay(), await addRelay()];
  refusing.refuse("pow: 28 bits");
  dead.stop();
  const command = ["--import", "tsx", "web/site/check-relays.ts", good.url, refusing.url, dead.url];
  await expect(promisify(execFile)(process.execPath, command, { cwd: repository })).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      / works\n.* does not accept a message: "pow: 28 bits"\n.* cannot be reached/,
    ),
  });
});
