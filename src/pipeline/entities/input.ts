import { InputError, type Problem } from "../../base/problem.js";
import { PORTUGUESE, type TokenDocument, type TokenSentence } from "../../entities/excerpt.js";
import type { Syntax } from "../../entities/finder.js";
import { documentOfBio, documentOfHarem, documentOfText } from "../../entities/formats/documents.js";
import { documentOfTrees } from "../../entities/formats/parses.js";
import { haremTokeniser, type Tokenise } from "../../entities/formats/text.js";
import type { Recogniser } from "../../entities/recogniser.js";
import { syntaxOfTrees, type TokenTree } from "../../entities/token-tree.js";
import { cutAfterSentences, guessPositionAfter } from "../../input/conll/boundaries.js";
import { ParseDocuments, type ParsePart } from "../../input/conll/documents.js";
import { SNIFF_BYTES } from "../../input/conll/sniff.js";
import type { Document, DocumentReader, DocumentSink } from "../../input/document.js";
import type { TextFormat } from "../../input/formats.js";
import { BioDocuments, type BioPart, looksLikeBio } from "../../input/harem/bio-documents.js";
import { HaremDocuments, type HaremPart, looksLikeXml } from "../../input/harem/documents.js";
import { guessFormat } from "../../input/sniff.js";
import { findTextLanguage, nameOfLanguage } from "../../input/text/language.js";
import { builtInLexicon } from "../../language/registry.js";
import { ParsedInput } from "../../syntax/from-parses.js";
import { TextInput } from "../../syntax/from-text.js";
import { type Dialect, TreeReader } from "../../syntax/tree/tree-reader.js";
import type { ModelStore } from "../models.js";
import type { Options } from "../options/schema.js";
import { type DocumentWork, type Item, isProblem, type Task } from "../task.js";
import { textWork } from "../text.js";
import { entityParsers } from "./engine.js";
import { LazyParser } from "./syntax.js";

/** A part of a file that came cut into tokens or marked up, with the language of that file. */
type AnnotatedPart = (BioPart | HaremPart) & { readonly language: string };

/** A part of a document, with what a parser can tell of it. It holds until the next is read. */
export interface ReadPart {
  readonly part: TokenDocument;
  readonly syntax: Syntax;
  treesOf(sentences: readonly TokenSentence[]): Iterable<TokenTree>;
}

export interface EntityInput {
  readonly chunks: Pick<Task<Dialect>, "cut" | "settle" | "guessNext" | "run">;
  readonly readers: Omit<DocumentWork<Dialect>, "looksBack" | "run">;
  read(items: readonly Item[], dialect?: Dialect): Iterable<Problem | ReadPart>;
}

function once<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function taggedFormat(start: string): "bio" | "harem" | undefined {
  if (looksLikeXml(start) && guessFormat(start) !== "html") return "harem";
  return looksLikeBio(start) ? "bio" : undefined;
}

/** A line break before a capital, after a word that may end a heading. Only the parser can tell it from a wrapped line. */
const HEADING_END = /(?:\p{L}{4}|\p{Lu}\p{L}{0,2}|\d)[ \t\r]{0,80}\n[ \t]{0,80}\p{Lu}/u;

function mayHideHeading({ text, starts, ends }: TokenDocument, { start, end }: TokenSentence): boolean {
  const sentence = text.slice(starts[start], ends[end - 1]);
  return sentence.includes("\n") && HEADING_END.test(sentence);
}

