// The relay client's worker: signs, encrypts and carries the interface's messages, whatever they say.

import { type Event, verifyEvent } from "nostr-tools/pure";
import { Connection, type RelayedRoom } from "../relays/connection.ts";
import { Envelopes, makeKeys, toParcel } from "../relays/envelope.ts";
import { fetchRelayList } from "../relays/list.ts";
import { type Channel, deliveries, type FromClient, type Report, type ToClient } from "../relays/messages.ts";
import { SignatureQueue } from "../relays/signature-queue.ts";

/** Long enough for another tab's copy of a message to come back from the relays. */
const otherTabMs = 1500;
const listRetryMs = 3000;

const post = (message: FromClient) => self.postMessage(message);
const signatureQueue = new SignatureQueue((letters) => post({ kind: "letters", letters }));
const rooms = new Map<string, Room>();
/** Absent until the list has come. */
let connections: Connection[] | undefined;
let listState: "unasked" | "asked" | "failed" = "unasked";
let isForbidden = false;

class Room implements RelayedRoom {
  readonly tag: string;
  speakers: string[] = [];
  outgoing?: Event;
  readonly #envelopes: Envelopes;
  #channel: Channel;
  #signed?: Event;
  #reported = "";

  constructor(channel: Channel) {
    this.#envelopes = new Envelopes(channel.secret, channel.hostKey);
    this.tag = this.#envelopes.tag;
    this.#channel = { ...channel, message: "", parcel: "" };
  }

  take(channel: Channel): void {
    const before = this.#channel;
    this.#channel = channel;
    this.speakers = channel.speakers.split(" ").filter(Boolean);
    if (channel.parcel && channel.parcel !== before.parcel) this.#openParcel(channel.parcel);
    if (channel.message === before.message) return;
    const signed = channel.message ? this.#envelopes.sign(channel.message, channel.privateKey) : undefined;
    this.#signed = signed;
    // Before there is a connection, the relay's history says whether it is needed.
    this.outgoing = channel.isUrgent || !before.message ? signed : undefined;
    if (this.outgoing === signed) return;
    setTimeout(() => {
      if (this.#signed !== signed) return;
      this.outgoing = signed;
      syncRooms();
    }, otherTabMs);
  }

  onEvent(event: Event): boolean {
    const message = this.#envelopes.read(event);
    if (message === undefined) return false;
    const isOurs = event.pubkey === this.#signed?.pubkey && message === this.#channel.message;
    if (isOurs) this.outgoing = this.#signed;
    else signatureQueue.add({ room: this.#channel.room, author: event.pubkey, message }, event);
    return isOurs;
  }

  report(): void {
    const { room, message } = this.#channel;
    const parcel = this.#signed ? toParcel(this.#signed) : "";
    const isCutOff = connections?.every(({ isDown }) => isDown) ?? listState === "failed";
    const report: Report = { room, message, parcel, delivery: this.#delivery(), isCutOff };
    if (JSON.stringify(report) !== this.#reported) post({ kind: "report", report });
    this.#reported = JSON.stringify(report);
  }

  #delivery(): Report["delivery"] {
    if (!connections) return listState === "failed" ? "unreachable" : "sending";
    const each = connections.map((connection) => connection.deliveryOf(this));
    const best = deliveries.find((delivery) => each.includes(delivery)) ?? "no-relays";
    return best === "unreachable" && isForbidden ? "forbidden" : best;
  }

  #openParcel(parcel: string): void {
    try {
      const event = this.#envelopes.fromParcel(parcel);
      const message = this.#envelopes.read(event);
      if (message === undefined || !verifyEvent(event)) throw new Error("It is not as it was signed.");
      post({ kind: "letters", letters: [{ room: this.#channel.room, author: event.pubkey, message }] });
    } catch {
      post({ kind: "damaged-link" });
    }
  }
}

function report(): void {
  for (const room of rooms.values()) room.report();
}

function syncRooms(): void {
  if (rooms.size > 0) for (const connection of connections ?? []) connection.follow([...rooms.values()]);
  report();
}

async function connectToRelays(listUrl: string): Promise<void> {
  try {
    connections = (await fetchRelayList(listUrl)).map((url) => new Connection(url, report));
  } catch {
    listState = "failed";
    setTimeout(() => connectToRelays(listUrl), listRetryMs);
  }
  syncRooms();
}

function takeChannels(channels: Channel[], listUrl: string): void {
  for (const id of rooms.keys()) if (!channels.some(({ room }) => room === id)) rooms.delete(id);
  for (const channel of channels) {
    try {
      const room = rooms.get(channel.room) ?? new Room(channel);
      rooms.set(channel.room, room);
      room.take(channel);
    } catch {
      post({ kind: "damaged-link" });
    }
  }
  if (listState === "unasked") {
    listState = "asked";
    void connectToRelays(listUrl);
  }
  syncRooms();
}

self.addEventListener("securitypolicyviolation", () => {
  isForbidden = true;
  report();
});

self.onmessage = ({ data }: MessageEvent<ToClient>) => {
  if (data.kind === "keys") post({ kind: "keys", ...makeKeys() });
  if (data.kind === "channels") takeChannels(data.channels, data.listUrl);
  if (data.kind === "reconnect") for (const connection of connections ?? []) void connection.reconnect();
};
