// Reads a gettext catalogue, and gives it the forms that the game loads.

import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

export interface Catalogue {
  /** The C expression of the header's Plural-Forms. */
  plural: string;
  /** Each message's forms by its key, which is its msgctxt, in the template's order. */
  messages: Map<string, string[]>;
}

/** English is the template's own text. */
export function readEnglish(): Catalogue {
  const { headers, translations } = po.parse(readFileSync(new URL("messages.pot", import.meta.url)));
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return {
    plural: headers["Plural-Forms"]?.match(/plural=(.*);/)?.[1] ?? "",
    messages: new Map(
      entries.flatMap(({ msgctxt, msgid, msgid_plural }) =>
        msgctxt ? [[msgctxt, msgid_plural ? [msgid, msgid_plural] : [msgid]]] : [],
      ),
    ),
  };
}

const isForHost = (key: string) => key.startsWith("host.");
const isForCourse = (key: string) => key.startsWith("course.");
const gameMessages = ({ messages }: Catalogue) =>
  [...messages].filter(([key]) => !isForHost(key) && !isForCourse(key));

/** The lessons, and then a line for each of their messages. They are downloaded only when Learn is opened. */
export function courseText({ messages }: Catalogue): string {
  const lessons = readFileSync(new URL("../../engine/data/lessons.txt", import.meta.url), "utf8");
  const words = [...messages].filter(([key]) => isForCourse(key)).map(([key, [text]]) => `${key}\t${text}`);
  return [lessons, ...words].join("\n");
}

/** What the browser glue says when the game itself cannot be loaded, by key without the "host.". */
export function hostWords({ messages }: Catalogue): Record<string, string> {
  const entries = [...messages].filter(([key]) => isForHost(key));
  return Object.fromEntries(entries.map(([key, forms]) => [key.slice("host.".length), forms.join("")]));
}

/** As catalogue.h describes it. */
export function catalogueText(catalogue: Catalogue): string {
  const formOf = new Function("n", `return Number(${catalogue.plural})`);
  const plurals = Array.from({ length: 200 }, (_, count) => formOf(count)).join("");
  return [plurals, ...gameMessages(catalogue).map(([, forms]) => forms.join("\t"))].join("\n");
}

export function messageHeader(catalogue: Catalogue): string {
  const keys = gameMessages(catalogue).map(([key]) => key);
  return `// Made from messages.pot.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace connect4 {

enum class Message : std::uint16_t { ${keys.map((key) => key.replace(/\W/g, "_")).join(", ")} };

inline constexpr auto message_keys = std::to_array<std::string_view>({${keys.map((key) => `"${key}"`).join(", ")}});

}  // namespace connect4
`;
}
