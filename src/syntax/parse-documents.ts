import type { Document } from "../input/document.js";
import { SPACE, type Token } from "../input/text/tokeniser.js";
import type { ParsedSentence, TextParser } from "./parser/text-parser.js";

/** What the parser made of one sentence of a document. */
export interface SentenceParse {
  readonly parse: ParsedSentence;
  /** Its number in the file, and `7-2` for the second part of what the rules took for one sentence. */
  readonly id: string;
  readonly number: number;
  readonly line: number;
  readonly language: string;
  readonly opensParagraph: boolean;
  readonly unfinished: boolean;
}

export interface DocumentParse {
  readonly document: Document;
  /** What the offsets of the tokens count in: the text of all the documents parsed together. */
  readonly text: string;
  /** Where the document's own text starts in it. */
  readonly base: number;
  readonly sentences: readonly SentenceParse[];
}

const ODD_SPACE = new RegExp(`(?! )[${SPACE}]`, "g");

/** A sentence as written. A wrapped line is joined with one space, and any other unusual space becomes a plain one. */
export function writtenText(text: string, { tokens }: ParsedSentence): string {
  const written = text.slice(tokens[0].start, tokens[tokens.length - 1].end);
  if (written.search(ODD_SPACE) < 0) return written;
  return written
    .split(/[\r\n]+/)
    .map((line) => line.replace(ODD_SPACE, " ").trim())
    .join(" ");
}

function tokensOf(text: string, base: number, offsets: readonly number[]): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < offsets.length; at += 2) {
    const start = base + offsets[at];
    const end = base + offsets[at + 1];
    tokens.push({ form: text.slice(start, end), start, end });
  }
  return tokens;
}

/**
 * Parses documents all together, since the network is fastest on many sentences at once. With `mayDivide`, it may find
 * that a sentence of the rules is several.
 */
export function parseDocuments(
  documents: readonly Document[],
  parserFor: (language: string) => TextParser,
  mayDivide: boolean,
  withDoubts = false,
): DocumentParse[] {
  const text = documents.map((document) => document.text).join("");
  const waiting = new Map<string, { tokens: Token[]; overlong: boolean }[]>();
  let length = 0;
  const bases = documents.map(({ text: own, paragraphs }) => {
    const base = length;
    length += own.length;
    for (const { language, sentences } of paragraphs) {
      const queue = waiting.get(language) ?? [];
      waiting.set(language, queue);
      for (const { tokens, overlong } of sentences) queue.push({ tokens: tokensOf(text, base, tokens), overlong });
    }
    return base;
  });
  const parses = new Map(
    [...waiting].map(([language, queue]) => [
      language,
      parserFor(language).parse(text, queue, mayDivide, withDoubts).reverse(),
    ]),
  );

  return documents.map((document, index) => {
    const found: SentenceParse[] = [];
    let part = 0;
    for (const { language, continues, sentences } of document.paragraphs) {
      let opensParagraph = !continues;
      for (const { number, line, overlong } of sentences) {
        const parts = parses.get(language)?.pop() ?? [];
        if (number !== found.at(-1)?.number) part = 0;
        for (const parse of parts) {
          const id = ++part === 1 ? `${number}` : `${number}-${part}`;
          const unfinished = overlong && parse === parts.at(-1);
          found.push({ parse, id, number, line, language, opensParagraph, unfinished });
          opensParagraph = false;
        }
      }
    }
    return { document, text, base: bases[index], sentences: found };
  });
}
