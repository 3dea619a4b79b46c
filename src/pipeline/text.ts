import { InputError, noSuch } from "../base/problem.js";
import { looksParsed } from "../input/conll/sniff.js";
import type { Document } from "../input/document.js";
import { READERS, type TextFormat } from "../input/formats.js";
import { guessFormat } from "../input/sniff.js";
import { LANGUAGES } from "../language/registry.js";
import { withNames } from "../syntax/find-names.js";
import { type DocumentParse, parseDocuments } from "../syntax/parse-documents.js";
import type { Analysis, TreeSentence } from "../syntax/parsed.js";
import { readParserModel } from "../syntax/parser/model.js";
import { TextParser } from "../syntax/parser/text-parser.js";
import { type ModelStore, modelsOf } from "./models.js";
import { use } from "./modules.js";
import type { InputOptions } from "./options/schema.js";
import { formatByEnding, hasRecords, isTextFormat } from "./outlook.js";
import { modelsIn } from "./setup.js";
import type { DocumentWork, Pace } from "./task.js";

export { TextInput } from "../syntax/from-text.js";

export const loadReaders = () => import("../input/readers.js");

export const TEXT_PACE: Pace = { chunkBytes: 32 << 10, poolBytes: 192 << 10 };

/** What a task needs of the readers. */
export interface Needs {
  /** False if it reads parses only, and wants just their names. */
  readonly hasText?: boolean;
  /** Whether a document comes in one piece, or in parts that depend on its content alone. */
  readonly whole?: boolean;
  readonly keepsQuotations?: boolean;
  readonly verbatim?: boolean;
  readonly needsDoubts?: boolean;
  /** Set if the output has no place for ids, unless it is known from the start that there will be some. */
  readonly losesIds?: boolean;
}

/** The parsers of a run: the user's, or else the shipped ones. Each is read when its language is first met. */
export class Parsers {
  readonly languages: readonly string[];
  private readonly store: ModelStore;
  private readonly own: ReadonlyMap<string, ReturnType<typeof readParserModel>>;

  constructor(options: object, store: ModelStore) {
    this.store = store;
    this.own = new Map(modelsOf(modelsIn(options), "parser").map((model) => [model.settings.language, model]));
    this.languages = this.own.size > 0 ? [...this.own.keys()] : LANGUAGES;
  }

  /** The language that all text is taken for. One model of the user's takes any text. */
  fixedLanguage(lang: string | undefined): string | undefined {
    if (this.own.size === 1) return this.languages[0];
    if (lang === undefined || this.languages.includes(lang)) return lang;
    const { reason } = noSuch("parser for the language", lang, this.languages);
    throw new InputError(`${reason} Or train one on a UD treebank with tripla train parser, and name it with --model.`);
  }

  has(language: string): boolean {
    return this.own.has(language) || (this.own.size === 0 && this.store.hasFiles && this.languages.includes(language));
  }

  of(language: string): TextParser {
    const { store } = this;
    const own = this.own.get(language);
    if (own !== undefined) return store.once(own, () => new TextParser(own));
    return store.once(`parser-${language}`, () => {
      const { bytes, file } = store.read(`parser-${language}`);
      return new TextParser(readParserModel(bytes, file));
    });
  }
}

export interface TextWork extends Pick<DocumentWork<unknown, TextFormat>, "formatOf" | "openText" | "openObjects"> {
  readonly parsers: Parsers;
  parse(documents: readonly Document[]): DocumentParse[];
  /** For input that is already parsed. */
  withNames(document: Analysis<TreeSentence>): Analysis<TreeSentence>;
}

/** Reading and parsing raw text, the same for every command. */
export function textWork(options: InputOptions, store: ModelStore, needs: Needs): TextWork {
  const { from, lines, date, textField, idField, dateField } = options;
  const parsers = new Parsers(options, store);
  const lang = needs.hasText === false ? undefined : parsers.fixedLanguage(options.lang);
  const { whole, keepsQuotations, verbatim } = needs;
  const reading = {
    languages: parsers.languages,
    lang,
    lines,
    date,
    textField,
    idField,
    dateField,
    whole,
    keepsQuotations,
    verbatim,
  };

  function guessed(start: string): TextFormat {
    const format = guessFormat(start) ?? "text";
    if (!needs.losesIds || !hasRecords(format)) return format;
    throw new InputError(`This looks like records. Pass --from ${format} to read them, or --from text if it is prose.`);
  }

  return {
    parsers,
    formatOf(file, start) {
      if (from !== undefined) return isTextFormat(from) ? from : undefined;
      return looksParsed(start) ? undefined : (formatByEnding(file) ?? guessed(start));
    },
    *openText(format, file, sink) {
      return (yield* use(READERS[format]))({ ...reading, file }, sink);
    },
    *openObjects(file, sink) {
      return (yield* use(loadReaders)).readRecords({ ...reading, file }, sink);
    },
    parse: (documents) => parseDocuments(documents, (language) => parsers.of(language), !lines, needs.needsDoubts),
    withNames: (document) =>
      withNames(document, (language) => (parsers.has(language) ? parsers.of(language) : undefined)),
  };
}
