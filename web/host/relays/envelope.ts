// A message as a Nostr event or as part of a link: encrypted with the room's key, and signed with its sender's.

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { type Event, finalizeEvent, generateSecretKey, getEventHash, getPublicKey } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

/** A regular kind, which relays store and which no other program is known to use. */
export const kind = 4453;
const lifeSeconds = 60 * 86_400;
/** Well past the longest message, so that nothing large is ever decrypted. */
const contentLimit = 4096;

export function makeKeys(): { secret: string; publicKey: string; privateKey: string } {
  const privateKey = generateSecretKey();
  return {
    secret: bytesToHex(generateSecretKey()),
    publicKey: getPublicKey(privateKey),
    privateKey: bytesToHex(privateKey),
  };
}

export class Envelopes {
  /** All that a relay learns of the room. */
  readonly tag: string;
  readonly #key: Uint8Array;

  /** Throws if they are not keys. */
  constructor(secret: string, hostKey: string) {
    this.tag = getPublicKey(hexToBytes(secret));
    this.#key = getConversationKey(hexToBytes(secret), hostKey);
  }

  sign(message: string, privateKey: string): Event {
    const seconds = Math.floor(Date.now() / 1000);
    return finalizeEvent(this.#template(seconds, encrypt(message, this.#key)), hexToBytes(privateKey));
  }

  /** This is quick, and says nothing of the signature, which is slow to check. */
  read({ content }: Event): string | undefined {
    try {
      return content.length <= contentLimit ? decrypt(content, this.#key) : undefined;
    } catch {
      return undefined;
    }
  }

  /** The reverse of `toParcel`. Throws if it has not the shape of one. */
  fromParcel(parcel: string): Event {
    const [seconds, text = "", pubkey = "", sig = ""] = parcel.split(".");
    const content = text.replace(/-/g, "+").replace(/_/g, "/") + "=".repeat(-text.length & 3);
    const event = { ...this.#template(Number(seconds), content), pubkey };
    return { ...event, id: getEventHash(event), sig };
  }

  #template(seconds: number, content: string) {
    const tags = [
      ["t", this.tag],
      ["expiration", `${seconds + lifeSeconds}`],
    ];
    return { kind, created_at: seconds, content, tags };
  }
}

/** Whatever the room does not already say of the event, in symbols that a link can hold. */
export function toParcel({ created_at, content, pubkey, sig }: Event): string {
  const text = content.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  return [created_at, text, pubkey, sig].join(".");
}
