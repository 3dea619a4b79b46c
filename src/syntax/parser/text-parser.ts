import { withUsualCase } from "../../input/text/case.js";
import { countBreaks, MAX_TOKENS, type TextSentence } from "../../input/text/sentences.js";
import type { Token } from "../../input/text/tokeniser.js";
import { tokenRules, wordSet } from "../../language/token-rules.js";
import type { Enclitic } from "./constraints.js";
import { orientQuotes } from "./features.js";
import { type Respelling, respelling } from "./hosts.js";
import { knowsWord, type ParserModel } from "./model.js";
import { WordSplitter } from "./multiword.js";
import type { FoundName } from "./names.js";
import { type Parse, Parser, type Passage } from "./parser.js";

export interface ParsedSentence extends Parse {
  readonly tokens: readonly Token[];
  /** For each token, its words if it has several. */
  readonly splits: readonly (readonly string[] | undefined)[];
}

/** The log-odds above which the network may start a sentence where the rules found none, such as after a heading. */
const START_AFTER_SPACE = 1;
const START_AFTER_BREAK = -1;
/** For a line that opens as sentences do, with "O" or "Mas". */
const START_AT_STARTER = -5;

/** Parses the sentences that a `SentenceSplitter` found. */
export class TextParser {
  readonly knowsNames: boolean;
  private readonly parser: Parser;
  private readonly language: string;
  private readonly respell: Respelling;
  private readonly splitter: WordSplitter;
  private readonly starters: Set<string>;

  constructor(model: ParserModel) {
    const { language, contractions } = model.settings;
    this.knowsNames = Boolean(model.settings.sizes.names);
    const rules = tokenRules(language);
    this.respell = respelling(rules);
    this.starters = wordSet(rules.starters);
    this.language = language;
    this.parser = new Parser(model);
    this.splitter = new WordSplitter({ ...rules, contractions: { ...rules.contractions, ...contractions } }, (word) =>
      knowsWord(model, word),
    );
  }

  /**
   * For each sentence, its parse; or several, if `mayDivide` is set and the network finds that it is more than one.
   */
  parse(text: string, sentences: readonly TextSentence[], mayDivide: boolean, withDoubts = false): ParsedSentence[][] {
    const splits = sentences.map(({ tokens }) =>
      tokens.map(({ form }, i) => this.splitter.split(form, tokens[i - 1]?.form ?? "", tokens[i + 1]?.form ?? "")),
    );
    const passages = sentences.map(({ tokens }, i) => this.passageOf(text, tokens, splits[i], mayDivide));
    return this.parser.parse(passages, withDoubts).map((parts, i) => {
      let next = 0;
      return parts.map((parse) => {
        const first = next;
        for (let count = 0; count < parse.words.length; next++) count += splits[i][next]?.length ?? 1;
        return { tokens: sentences[i].tokens.slice(first, next), splits: splits[i].slice(first, next), ...parse };
      });
    });
  }

  /** Only the names of sentences that are already divided into syntactic words, as those of a parse are. */
  names(sentences: readonly (readonly string[])[]): FoundName[][] {
    // A sentence longer than the network takes is read in parts.
    const parts = sentences.flatMap((words, sentence) => {
      const forms = orientQuotes(words, () => true);
      return Array.from({ length: Math.ceil(forms.length / MAX_TOKENS) }, (_, part) => {
        const start = part * MAX_TOKENS;
        return { sentence, start, forms: forms.slice(start, start + MAX_TOKENS) };
      });
    });
    const names = sentences.map((): FoundName[] => []);
    for (const [i, found] of this.parser.names(parts).entries()) {
      const { sentence, start } = parts[i];
      for (const name of found) names[sentence].push({ ...name, first: name.first + start, last: name.last + start });
    }
    return names;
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
    const enclitics: Enclitic[] = [];
    for (let i = 0; i < tokens.length; i++) {
      const { form } = tokens[i];
      startsAbove.push(i === 0 ? Infinity : this.oddsToStart(text, tokens[i - 1], tokens[i]));
      const words = splits[i];
      if (words !== undefined && this.splitter.hasPronouns(form)) {
        for (let j = 1; j < words.length; j++) enclitics.push({ word: forms.length + j, verb: forms.length });
      }
      if (words === undefined) forms.push(form);
      else forms.push(...this.respell(words));
      while (startsAbove.length < forms.length) startsAbove.push(Infinity);
      while (spaces.length < forms.length) spaces.push(tokens[i + 1]?.start !== tokens[i].end);
    }
    const oriented = orientQuotes(withUsualCase(forms, this.language), (word) => spaces[word]);
    return { forms: oriented, enclitics, startsAbove: mayDivide ? startsAbove : undefined };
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
