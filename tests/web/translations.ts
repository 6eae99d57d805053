// Every translation is complete and current, and the check that says so finds each kind of fault.

import assert from "node:assert/strict";
import { test } from "node:test";
import { languages } from "../../web/words/compile.ts";
import { faultsOf, parsePo, readPo } from "../../web/words/po.ts";

test("there are six languages", () => assert.deepEqual(languages, ["en", "de", "es", "fr", "it", "pt"]));

for (const language of languages.slice(1)) {
  test(`${language}.po has no fault`, () => assert.deepEqual(faultsOf(readPo(language), readPo("en")), []));
}

test("each kind of fault is found", () => {
  const header = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n';
  const source = 'msgctxt "moves"\nmsgid "{count} move"\nmsgid_plural "{count} moves"\n';
  const good = `${source}msgstr[0] "{count} Zug"\nmsgstr[1] "{count} Züge"\n`;
  const faults = (entries: string) => faultsOf(parsePo(header + entries), parsePo(header + good)).join();
  assert.equal(faults(good), "");
  assert.equal(faults(""), "moves is not translated");
  assert.equal(faults(`${source}msgstr[0] ""\nmsgstr[1] ""`), "moves is not translated");
  assert.equal(faults(`#, fuzzy\n${good}`), "moves translates older English");
  assert.equal(faults(good.replace("} moves", "} turns")), "moves translates older English");
  assert.equal(faults(`${good}\nmsgctxt "old"\nmsgid "Old"\nmsgstr "Alt"`), "old is no longer a message");
  assert.equal(faults(`${source}msgstr[0] "{count} Zug"`), "moves needs 2 forms");
  assert.equal(faults(good.replace("{count} Züge", "Züge")), "moves lacks the argument {count}");
  assert.equal(faults(good.replace("Züge", "{Züge}")), "moves has the unknown argument {Züge}");
  assert.equal(faults(good.replace("Züge", "Züge}")), "moves has the unknown argument }");
  assert.equal(faults(good.replace("Züge", "Zü\\nge")), "moves has a tab or a line break");
});
