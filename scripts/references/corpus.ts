import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import type { Judge } from "../../src/discourse/references/link.js";
import { referenceStage } from "../../src/discourse/references/stage.js";
import type { Stated } from "../../src/discourse/statement.js";
import type { Document } from "../../src/input/document.js";
import { readJson } from "../../src/input/records/json.js";
import { shippedModels } from "../../src/node/models.js";
import { assembleExtraction } from "../../src/pipeline/extract/stages.js";
import { importing } from "../../src/pipeline/modules.js";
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

/** Takes parsed documents through the stages of `--resolve`, with `judge` in place of the shipped ranker. */
export async function resolverFor(lang: string, judge?: Judge): Promise<(parse: DocumentParse) => Analysis<Stated>> {
  const options = { lang, implicitSubjects: true, minConfidence: 0 };
  const { settings, document } = await importing(assembleExtraction({ options, store: shippedModels() }));
  const input = new TextInput(new TreeReader(settings.lexicon, settings.language, { splitsTokens: true }));
  const references = referenceStage({ judge });
  return (parse) => references(document(input.read(parse), []));
}
