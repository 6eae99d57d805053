// Reads the gettext files, and says what is wrong with a translation.

import { readFileSync } from "node:fs";
import { po } from "gettext-parser";

export interface Entry {
  /** The msgid, and any msgid_plural. */
  english: string[];
  forms: string[];
  isFuzzy: boolean;
}

export interface PoFile {
  formCount: number;
  /** The C expression of the header's Plural-Forms. */
  plural: string;
  /** By key, which is the msgctxt, in the file's order. */
  entries: Map<string, Entry>;
}

export function parsePo(text: string): PoFile {
  const { headers, translations } = po.parse(text);
  const [, formCount, plural = ""] = headers["Plural-Forms"]?.match(/nplurals=(\d); *plural=([^;]*)/) ?? [];
  const entries = new Map<string, Entry>();
  for (const entry of Object.values(translations).flatMap((context) => Object.values(context))) {
    const { msgctxt, msgid, msgid_plural, msgstr, comments } = entry;
    const english = msgid_plural ? [msgid, msgid_plural] : [msgid];
    if (msgctxt)
      entries.set(msgctxt, { english, forms: msgstr, isFuzzy: /fuzzy/.test(comments?.flag ?? "") });
  }
  return { formCount: Number(formCount), plural, entries };
}

/** English is the template's own text. */
export function readPo(language: string): PoFile {
  const name = language === "en" ? "messages.pot" : `${language}.po`;
  return parsePo(readFileSync(new URL(name, import.meta.url), "utf8"));
}

const argumentsOf = (text: string): string[] => text.match(/\{[^{}]*\}?|\}/g) ?? [];

/** Why the file's translation of this message cannot be used, if it cannot. */
export function faultOf({ entries, formCount }: PoFile, key: string, english: string[]): string | undefined {
  const entry = entries.get(key);
  if (!entry?.forms.some(Boolean)) return "is not translated";
  if (entry.isFuzzy || entry.english.join("\n") !== english.join("\n")) return "translates older English";
  const wantedCount = english.length > 1 ? formCount : 1;
  if (entry.forms.length !== wantedCount || !entry.forms.every(Boolean)) return `needs ${wantedCount} forms`;
  for (const [index, form] of entry.forms.entries()) {
    if (/[\t\n]/.test(form)) return "has a tab or a line break";
    const unknown = argumentsOf(form).find(
      (name) => !english.some((text) => argumentsOf(text).includes(name)),
    );
    if (unknown) return `has the unknown argument ${unknown}`;
    const missing = argumentsOf(english[index] ?? english[1] ?? "").find((name) => !form.includes(name));
    if (missing) return `lacks the argument ${missing}`;
  }
  return undefined;
}

export function faultsOf(file: PoFile, template: PoFile): string[] {
  const faults = [...template.entries].flatMap(([key, { english }]) => {
    const fault = faultOf(file, key, english);
    return fault ? [`${key} ${fault}`] : [];
  });
  const stale = [...file.entries.keys()].filter((key) => !template.entries.has(key));
  return [...faults, ...stale.map((key) => `${key} is no longer a message`)];
}
