import type { Range } from "../../base/range.js";
import type { Document, DocumentHeader } from "../../input/document.js";
import type { BioPart } from "../../input/harem/bio-documents.js";
import type { HaremPart } from "../../input/harem/documents.js";
import { locate, mapOfVerbatim, type SourceMap } from "../../input/source-map.js";
import { sentenceIndexAt, type TokenDocument, type Tokenised, type TokenSentence } from "../excerpt.js";
import type { Span } from "../mention.js";
import { joinSentences, type Tokenise, type TokenList } from "./text.js";

const headerOf = ({ file, id, date, opens, closes }: DocumentHeader): DocumentHeader => ({
  file,
  id,
  date,
  opens,
  closes,
});

const locator =
  ({ starts, ends }: Pick<Tokenised, "starts" | "ends">, map: SourceMap) =>
  ({ start, end }: Span): Range =>
    locate(map, starts[start], ends[end - 1]);

export function documentOfText(document: Document): TokenDocument {
  const starts: number[] = [];
  const ends: number[] = [];
  const sentences: TokenSentence[] = [];
  for (const { language, sentences: own } of document.paragraphs) {
    for (const { tokens, overlong } of own) {
      sentences.push({ start: starts.length, end: starts.length + tokens.length / 2, language, unfinished: overlong });
      for (let at = 0; at < tokens.length; at += 2) {
        starts.push(tokens[at]);
        ends.push(tokens[at + 1]);
      }
    }
  }
  return {
    ...headerOf(document),
    text: document.text,
    starts,
    ends,
    sentences,
    locate: locator({ starts, ends }, document.map),
  };
}

export function documentOfHarem(part: HaremPart, language: string, tokenise: Tokenise): TokenDocument {
  const { text, paragraphs } = part;
  const tokens = tokenise(text, paragraphs);
  const sentences = tokens.sentences.map((sentence) => ({ ...sentence, language }));
  return { ...headerOf(part), ...tokens, sentences, paragraphs, locate: locator(tokens, mapOfVerbatim(text, 0)) };
}

/** A document that came as a list of sentences. Positions count from the start of each. */
export function listedDocument(
  header: DocumentHeader,
  lists: readonly (TokenList & Omit<TokenSentence, keyof Span>)[],
): TokenDocument {
  const tokens = joinSentences(lists);
  const sentences = lists.map(({ id, language, unfinished }, i) => ({
    ...tokens.sentences[i],
    id,
    language,
    unfinished,
  }));
  const inText = locator(tokens, mapOfVerbatim(tokens.text, 0));
  function inSentence(span: Span): Range {
    const base = inText(sentences[sentenceIndexAt(tokens, span.start)]).start;
    const { start, end } = inText(span);
    return { start: start - base, end: end - base };
  }
  return { ...headerOf(header), ...tokens, sentences, locate: inSentence };
}

export function documentOfBio(part: BioPart, language: string): TokenDocument {
  const lines = part.text.split("\n");
  return listedDocument(
    part,
    part.sentences.map((sentence, i) => ({ ...sentence, language, forms: lines[i].split("\t") })),
  );
}
