// The few messages that have to be said when the game itself cannot be loaded.

import { words } from "connect-four:words";

/** `key` is that of a "host." message in the catalogue. */
export function say(key: string, subject = ""): string {
  return (words[key] ?? key).replace("{subject}", () => subject);
}
