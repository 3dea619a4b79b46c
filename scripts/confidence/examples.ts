// What confidence is trained on: triples that were judged, and triples that the gold trees do or do not give.
import { readFileSync } from "node:fs";
import type { Stated } from "../../src/discourse/statement.js";
import { type Phrase, SUPPLIED } from "../../src/openie/clause/phrase.js";
import { leastConfidence } from "../../src/openie/confidence/withholding.js";
import { sentenceWalker } from "../../src/openie/each-sentence.js";
import type { Findings } from "../../src/openie/findings.js";
import { resolveSettings } from "../../src/openie/settings.js";
import { slotsOf } from "../../src/openie/slot.js";
import { type Fact, STATUSES } from "../../src/openie/triple/triple.js";
import { readData } from "../parsers/rows.js";
import { documentsOf, SOURCES, TREEBANKS } from "./sources.js";
import { CHOICES, type Views, visitFacts } from "./text.js";

export interface Labelled extends Views {
  readonly source: string;
  /** The number of its document or sentence, by which examples are dealt into folds. */
  readonly number: number;
  /** As in `corpora/judged`. Against a treebank, `good` or `false`. Undefined if the triple has not been judged. */
  readonly label: string | undefined;
  /** Whether it is asserted, and comes out under the default settings. */
  readonly isUsual: boolean;
  /** Whether no confidence is too low for it. */
  readonly isExempt: boolean;
  /** Its row in `corpora/judged` with no label, and then its words. */
  readonly row: string;
}

export const isTrue = ({ label }: Labelled): boolean => label === "good" || label === "meaningless";

const isUsual = ({ status, arg1, arg2 }: Fact): boolean => status === 0 && arg1[0] !== SUPPLIED && arg2.length > 0;

const traitsOf = (sentence: Stated, fact: Fact): Pick<Labelled, "isUsual" | "isExempt"> => ({
  isUsual: isUsual(fact),
  isExempt: leastConfidence(sentence, fact) === 0,
});

function spansOf({ locate }: Stated, phrase: Phrase): string {
  const spans: string[] = [];
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    const { start, end } = locate(phrase[at], phrase[at + 1]);
    spans.push(`${start}-${end}`);
  }
  return spans.join(",") || "_";
}

/** A label holds while the same letters make the subject and the rest, and the triple is asserted or is not. */
function keyOf(text: string, [arg1, rel, arg2, status]: readonly string[]): string {
  const letters = [...text];
  const placesIn = (spans: string): number[] => {
    const ranges = spans.split(",").map((span) => span.split("-").map(Number));
    return [...letters.keys()].filter(
      (at) => ranges.some(([start, end]) => start <= at && at < end) && /[\p{L}\p{N}]/u.test(letters[at]),
    );
  };
  return [text, placesIn(arg1), placesIn(`${rel},${arg2}`), status === "asserted"].join("|");
}

/** Today's triples of the passages that `corpora/judged` names. */
export function judgedExamples(): Labelled[] {
  return Object.entries(SOURCES).flatMap(([source, file]) => {
    const documents = documentsOf(file);
    const passages = new Map<string, string>();
    const labels = new Map<string, string>();
    const rows = readFileSync(new URL(`../../corpora/judged/${source}.tsv`, import.meta.url), "utf8");
    for (const row of rows.trim().split("\n").slice(1)) {
      const [document, passage, ...cells] = row.split("\t");
      const text = [...documents[Number(document) - 1]].slice(...passage.split("-").map(Number)).join("");
      passages.set(`${document}\t${passage}`, text);
      labels.set(keyOf(text, cells), cells[4]);
    }
    const [places, texts] = [[...passages.keys()], [...passages.values()]];
    const examples: Labelled[] = [];
    visitFacts(texts, { lang: source.slice(0, 2) }, (index, sentence, fact, views) => {
      const cells = [...[fact.arg1, fact.rel, fact.arg2].map((slot) => spansOf(sentence, slot)), STATUSES[fact.status]];
      examples.push({
        ...views,
        ...traitsOf(sentence, fact),
        source,
        number: Number.parseInt(places[index], 10),
        label: labels.get(keyOf(texts[index], cells)),
        row: [places[index], ...cells, slotsOf(sentence, fact).join(" | "), sentence.surface.text()].join("\t"),
      });
    });
    return examples;
  });
}

function wordingOf(findings: Findings, fact: Fact): string {
  const parts = [findings.surface.text(), ...slotsOf(findings, fact)];
  return [...parts.map((part) => part.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase()), fact.status === 0].join("|");
}

/** The triples of the treebanks' raw text, and for each treebank how many usual triples its own trees give. */
export function treebankExamples(): { examples: Labelled[]; wanted: Record<string, number> } {
  const examples: Labelled[] = [];
  const wanted: Record<string, number> = {};
  for (const [source, file] of Object.entries(TREEBANKS)) {
    const lang = source.slice(0, 2);
    const gold = new Set<string>();
    wanted[source] = 0;
    sentenceWalker(resolveSettings({ lang, ...CHOICES }))(new TextEncoder().encode(readData(file)), (findings) => {
      for (const fact of findings.facts) gold.add(wordingOf(findings, fact));
      wanted[source] += findings.facts.filter(isUsual).length;
    });
    visitFacts(documentsOf(file), { lang, lines: true }, (number, sentence, fact, views) => {
      const label = gold.has(wordingOf(sentence, fact)) ? "good" : "false";
      examples.push({ ...views, ...traitsOf(sentence, fact), source, number, label, row: "" });
    });
  }
  return { examples, wanted };
}
