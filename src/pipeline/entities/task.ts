import type { Counts } from "../../base/counts.js";
import { InputError } from "../../base/problem.js";
import { PORTUGUESE, type TokenDocument, type TokenSentence, within } from "../../entities/excerpt.js";
import { MentionFinder } from "../../entities/finder.js";
import { FiveClasses } from "../../entities/five-classes.js";
import { categoryOf, type Mention } from "../../entities/mention.js";
import type { Link } from "../../entities/relations/link.js";
import { findLinks, type StatedTriple } from "../../entities/relations/relations.js";
import { declaredEncoding } from "../../input/harem/declaration.js";
import { statedTriples } from "../../openie/entities/stated.js";
import { Extractor } from "../../openie/extractor.js";
import { resolveSettings } from "../../openie/settings.js";
import { ENTITY_FORMATS, entityRecords, type WriteParts } from "../../output/entities/writers.js";
import type { Dialect } from "../../syntax/tree/tree-reader.js";
import { Results } from "../results.js";
import type { Setup } from "../setup.js";
import type { Task } from "../task.js";
import { openRecogniser } from "./engine.js";
import { entityInput, type ReadPart } from "./input.js";

const PACE = { chunkBytes: 64 << 10, poolBytes: 512 << 10 };

function countsOf(part: TokenDocument, mentions: readonly Mention[], links?: readonly Link[]): Counts {
  const counts: Counts = { sentences: part.sentences.length, entities: mentions.length };
  for (const { labels } of mentions) {
    const name = `category.${categoryOf(labels[0])}`;
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return links === undefined ? counts : { ...counts, relations: links.length };
}

/** Text, parses, BIO or HAREM XML to entities. */
export function entityTask({ options, store, givesObjects }: Setup<"entities">): Task<Dialect> {
  if (options.relations && options.format === "conll") {
    throw new InputError("The conll format has no place for relations. Use --format jsonl or harem.");
  }
  const format = ENTITY_FORMATS[options.format ?? "jsonl"];
  const recogniser = openRecogniser(options, store);
  const { gazetteer } = recogniser.resources;
  const input = entityInput(options, store, recogniser);
  const extractor = options.relations ? new Extractor(resolveSettings({ status: ["asserted"] })) : undefined;
  const results = new Results();

  /** What the clauses assert. Only a Portuguese sentence with two entities can state a relation. */
  function triplesOf({ part, treesOf }: ReadPart, mentions: readonly Mention[], using: Extractor): StatedTriple[] {
    const mayState = (sentence: TokenSentence): boolean =>
      sentence.language === PORTUGUESE && within(mentions, sentence).length > 1;
    const triples: StatedTriple[] = [];
    for (const { sentence, tokensOf } of treesOf(part.sentences.filter(mayState))) {
      for (const triple of statedTriples({ sentence: using.read(sentence, []), tokensOf })) triples.push(triple);
    }
    return triples;
  }

  function openWriter(): WriteParts<void> {
    if (givesObjects) {
      const records = entityRecords();
      return (...found) => {
        for (const record of records(...found)) results.records.push(record);
      };
    }
    const write = format.open();
    return (...found) => results.out.text(write(...found));
  }

  /** The work on one document, which takes its parts in order. */
  function openDocument(date: string | null): (read: ReadPart) => void {
    const finder = new MentionFinder(recogniser, date, options.format === "harem");
    const classes = options.labels ? new FiveClasses(gazetteer) : undefined;
    const write = openWriter();
    return (read) => {
      const { part } = read;
      const { excerpt, mentions: found } = finder.find(part, read.syntax);
      const linked =
        extractor &&
        findLinks(excerpt, found, finder.bearersOf(excerpt, found), triplesOf(read, found, extractor), gazetteer);
      const mentions = classes?.mentions(excerpt, found) ?? found;
      const links = linked && (classes?.links(linked) ?? linked);
      write(part, mentions, links);
      results.count(countsOf(part, mentions, links));
    };
  }

  let document: ReturnType<typeof openDocument> | undefined;
  return {
    header: format.header ?? "",
    footer: format.footer,
    extension: format.extension,
    pace: PACE,
    declaredEncoding,
    ...input.chunks,
    documents: {
      ...input.readers,
      looksBack: true,
      run(items, dialect) {
        for (const read of input.read(items, dialect)) {
          if (!("part" in read)) results.problems.push(read);
          else {
            if (read.part.opens || document === undefined) document = openDocument(read.part.date);
            document(read);
          }
          results.settle();
        }
        return results.take();
      },
    },
    remarks: () => [],
  };
}