/** Brings every input of the command to tokens. Raw text is read as every other command reads it. */
export function entityInput(options: Options<"entities">, store: ModelStore, recogniser: Recogniser): EntityInput {
  const { from, date } = options;
  const text = textWork(options, store, { whole: true });
  const parserFor = entityParsers(options, store, recogniser);
  const lang = text.parsers.fixedLanguage(options.lang);
  function treeReader(): TreeReader {
    const lexicon = builtInLexicon();
    return new TreeReader(lexicon, lexicon.languages.find(({ code }) => code === lang) ?? null, { splitsTokens: true });
  }
  // Most runs need no tree, and start sooner without these.
  const trees = once(treeReader);
  const parses = once(() => new ParsedInput(trees()));
  const fromText = once(() => new TextInput(treeReader()));
  const lazy = new LazyParser(parserFor, fromText, !options.lines);
  const tokenisers = new Map<string, Tokenise>();

  function languageOf(sample: string): string {
    const { language, doubtful } = findTextLanguage(sample.slice(0, SNIFF_BYTES));
    if (doubtful) return PORTUGUESE;
    if (text.parsers.languages.includes(language)) return language;
    throw new InputError(
      `This text is in ${nameOfLanguage(language)}, for which there is no model. To read it anyway, pass --lang.`,
    );
  }

  /** The first document of the file tells its language. */
  function openAnnotated(format: "bio" | "harem", file: string, sink: DocumentSink<AnnotatedPart>): DocumentReader {
    let language = lang;
    return new (format === "bio" ? BioDocuments : HaremDocuments)(
      { file, date },
      {
        problem: (problem) => sink.problem(problem),
        document(part: BioPart | HaremPart) {
          language ??= languageOf(part.text);
          sink.document({ ...part, language });
        },
      },
    );
  }

  function unparsed(item: Document | AnnotatedPart): TokenDocument {
    if ("map" in item) return documentOfText(item);
    const { language } = item;
    if (item.format === "bio") return documentOfBio(item, language);
    const tokenise = tokenisers.get(language) ?? haremTokeniser(language);
    tokenisers.set(language, tokenise);
    return documentOfHarem(item, language, tokenise);
  }

  function* readParses(item: ParsePart, dialect: Dialect): Generator<Problem | ReadPart> {
    const { document, problems } = parses().read(item, dialect);
    yield* problems;
    const { part, trees: own } = documentOfTrees(document, recogniser.needsTags);
    const treeOf = new Map(part.sentences.map((sentence, i) => [sentence, own[i]]));
    const syntax = syntaxOfTrees(part, own, parserFor);
    yield { part, syntax, treesOf: (sentences) => sentences.flatMap((sentence) => treeOf.get(sentence) ?? []) };
  }

  function* read(items: readonly Item[], dialect?: Dialect): Generator<Problem | ReadPart> {
    const parts = new Map<Item, TokenDocument>();
    for (const item of items) if ("text" in item) parts.set(item, unparsed(item as Document | AnnotatedPart));
    lazy.parse(
      [...parts].map(([item, part]) => [
        part,
        part.sentences.filter(
          (sentence) => !recogniser.reads(sentence.language) || ("map" in item && mayHideHeading(part, sentence)),
        ),
      ]),
    );
    for (const item of items) {
      const whole = parts.get(item);
      if (whole !== undefined) {
        const part = "map" in item ? lazy.divided(whole) : whole;
        yield { part, syntax: lazy.syntaxOf(part), treesOf: (sentences) => lazy.treesOf(part, sentences) };
      } else if (isProblem(item)) yield item;
      else yield* readParses(item as ParsePart, dialect as Dialect);
    }
  }

  return {
    read,
    chunks: {
      settle: (first) => trees().settle(first),
      cut: cutAfterSentences,
      guessNext: guessPositionAfter,
      run() {
        throw new Error("Entities are found in whole documents.");
      },
    },
    readers: {
      formatOf(file, start) {
        if (from === "bio" || from === "harem") return from;
        return (from === undefined && !options.lines && taggedFormat(start)) || text.formatOf(file, start);
      },
      *openText(format, file, sink) {
        if (format === "bio" || format === "harem") return openAnnotated(format, file, sink);
        return yield* text.openText(format as TextFormat, file, sink);
      },
      openObjects: text.openObjects,
      openParses: (file, sink) => new ParseDocuments({ file, date }, cutAfterSentences, sink),
    },
  };
}
