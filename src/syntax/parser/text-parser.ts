import { countBreaks, type TextSentence } from "../../input/text/sentences.js";
import type { Token } from "../../input/text/tokeniser.js";
import { tokenRules, wordSet } from "../../language/token-rules.js";
import { orientQuotes } from "./features.js";
import type { ParserModel } from "./model.js";
import { WordSplitter } from "./multiword.js";
import { type Analysis, Parser, type Passage } from "./parser.js";

export interface ParsedSentence {
  readonly tokens: readonly Token[];
  /** For each token, its words if it has several. */
  readonly splits: readonly (readonly string[] | undefined)[];
  readonly words: readonly Analysis[];
}

/** The log-odds above which the network may start a sentence where the rules found none, such as after a heading. */
const START_AFTER_SPACE = 1;
const START_AFTER_BREAK = -1;
/** For a line that opens as sentences do, with "O" or "Mas". */
const START_AT_STARTER = -5;

/** Parses the sentences that a `SentenceSplitter` found. */
export class TextParser {
  private readonly parser: Parser;
  private readonly splitter: WordSplitter;
  private readonly starters: Set<string>;

  constructor(model: ParserModel) {
    const { language, contractions } = model.settings;
    this.starters = wordSet(tokenRules(language).starters);
    this.parser = new Parser(model);
    this.splitter = new WordSplitter({ contractions, ...tokenRules(language) });
  }

  /** For each sentence, its parse; or several, if `mayDivide` is set and the network finds that it is more than one. */
  parse(text: string, sentences: readonly TextSentence[], mayDivide: boolean): ParsedSentence[][] {
    const splits = sentences.map(({ tokens }) =>
      tokens.map(({ form }, i) => this.splitter.split(form, tokens[i - 1]?.form ?? "", tokens[i + 1]?.form ?? "")),
    );
    const passages = sentences.map(({ tokens }, i) => this.passageOf(text, tokens, splits[i], mayDivide));
    return this.parser.parse(passages).map((parts, i) => {
      let next = 0;
      return parts.map((words) => {
        const first = next;
        for (let count = 0; count < words.length; next++) count += splits[i][next]?.length ?? 1;
        return { tokens: sentences[i].tokens.slice(first, next), splits: splits[i].slice(first, next), words };
      });
    });
  }

  private passageOf(
    text: string,
    tokens: readonly Token[],
    splits: ParsedSentence["splits"],
    mayDivide: boolean,
  ): Passage {
    const forms: string[] = [];
    const startsAbove: number[] = [];
    const spaces: boolean[] = [];
    for (let i = 0; i < tokens.length; i++) {
      const { form } = tokens[i];
      startsAbove.push(i === 0 ? Infinity : this.oddsToStart(text, tokens[i - 1], tokens[i]));
      const words = splits[i];
      if (words === undefined) forms.push(form);
      else forms.push(...words);
      while (startsAbove.length < forms.length) startsAbove.push(Infinity);
      while (spaces.length < forms.length) spaces.push(tokens[i + 1]?.start !== tokens[i].end);
    }
    const oriented = orientQuotes(forms, (word) => spaces[word]);
    return { forms: oriented, startsAbove: mayDivide ? startsAbove : undefined };
  }

  private oddsToStart(text: string, previous: Token, { form, start }: Token): number {
    // 'Ele disse: "..."' stays whole, or the quotation would lose its speaker.
    if (previous.end === start || (previous.form === ":" && /^[«“"‘'—–-]/.test(form))) return Infinity;
    if (countBreaks(text, previous.end, start) > 0) {
      return /^\p{Lu}/u.test(form) && this.starters.has(form.toLowerCase()) ? START_AT_STARTER : START_AFTER_BREAK;
    }
    return previous.form === ":" ? Infinity : START_AFTER_SPACE;
  }
}
