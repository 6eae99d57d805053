// The few messages that have to be said when the game itself cannot be loaded.

import { words } from "connect-four:words";

/** By language. English is built in, and the others come with their catalogues. */
export const translations: Record<string, Record<string, string>> = {};

/**
 * `message` is the key of a "host." message, and then any subject after a bar. Errors carry one in that form, since
 * elements in several languages may share the download that failed. Any other text is passed on as it is.
 */
export function say(language: string, message: string): string {
  const [, key = "", subject = ""] = message.match(/^([^|]*)\|?([\s\S]*)/) ?? [];
  return (translations[language]?.[key] ?? words[key])?.replace("{subject}", () => subject) ?? message;
}

/** The same, in one element's language. */
export type Say = (message: string) => string;
