// Gives each language's messages the forms that the game loads.

import { readdirSync, readFileSync } from "node:fs";
import { faultOf, readPo } from "./po.ts";

export interface Catalogue {
  language: string;
  /** The C expression of the header's Plural-Forms. */
  plural: string;
  /** Each message's forms by its key, in the template's order. */
  messages: Map<string, string[]>;
}

const translated = readdirSync(new URL(".", import.meta.url)).flatMap(
  (name) => name.match(/^\w+(?=\.po$)/) ?? [],
);
export const languages = ["en", ...translated.sort()];

/** English stands in for a faulty translation, so that it fails a test and not the build. */
export function readCatalogue(language: string): Catalogue {
  const file = readPo(language);
  const messages = new Map<string, string[]>();
  for (const [key, { english }] of readPo("en").entries)
    messages.set(key, (!faultOf(file, key, english) && file.entries.get(key)?.forms) || english);
  return { language, plural: file.plural, messages };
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
export function catalogueText(catalogue: Catalogue, addedFonts: (Buffer | undefined)[]): string {
  const formOf = new Function("n", `return Number(${catalogue.plural})`);
  const plurals = Array.from({ length: 200 }, (_, count) => formOf(count)).join("");
  return [
    plurals,
    ...gameMessages(catalogue).map(([, forms]) => forms.join("\t")),
    catalogue.language,
    ...addedFonts.map((file) => file?.toString("hex") ?? "-"),
    // The host has the English ones built in.
    JSON.stringify(catalogue.language === "en" ? {} : hostWords(catalogue)),
  ].join("\n");
}

/** "Deutsch" for "de". */
export function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.replace(/^./, (initial) => initial.toUpperCase());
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

struct Language {
  std::string_view tag;
  std::string_view own_name;
};

inline constexpr auto languages = std::to_array<Language>({${languages.map((tag) => `{"${tag}", "${ownName(tag)}"}`).join(", ")}});

}  // namespace connect4
`;
}
