import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Judge } from "../../src/discourse/references/resolver.js";
import { referenceStage } from "../../src/discourse/references/stage.js";
import type { Stated } from "../../src/discourse/statement.js";
import type { Document } from "../../src/input/document.js";
import { readJson } from "../../src/input/records/json.js";
import { Extractor } from "../../src/openie/extractor.js";
import { resolveSettings } from "../../src/openie/settings.js";
import { TextInput } from "../../src/syntax/from-text.js";
import { type DocumentParse, parseDocuments } from "../../src/syntax/parse-documents.js";
import type { Analysis } from "../../src/syntax/parsed.js";
import { readParserModel } from "../../src/syntax/parser/model.js";
import { TextParser } from "../../src/syntax/parser/text-parser.js";
import { TreeReader } from "../../src/syntax/tree/tree-reader.js";
import type { GoldDocument } from "./gold.js";

/** The parses of documents' raw text, as `tripla extract` would make them. They are kept in the file `cache`. */
export function parsesOf(
  documents: readonly GoldDocument[],
  lang: string,
  model: string,
  cache: string,
): DocumentParse[] {
  if (existsSync(cache)) return deserialize(readFileSync(cache));
  const parser = new TextParser(readParserModel(readFileSync(model), model));
  const parts: Document[] = [];
  const reader = readJson(
    { file: "-", languages: [lang], lang, whole: true, keepsQuotations: true },
    { document: (part) => parts.push(part), problem: () => {} },
  );
  for (const { doc, text } of documents) reader.push(`${JSON.stringify({ id: doc, text })}\n`);
  reader.end();
  const parses = parts.flatMap((part) => parseDocuments([part], () => parser, true));
  writeFileSync(cache, serialize(parses));
  return parses;
}

/** Takes parsed documents through extraction and references, as `--resolve` does. */
export function resolverFor(lang: string, judge?: Judge): (parse: DocumentParse) => Analysis<Stated> {
  const settings = resolveSettings({ lang, implicitSubjects: true });
  const input = new TextInput(new TreeReader(settings.lexicon, settings.language, { splitsTokens: true }));
  const extractor = new Extractor(settings);
  const references = referenceStage({ judge });
  return (parse) => {
    const document = input.read(parse);
    const sentences: Stated[] = document.sentences.map((sentence) => extractor.rate(extractor.read(sentence, [])));
    return references({ ...document, sentences });
  };
}
