import { writtenSentence } from "../../entities/formats/parses.js";
import type { Span } from "../../entities/mention.js";
import type { Fact } from "../../entities/relations/relations.js";
import { type Phrase, wordsOf } from "../../openie/clause/phrase.js";
import { sentenceWalker } from "../../openie/each-sentence.js";
import { resolveSettings } from "../../openie/settings.js";
import type { Dialect } from "../../syntax/tree/tree-reader.js";

/** Finds what parses assert, clauses and appositions alike, as tokens of their passage. */
export class FactFinder {
  readonly #eachSentence = sentenceWalker(resolveSettings({ lang: "pt", status: ["asserted"] }));

  /** `sentences` are the tokens of each well-formed sentence of `bytes`. */
  find(bytes: Uint8Array, sentences: readonly Span[], dialect?: Dialect): Fact[] {
    const facts: Fact[] = [];
    let i = -1;
    this.#eachSentence(
      bytes,
      (findings) => {
        i++;
        if (findings.facts.length === 0) return;
        const { tokensOf } = writtenSentence(findings.sentence, findings.surface);
        const span = (phrase: Phrase): Span => {
          const spans = wordsOf(phrase).map((word) => tokensOf[word]);
          const [start, end] = [Math.min(...spans.map(({ start }) => start)), Math.max(...spans.map(({ end }) => end))];
          return { start: sentences[i].start + start, end: sentences[i].start + end };
        };
        for (const { arg1, rel, arg2, clause } of findings.facts) {
          const [subject, object] = [span(arg1), span(arg2)];
          const relation = wordsOf(rel)
            .map((word) => sentences[i].start + tokensOf[word].start)
            .filter((token) => token < sentences[i].end);
          if (!clause.negated && subject.start < subject.end && object.start < object.end)
            facts.push({ subject, relation, object });
        }
      },
      dialect,
    );
    return facts;
  }
}
