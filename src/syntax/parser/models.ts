import { type ParserModel, readParserModel } from "./model.js";
import { TextParser } from "./text-parser.js";

/** The models at hand. Each is read when a text first needs it. */
export class Models {
  readonly languages: readonly string[];
  /** Whether the user chose the model, which then takes any text. */
  readonly isChosen: boolean;
  private readonly load: (language: string) => ParserModel;
  private readonly parsers = new Map<string, TextParser>();

  constructor(languages: readonly string[], load: (language: string) => ParserModel, isChosen = false) {
    this.languages = languages;
    this.load = load;
    this.isChosen = isChosen;
  }

  static chosen(bytes: Uint8Array, path?: string): Models {
    const model = readParserModel(bytes, path);
    return new Models([model.settings.language], () => model, true);
  }

  parser(language: string): TextParser {
    const parser = this.parsers.get(language) ?? new TextParser(this.load(language));
    this.parsers.set(language, parser);
    return parser;
  }
}
