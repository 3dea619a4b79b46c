import { withoutControls } from "../base/wording.js";
import type { Document } from "../input/document.js";
import { locate } from "../input/source-map.js";
import { endOfTrailingSpace } from "../input/text/sentences.js";
import { SPACE } from "../input/text/tokeniser.js";
import { type DocumentParse, writtenText } from "../syntax/parse-documents.js";
import type { Analysis } from "../syntax/parser/parser.js";
import type { ParsedSentence } from "../syntax/parser/text-parser.js";

const ESCAPES: Record<string, string> = { " ": "\\s", "\t": "\\t", "\r": "\\r", "\n": "\\n" };

const NOT_SPACE = new RegExp(`[^${SPACE}]+`, "g");

/** Between sentences there may be text that was skipped, which is left out. */
const escaped = (spaces: string): string =>
  spaces
    .replace(NOT_SPACE, "")
    .replace(
      /./gs,
      (space) => ESCAPES[space] ?? `\\u${space.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`,
    );

function spacesAfter(text: string, from: number, to: number): string {
  if (to === from) return "SpaceAfter=No";
  return to === from + 1 && text[from] === " " ? "_" : `SpacesAfter=${escaped(text.slice(from, to))}`;
}

const withItem = (misc: string, item?: string): string =>
  item === undefined ? misc : misc === "_" ? item : `${misc}|${item}`;

function wordLine(id: number, form: string, { lemma, upos, features, head, label }: Analysis, misc: string): string {
  // The network sees one spelling of each mark, which is no lemma for the others.
  return `${id}\t${form}\t${upos === "PUNCT" ? form : lemma}\t${upos}\t_\t${features}\t${head}\t${label}\t_\t${misc}\n`;
}

export interface Setting {
  readonly id: string;
  /** Of its first character in the document, in code points. */
  readonly offset: number;
  /** The stretch of `text` that it accounts for, with the white space before and after it. */
  readonly from: number;
  readonly to: number;
  /** A further item of MISC for each word. */
  readonly items?: readonly string[];
}

/** One sentence in CoNLL-U. MISC records all white space, so the text can be rebuilt exactly. */
export function writeSentence(text: string, parse: ParsedSentence, { id, offset, from, to, items }: Setting): string {
  const { tokens, splits, words } = parse;
  const { start } = tokens[0];
  let out = `# sent_id = ${id}\n# offset = ${offset}\n# text = ${writtenText(text, parse)}\n`;
  let word = 0;
  for (let i = 0; i < tokens.length; i++) {
    const { form, end } = tokens[i];
    let misc = spacesAfter(text, end, i + 1 < tokens.length ? tokens[i + 1].start : to);
    if (i === 0 && from < start) misc = withItem(misc, `SpacesBefore=${escaped(text.slice(from, start))}`);
    const parts = splits[i];
    if (parts === undefined) {
      out += wordLine(word + 1, form, words[word], withItem(misc, items?.[word]));
      word++;
      continue;
    }
    out += `${word + 1}-${word + parts.length}\t${form}\t_\t_\t_\t_\t_\t_\t_\t${misc}\n`;
    for (const part of parts) {
      out += wordLine(word + 1, part, words[word], withItem("_", items?.[word]));
      word++;
    }
  }
  return `${out}\n`;
}

export interface ConlluOptions {
  readonly lines?: boolean;
  /** Whether the sentences of other files go into the same result, so that each file is a named document. */
  readonly isJoined?: boolean;
  /** As `Setting.items`, for the sentence with this index. */
  readonly itemsOf?: (index: number) => readonly string[];
}

/** The comments that open a document, unless it is all that the result holds. */
function openingOf({ file, id, date }: Document, isJoined = false): string {
  const name = id ?? (isJoined ? file : null);
  return (
    (name === null ? "" : `# newdoc id = ${withoutControls(name)}\n`) + (date === null ? "" : `# date = ${date}\n`)
  );
}

/** A `sent_id` must be unique in the result, and have no space or slash. */
const prefixOf = (file: string): string => `${file.replace(/[\s\p{Cc}]/gu, "_").replace(/[/\\]/g, ":")}:`;

export function writeDocument({ document, text, base, sentences }: DocumentParse, options: ConlluOptions): string {
  const prefix = options.isJoined ? prefixOf(document.file) : "";
  let out = document.opens && sentences.length > 0 ? openingOf(document, options.isJoined) : "";
  let from = base;
  for (const [index, { parse, id, opensParagraph }] of sentences.entries()) {
    const { tokens } = parse;
    const { start } = tokens[0];
    const { end } = tokens[tokens.length - 1];
    const next = sentences[index + 1]?.parse.tokens[0].start;
    const to =
      next === undefined ? base + document.text.length : endOfTrailingSpace(text, end, next, options.lines === true);
    const offset = locate(document.map, start - base, end - base).start;
    if (opensParagraph && (index > 0 || !document.opens)) out += "# newpar\n";
    out += writeSentence(text, parse, { id: prefix + id, offset, from, to, items: options.itemsOf?.(index) });
    from = to;
  }
  return out;
}
