import type { Counts } from "../../base/counts.js";
import { InputError, type Problem, type Remark } from "../../base/problem.js";
import { type Document, inFiveClasses } from "../../entities/entities.js";
import {
  cutAfterPassages,
  documentEnd,
  type PassageChunk,
  passagesIn,
  positionAfter,
} from "../../entities/formats/boundaries.js";
import { categoryOf, type Mention } from "../../entities/mention.js";
import type { EntityOptions, InputFormat, OutputFormat } from "../../entities/options.js";
import { sentenceIndexAt } from "../../entities/passage.js";
import type { Recogniser } from "../../entities/recogniser.js";
import { type Fact, findLinks } from "../../entities/relations/relations.js";
import type { Chunk } from "../../input/chunk.js";
import { countLines } from "../../input/chunker.js";
import { declaredEncoding } from "../../input/harem/declaration.js";
import { findTextLanguage } from "../../input/text/language.js";
import { type Found, WRITERS, type Writer } from "../../output/entities/writers.js";
import type { Dialect as ParseDialect } from "../../syntax/tree/tree-reader.js";
import { hasModel, type Setup } from "../setup.js";
import type { ChunkResult, Task, Totals } from "../task.js";
import { Parsers } from "../text.js";
import { openRecogniser } from "./engine.js";
import { FactFinder } from "./facts.js";
import { formatOf, ParseReader, type Reading, readBioPassage, readHaremPassage, readTextPassage } from "./input.js";
import { createSyntax, type Syntax } from "./syntax.js";

export interface Engine {
  readonly recogniser: Recogniser;
  /** The built-in parser, for input with no parse. It is asked for only where relations or the model need it. */
  readonly syntax?: () => Syntax;
}

export interface Dialect {
  readonly format: InputFormat;
  readonly parses?: ParseDialect;
  /** Set if the words are clearly not Portuguese. */
  readonly foreign?: string;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const SAMPLE_BYTES = 16 << 10;

export function foreignRemarks(language = "pt"): Remark[] {
  const message = `The text looks like "${language}", but entities are found by rules and models for Portuguese.`;
  return language === "pt" ? [] : [{ message, warning: true }];
}

// Each holds large buffers, so the tasks of a thread share them.
let factFinder: FactFinder | undefined;
let sharedReader: ParseReader | undefined;

function parseReader(): ParseReader {
  sharedReader ??= new ParseReader();
  return sharedReader;
}

/** Entities from bytes to bytes. The command, its workers and the library all run this. */
export class EntityTask implements Task<Dialect> {
  readonly header: string;
  readonly extension: string;
  readonly pace = { chunkBytes: 64 << 10, poolBytes: 512 << 10 };
  readonly footer: string | undefined;
  readonly declaredEncoding = declaredEncoding;
  readonly guessNext = positionAfter;
  readonly #engine: Engine;
  readonly #options: EntityOptions;
  readonly #writer: Writer;

  constructor(engine: Engine, options: EntityOptions, format: OutputFormat = "jsonl") {
    if (options.relations && format === "conll") {
      throw new InputError("The conll format has no place for relations. Use --format jsonl or harem.");
    }
    this.#engine = engine;
    this.#options = options;
    this.#writer = WRITERS[format];
    this.header = this.#writer.header ?? "";
    this.extension = this.#writer.extension;
    this.footer = this.#writer.footer;
  }

