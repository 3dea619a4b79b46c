import { wordsOf } from "../../clause/phrase.js";
import { Extractor } from "../../extract/extractor.js";
import { resolveSettings } from "../../extract/settings.js";
import { START } from "../../task/task.js";
import type { Dialect } from "../../tree/tree-reader.js";
import { tokensOfWords } from "../formats/parses.js";
import type { Span } from "../mention.js";
import type { Fact } from "./relations.js";

/** Finds what parses assert, clauses and appositions alike, as tokens of their passage. */
export class FactFinder {
  readonly #extractor = new Extractor(resolveSettings({ lang: "pt", status: ["asserted"] }));

  /** `sentences` are the tokens of each well-formed sentence of `bytes`. */
  find(bytes: Uint8Array, sentences: readonly Span[], dialect?: Dialect): Fact[] {
    const extractor = this.#extractor;
    const chunk = { bytes, file: "-", position: START };
    const facts: Fact[] = [];
    extractor.open(chunk, dialect ?? extractor.trees.settle(chunk));
    for (let i = 0; extractor.next(); i++) {
      const tokens = tokensOfWords(extractor.sentence);
      for (const { arg1, rel, arg2, clause } of extractor.facts) {
        const [subject, relation, object] = [arg1, rel, arg2].map((phrase) =>
          wordsOf(phrase).map((word) => sentences[i].start + tokens[word]),
        );
        if (clause.negated || subject.length === 0 || object.length === 0) continue;
        const span = (of: number[]): Span => ({ start: Math.min(...of), end: Math.max(...of) + 1 });
        facts.push({ subject: span(subject), relation, object: span(object) });
      }
    }
    return facts;
  }
}
