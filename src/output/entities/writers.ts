import { type Document, entitiesOf } from "../../entities/entities.js";
import { HAREM_FOOTER, HAREM_HEADER, haremOf, writeHarem } from "../../entities/formats/harem.js";
import { categoryOf, type Mention } from "../../entities/mention.js";
import type { OutputFormat } from "../../entities/options.js";
import { sentenceIndexAt, textOf } from "../../entities/passage.js";
import type { Link } from "../../entities/relations/relations.js";

/** What was found in one document. */
export interface Found {
  readonly file: string;
  readonly document: Document;
  /** Whether this is a later part of a document that is too long to analyse at once. */
  readonly continued: boolean;
  readonly mentions: readonly Mention[];
  readonly links?: readonly Link[];
}

export interface Writer {
  readonly extension: string;
  readonly header?: string;
  readonly footer?: string;
  readonly write: (found: Found) => string;
}

function writeJsonLines({ file, document, mentions, links }: Found): string {
  const { id, sentenceIds, sentences } = document;
  const origin = `,"file":${JSON.stringify(file)},"doc_id":${JSON.stringify(id)}`;
  let out = "";
  for (const [i, entity] of entitiesOf(document, mentions, links).entries()) {
    out += JSON.stringify(entity).slice(0, -1) + origin;
    if (sentenceIds !== undefined) {
      const at = sentenceIndexAt(document, mentions[i].start);
      out += `,"sent_id":${JSON.stringify(sentenceIds[at])},"sentence":${JSON.stringify(textOf(document, sentences[at]))}`;
    }
    out += "}\n";
  }
  return out;
}

/** A token and its BIO tag on each line, with the best category of the longest reading. */
function writeColumns({ document, continued, mentions }: Found): string {
  const { id, text, starts, ends, sentences } = document;
  const tags = new Array<string>(starts.length).fill("O");
  for (const { start, end, labels } of mentions) {
    tags.fill(`I-${categoryOf(labels[0])}`, start, end);
    tags[start] = `B-${categoryOf(labels[0])}`;
  }
  let out = id === null || continued ? "" : `# newdoc id = ${id.replace(/\s/g, " ")}\n`;
  for (const { start, end } of sentences) {
    for (let i = start; i < end; i++) out += `${text.slice(starts[i], ends[i])}\t${tags[i]}\n`;
    out += "\n";
  }
  return out;
}

function writeXml({ file, document, continued, mentions, links }: Found): string {
  const name = document.id ?? file;
  const isLater = document.id === null ? document.offset > 0 : continued;
  return writeHarem(haremOf({ ...document, id: isLater ? `${name}@${document.offset}` : name }, mentions, links));
}

export const WRITERS: Readonly<Record<OutputFormat, Writer>> = {
  jsonl: { extension: "jsonl", write: writeJsonLines },
  conll: { extension: "conll", write: writeColumns },
  harem: { extension: "xml", header: HAREM_HEADER, footer: HAREM_FOOTER, write: writeXml },
};
