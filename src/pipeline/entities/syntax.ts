import type { TokenDocument, Tokenised, TokenSentence } from "../../entities/excerpt.js";
import type { Syntax } from "../../entities/finder.js";
import type { Span } from "../../entities/mention.js";
import { mentionsOfNames, type ParserFor, type TokenTree, tenseOfTokens } from "../../entities/token-tree.js";
import { MAX_TOKENS } from "../../input/text/sentences.js";
import type { Token } from "../../input/text/tokeniser.js";
import type { TextInput } from "../../syntax/from-text.js";
import type { ParsedSentence, TextParser } from "../../syntax/parser/text-parser.js";

/** What the parser took for one sentence. */
interface ParsedPiece {
  readonly parse: ParsedSentence;
  /** What the offsets of its tokens count in. */
  readonly text: string;
  /** For each of its words, counted from 1, its token in the document. */
  readonly tokensOf: readonly Span[];
}

type Wanted = readonly (readonly [part: TokenDocument, sentences: readonly TokenSentence[]])[];

function tokensOfWords({ tokens, splits }: ParsedSentence, first: number): Span[] {
  const spans = tokens.flatMap((_, i) =>
    Array<Span>(splits[i]?.length ?? 1).fill({ start: first + i, end: first + i + 1 }),
  );
  return [{ start: first, end: first }, ...spans];
}

/** The pieces of each sentence. One that is longer than the parser takes is cut. */
function parsePieces(
  parser: TextParser,
  sentences: readonly (readonly [Tokenised, Span])[],
  mayDivide: boolean,
): ParsedPiece[][] {
  const queue: { index: number; first: number; tokens: Token[]; overlong: boolean }[] = [];
  let text = "";
  for (const [index, [{ text: own, starts, ends }, sentence]] of sentences.entries()) {
    const shift = text.length - starts[sentence.start];
    text += own.slice(starts[sentence.start], ends[sentence.end - 1]);
    for (let first = sentence.start; first < sentence.end; first += MAX_TOKENS) {
      const tokens = starts.slice(first, Math.min(sentence.end, first + MAX_TOKENS)).map((start, i) => {
        const end = ends[first + i];
        return { form: own.slice(start, end), start: start + shift, end: end + shift };
      });
      queue.push({ index, first, tokens, overlong: false });
    }
  }
  const pieces = sentences.map((): ParsedPiece[] => []);
  for (const [i, parses] of parser.parse(text, queue, mayDivide).entries()) {
    let { first } = queue[i];
    for (const parse of parses) {
      pieces[queue[i].index].push({ parse, text, tokensOf: tokensOfWords(parse, first) });
      first += parse.tokens.length;
    }
  }
  return pieces;
}

function tagsOf(pieces: readonly ParsedPiece[]): string[] {
  const tags: string[] = [];
  for (const { parse, tokensOf } of pieces)
    for (const [i, { upos }] of parse.words.entries()) tags[tokensOf[i + 1].start] ??= upos;
  return tags;
}

/** Parses sentences that came with no tree, and only those that are asked for. */
export class LazyParser {
  readonly #parserFor: ParserFor;
  readonly #input: () => TextInput;
  readonly #mayDivide: boolean;
  readonly #pieces = new WeakMap<TokenSentence, ParsedPiece[]>();

  /** With `mayDivide`, the parser may find that a sentence is several. */
  constructor(parserFor: ParserFor, input: () => TextInput, mayDivide: boolean) {
    this.#parserFor = parserFor;
    this.#input = input;
    this.#mayDivide = mayDivide;
  }

  /** Parses sentences of several documents together, since the network is fastest on many at once. */
  parse(wanted: Wanted): void {
    const waiting = wanted.flatMap(([part, sentences]) =>
      sentences.filter((sentence) => !this.#pieces.has(sentence)).map((sentence) => [part, sentence] as const),
    );
    for (const language of new Set(waiting.map(([, sentence]) => sentence.language))) {
      const own = waiting.filter(([, sentence]) => sentence.language === language);
      const parser = this.#parserFor(language);
      const pieces = parser ? parsePieces(parser, own, this.#mayDivide) : [];
      for (const [i, [, sentence]] of own.entries()) this.#pieces.set(sentence, pieces[i] ?? []);
    }
  }

  /** The part with each sentence that has been parsed divided as the parser divided it. */
  divided(part: TokenDocument): TokenDocument {
    const sentences = part.sentences.flatMap((sentence) => {
      const pieces = this.#pieces.get(sentence) ?? [];
      if (pieces.length < 2) return sentence;
      return pieces.map((piece) => {
        const { start } = piece.tokensOf[0];
        const end = start + piece.parse.tokens.length;
        const own = { ...sentence, start, end, unfinished: sentence.unfinished && end === sentence.end };
        this.#pieces.set(own, [piece]);
        return own;
      });
    });
    return { ...part, sentences };
  }

  /** The trees of some sentences. Each holds until the next is asked for. */
  *treesOf(part: TokenDocument, sentences: readonly TokenSentence[]): Generator<TokenTree> {
    this.parse([[part, sentences]]);
    const document = { ...part, map: [0, 0], paragraphs: [] };
    for (const own of sentences) {
      for (const { parse, text, tokensOf } of this.#pieces.get(own) ?? []) {
        const found = {
          parse,
          id: "1",
          number: 1,
          line: 1,
          language: own.language,
          opensParagraph: false,
          unfinished: false,
        };
        for (const sentence of this.#input().read({ document, text, base: 0, sentences: [found] }).sentences) {
          const { tree } = sentence;
          yield {
            sentence,
            tokensOf: Array.from({ length: tree.length + 1 }, (_, word) => tokensOf[word && tree.sentence.idOf(word)]),
          };
        }
      }
    }
  }

  syntaxOf(part: TokenDocument): Syntax {
    const piecesOf = (sentences: readonly TokenSentence[]): ParsedPiece[] => {
      this.parse([[part, sentences]]);
      return sentences.flatMap((sentence) => this.#pieces.get(sentence) ?? []);
    };
    return {
      names: (sentences) =>
        piecesOf(sentences).flatMap(({ parse, tokensOf }) => mentionsOfNames(parse.names, tokensOf)),
      tense: (sentence, tokens) => {
        for (const tree of this.treesOf(part, [sentence])) {
          if (tokens.start < tree.tokensOf[tree.tokensOf.length - 1].end) return tenseOfTokens(tree, tokens);
        }
        return null;
      },
      tags: () => tagsOf(piecesOf(part.sentences)),
    };
  }
}

/** For each token, the part of speech of its first word. */
export function partsOfSpeech(parser: TextParser, tokens: Tokenised): string[] {
  return tagsOf(
    parsePieces(
      parser,
      tokens.sentences.map((sentence) => [tokens, sentence]),
      false,
    ).flat(),
  );
}