  cut(bytes: Uint8Array): number {
    return cutAfterPassages(bytes, documentEnd(this.#options.lines === true));
  }

  settle(first: Chunk): Dialect {
    const format = this.#options.lines ? "text" : (this.#options.from ?? formatOf(first.bytes));
    if (format === "conllu") return { format, parses: parseReader().settle(first) };
    if (format === "harem" && !/<(DOC|colHAREM)[\s>/]/.test(decoder.decode(first.bytes))) {
      throw new InputError("This XML is not HAREM's: it has no <DOC>. To read it as plain text, pass --from text.", {
        line: 1,
      });
    }
    const { language, doubtful } = findTextLanguage(decoder.decode(first.bytes.subarray(0, SAMPLE_BYTES)));
    return { format, foreign: format === "text" && language !== "pt" && !doubtful ? language : undefined };
  }

  remarks(_totals: Totals, dialect: Dialect | undefined): Remark[] {
    return foreignRemarks(dialect?.foreign);
  }

  run(chunk: Chunk, dialect: Dialect): ChunkResult {
    const problems: Problem[] = [];
    const counts: Counts = { sentences: 0, entities: 0 };
    let out = "";
    for (const passage of passagesIn(chunk, documentEnd(this.#options.lines === true))) {
      const reading = this.#read(passage, dialect);
      for (const problem of reading.problems) problems.push({ ...problem, line: passage.linesBefore + problem.line });
      for (const document of reading.documents) {
        if (document.sentences.length === 0 && dialect.format !== "harem") continue;
        const found = this.#analyse(document, passage, dialect);
        out += this.#writer.write(found);
        tally(counts, found);
      }
    }
    const [lines, next] = [countLines(chunk.bytes), positionAfter(chunk)];
    return { output: encoder.encode(out), problems, lines, counts, next, usedPosition: dialect.format !== "harem" };
  }

  #read(passage: PassageChunk, { format, parses }: Dialect): Reading {
    const { docId } = passage.next;
    if (parses !== undefined) return parseReader().read(passage, parses, docId, this.#engine.recogniser.needsTags);
    if (format === "bio") return readBioPassage(passage, docId);
    return format === "harem" ? readHaremPassage(passage) : readTextPassage(passage);
  }

  #analyse(document: Document, source: PassageChunk, dialect: Dialect): Found {
    const { recogniser, syntax } = this.#engine;
    const { labels, relations } = this.#options;
    const tags = document.tags ?? (recogniser.needsTags ? syntax?.()(document).tags : undefined);
    const passage = recogniser.read({ ...document, tags });
    const mentions = recogniser.find(passage, !labels);
    const links = relations
      ? findLinks(passage, mentions, this.#stated(document, mentions, source, dialect), recogniser.resources.gazetteer)
      : undefined;
    const continued = document.id !== null && dialect.format !== "harem" && document.id === source.position.docId;
    return {
      file: source.file,
      document,
      continued,
      ...(labels ? inFiveClasses(mentions, links) : { mentions, links }),
    };
  }

  /** What the document's clauses assert. Of text with no parse, only sentences with two entities are parsed. */
  #stated(document: Document, mentions: readonly Mention[], source: Chunk, { parses }: Dialect): Fact[] {
    factFinder ??= new FactFinder();
    if (parses !== undefined) return factFinder.find(source.bytes, document.sentences, parses);
    const holders = mentions.map(({ start }) => document.sentences[sentenceIndexAt(document, start)]);
    const sentences = [...new Set(holders.filter((sentence, i) => sentence === holders[i - 1]))];
    const parse = sentences.length === 0 ? undefined : this.#engine.syntax?.()({ ...document, sentences });
    return parse === undefined ? [] : factFinder.find(encoder.encode(parse.conllu()), parse.sentences);
  }
}

function tally(counts: Counts, { document, mentions, links }: Found): void {
  const add = (name: string, count = 1): void => {
    counts[name] = (counts[name] ?? 0) + count;
  };
  add("sentences", document.sentences.length);
  add("entities", mentions.length);
  for (const { labels } of mentions) add(`category.${categoryOf(labels[0])}`);
  if (links !== undefined) add("relations", links.length);
}

export function entityTask({ options, store, givesObjects }: Setup<"entities">): Task {
  const parsers = new Parsers(options, store);
  const syntax = (): Syntax => createSyntax(parsers.of(parsers.languages[0]));
  const recogniser = openRecogniser(options, store);
  const hasParser = store.hasFiles || hasModel(options, "parser") || recogniser.needsTags;
  const task = new EntityTask(
    { recogniser, syntax: hasParser ? syntax : undefined },
    options as EntityOptions,
    options.format,
  );
  if (!givesObjects) return task;
  const run = task.run.bind(task);
  task.run = (chunk, dialect) => {
    const result = run(chunk, dialect);
    return {
      ...result,
      records: decoder
        .decode(result.output)
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    };
  };
  return task;
}
