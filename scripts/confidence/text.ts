// The facts of raw text, as `tripla extract` finds them, each with what the confidence model sees of it.
import type { Stated, Statement } from "../../src/discourse/statement.js";
import type { Document } from "../../src/input/document.js";
import { readJson } from "../../src/input/records/json.js";
import { shippedModels } from "../../src/node/models.js";
import { visitFeatures } from "../../src/openie/confidence/model.js";
import { MEASURES, measuresOf } from "../../src/openie/confidence/text.js";
import { Extractor } from "../../src/openie/extractor.js";
import { assembleExtraction } from "../../src/pipeline/extract/stages.js";
import { withModules } from "../../src/pipeline/modules.js";
import { Parsers } from "../../src/pipeline/text.js";
import type { Sample } from "../../src/pipeline/train-confidence.js";
import { TextInput } from "../../src/syntax/from-text.js";
import { parseDocuments } from "../../src/syntax/parse-documents.js";
import { TreeReader } from "../../src/syntax/tree/tree-reader.js";

/** With both, so that the model learns of every kind of fact. */
export const CHOICES = { implicitSubjects: true, intransitives: true, minConfidence: 0 };

/** What each model sees of a fact. */
export interface Views {
  readonly parses: Omit<Sample, "target">;
  readonly text: Omit<Sample, "target">;
}

const store = shippedModels();
const parsers = new Parsers({}, store);

/** Shows `visit` each fact, with the index of its text. With `lines`, each text is one sentence. */
export function visitFacts(
  texts: readonly string[],
  options: { lang: string; lines?: boolean },
  visit: (index: number, sentence: Stated, fact: Statement, views: Views) => void,
): void {
  const { lang, lines } = options;
  const documents: Document[] = [];
  const reader = readJson(
    { file: "-", languages: [lang], lang, lines, whole: true, keepsQuotations: true },
    { document: (document) => documents.push(document), problem: () => {} },
  );
  for (const [id, text] of texts.entries()) reader.push(`${JSON.stringify({ id, text })}\n`);
  reader.end();

  const extraction = withModules(new Map(), assembleExtraction({ options: { ...options, ...CHOICES }, store }));
  const { settings } = extraction;
  const extractor = new Extractor(settings);
  const input = new TextInput(new TreeReader(settings.lexicon, settings.language, { splitsTokens: true }));
  for (const parse of parseDocuments(documents, (language) => parsers.of(language), !lines, true)) {
    const document = input.read(parse);
    for (const [at, stated] of extraction.document(document, []).sentences.entries()) {
      // Facts are rated before a quotation changes their status.
      const rated = extractor.rate(extractor.read(document.sentences[at], []));
      visitFeatures(rated, rated.facts, (fact, buffer, size) => {
        const features = buffer.slice(0, size);
        const text = {
          features: Int32Array.of(...features, ...MEASURES.map(({ index }) => index)),
          values: Float32Array.of(...features.map(() => 1), ...measuresOf(rated, rated.doubts ?? [], fact)),
        };
        visit(Number(document.id), stated, stated.facts[rated.facts.indexOf(fact)], { parses: { features }, text });
      });
    }
  }
}
