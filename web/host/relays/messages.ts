// What passes between the page and the relay client's worker. web/app/channel.h says what each field means.

import type { Channel, Letter } from "../bridge.ts";

export type { Channel, Letter };

/** From the best news to the worst. */
export const deliveries = ["sent", "sending", "limited", "refused", "silent", "unreachable"] as const;
export type Delivery = (typeof deliveries)[number];

export interface Report {
  room: string;
  message: string;
  parcel: string;
  delivery: Delivery | "no-relays" | "forbidden";
  isCutOff: boolean;
}

export type ToClient =
  { kind: "keys" } | { kind: "channels"; channels: Channel[]; listUrl: string } | { kind: "reconnect" };

export type FromClient =
  | { kind: "keys"; secret: string; publicKey: string; privateKey: string }
  | { kind: "letters"; letters: Letter[] }
  | { kind: "report"; report: Report }
  | { kind: "damaged-link" };
