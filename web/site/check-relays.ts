// `./dev relays`: says which relays of a list accept one of the game's messages, and give it back.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Event } from "nostr-tools/pure";
import { Relay, useWebSocketImplementation } from "nostr-tools/relay";
import { WebSocket } from "ws";
import { Envelopes, kind, makeKeys } from "../host/relays/envelope.ts";
import { parseRelayList } from "../host/relays/list.ts";

const usage = `Usage: ./dev relays [FILE | ADDRESS...]

Sends one encrypted message to each relay, and asks for it back over a second connection.
FILE is a relays.json, by default the one that the site is built with.`;

const answerLimitMs = 5000;

/** Resolves to what is wrong with the relay, or to nothing. */
async function faultOf(url: string): Promise<string | undefined> {
  const { secret, publicKey, privateKey } = makeKeys();
  const envelopes = new Envelopes(secret, publicKey);
  const event = envelopes.sign("1", privateKey);
  const relays: Relay[] = [];
  let stage = "cannot be reached";
  try {
    const [sender, reader] = [new Relay(url), new Relay(url)];
    relays.push(sender, reader);
    await Promise.all(relays.map((relay) => relay.connect({ timeout: answerLimitMs })));
    stage = "does not accept a message";
    await sender.publish(event);
    const returned = await new Promise<Event | undefined>((resolve) => {
      const filter = { kinds: [kind], "#t": [envelopes.tag], authors: [publicKey] };
      const end = () => resolve(undefined);
      reader.subscribe([filter], { onevent: resolve, oneose: end, onclose: end });
    });
    return returned?.id === event.id ? undefined : "accepts a message, but does not return it";
  } catch (error) {
    // The reason is the relay's own text, so it is quoted.
    return `${stage}: ${JSON.stringify(error instanceof Error ? error.message : error)}`;
  } finally {
    for (const relay of relays) relay.close();
  }
}

function listedIn(names: string[]): string[] {
  const [file = new URL("relays.json", import.meta.url)] = names;
  const isAddress = /^wss?:/i.test(`${file}`);
  const urls = parseRelayList(isAddress ? JSON.stringify(names) : readFileSync(file, "utf8"));
  if (urls.length === 0)
    throw new Error(`${file} is not a JSON list of ws:// or wss:// addresses, or is empty`);
  return urls;
}

/** A socket that is closed while it connects reports an error, which nobody is left to hear. */
class QuietSocket extends WebSocket {
  constructor(url: string) {
    super(url);
    this.on("error", () => {});
  }
}

try {
  const { values, positionals } = parseArgs({
    options: { help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  useWebSocketImplementation(QuietSocket);
  const urls = values.help ? [] : listedIn(positionals);
  const faults = await Promise.all(urls.map(faultOf));
  console.log(
    values.help ? usage : urls.map((url, index) => `${url} ${faults[index] ?? "works"}`).join("\n"),
  );
  process.exit(faults.some(Boolean) ? 1 : 0);
} catch (error) {
  console.error(`./dev relays: ${(error as Error).message}`);
  process.exit(2);
}
