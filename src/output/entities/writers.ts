import { type Entity, EntityMaker } from "../../entities/entities.js";
import { sentenceIndexAt, type TokenDocument, textOf } from "../../entities/excerpt.js";
import { categoryOf, type Mention } from "../../entities/mention.js";
import type { OutputFormat } from "../../entities/options.js";
import type { Link } from "../../entities/relations/link.js";
import { HAREM_FOOTER, HAREM_HEADER, HaremWriter } from "./harem.js";

/** An entity, as a line of `tripla entities` has it. */
export interface FoundEntity extends Entity {
  readonly file: string;
  readonly doc_id: string | null;
  /** For parses and BIO files: the sentence that `start` and `end` index. */
  readonly sent_id?: string;
  readonly sentence?: string;
}

/** Takes what was found in each part of one document, in order. */
export type WriteParts<Result> = (part: TokenDocument, mentions: readonly Mention[], links?: readonly Link[]) => Result;

export interface EntityFormat {
  readonly extension: string;
  readonly header?: string;
  readonly footer?: string;
  /** Starts a document. */
  readonly open: () => WriteParts<string>;
}

export function entityRecords(): WriteParts<FoundEntity[]> {
  const maker = new EntityMaker();
  return (part, mentions, links) =>
    maker.entitiesOf(part, mentions, links).map((entity, i) => {
      const sentence = part.sentences[sentenceIndexAt(part, mentions[i].start)];
      const within = sentence.id !== undefined && { sent_id: sentence.id, sentence: textOf(part, sentence) };
      return Object.assign(entity, { file: part.file, doc_id: part.id }, within);
    });
}

function jsonLines(): WriteParts<string> {
  const records = entityRecords();
  return (...found) =>
    records(...found)
      .map((record) => `${JSON.stringify(record)}\n`)
      .join("");
}

/** A token and its BIO tag on each line, with the best category of the longest reading. */
const columns: WriteParts<string> = (part, mentions) => {
  const tags = new Array<string>(part.starts.length).fill("O");
  for (const { start, end, labels } of mentions) {
    tags.fill(`I-${categoryOf(labels[0])}`, start, end);
    tags[start] = `B-${categoryOf(labels[0])}`;
  }
  let out = part.id !== null && part.opens ? `# newdoc id = ${part.id.replace(/\s/g, " ")}\n` : "";
  for (const { start, end, unfinished } of part.sentences) {
    for (let i = start; i < end; i++) out += `${textOf(part, { start: i, end: i + 1 })}\t${tags[i]}\n`;
    if (!unfinished) out += "\n";
  }
  return out;
};

function xml(): WriteParts<string> {
  const writer = new HaremWriter();
  return (...found) => writer.write(...found);
}

export const ENTITY_FORMATS: Readonly<Record<OutputFormat, EntityFormat>> = {
  jsonl: { extension: "jsonl", open: jsonLines },
  conll: { extension: "conll", open: () => columns },
  harem: { extension: "xml", header: HAREM_HEADER, footer: HAREM_FOOTER, open: xml },
};
