// What a connection does about a relay that refuses, on a clock that the test turns and with no network.

import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import type { Event } from "nostr-tools/pure";
import { Connection, type RelayedRoom } from "../../web/host/relays/connection.ts";

/** Lets every promise that can settle do so. */
const settle = () => new Promise(setImmediate);

/** A connection with one message to publish, to a relay that answers with `refusal` while there is one. */
async function publish(context: TestContext, refusal: string) {
  const relay = { refusal, offerCount: 0 };
  class Socket {
    onopen?: () => void;
    onmessage?: (message: { data: string }) => void;

    constructor() {
      queueMicrotask(() => this.onopen?.());
    }

    send(text: string) {
      const [type, subject] = JSON.parse(text);
      const answer = (...items: unknown[]) =>
        queueMicrotask(() => this.onmessage?.({ data: JSON.stringify(items) }));
      if (type === "REQ") answer("EOSE", subject);
      if (type !== "EVENT") return;
      relay.offerCount++;
      answer("OK", subject.id, !relay.refusal, relay.refusal);
    }
  }
  Object.assign(globalThis, { WebSocket: Socket });
  context.mock.timers.enable({ apis: ["setTimeout"] });

  const room: RelayedRoom = { tag: "a", speakers: [], outgoing: { id: "b" } as Event, onEvent: () => false };
  const connection = new Connection("ws://127.0.0.1", () => {});
  connection.follow([room]);
  await settle();
  /** Returns how often the message has been offered by then, and what has become of it. */
  const after = async (ms: number) => {
    context.mock.timers.tick(ms);
    await settle();
    return [relay.offerCount, connection.deliveryOf(room)];
  };
  return { relay, after };
}

test("a relay that limits the rate is tried again after 12 seconds, and then after 24", async (context) => {
  const { relay, after } = await publish(context, "rate-limited: slow down");
  assert.deepEqual(await after(11_999), [1, "limited"]);
  assert.deepEqual(await after(1), [2, "limited"]);
  relay.refusal = "";
  assert.deepEqual(await after(23_999), [2, "limited"]);
  assert.deepEqual(await after(1), [3, "sent"]);
  assert.deepEqual(await after(600_000), [3, "sent"]);
});

test("a message that is refused outright is not offered again", async (context) => {
  const { after } = await publish(context, "blocked: not on the list");
  assert.deepEqual(await after(600_000), [1, "refused"]);
});
