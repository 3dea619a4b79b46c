import { orientQuotes } from "./features.js";
import type { ParserModel } from "./model.js";
import { WordSplitter } from "./multiword.js";
import { type Analysis, Parser, type Passage } from "./parser.js";
import { countBreaks, type TextSentence } from "./sentences.js";
import { tokenRules } from "./token-rules.js";
import type { Token } from "./tokeniser.js";

export interface ParsedSentence {
  readonly tokens: readonly Token[];
  /** For each token, its words if it has several. */
  readonly splits: readonly (readonly string[] | undefined)[];
  readonly words: readonly Analysis[];
}

/** The log-odds above which the network may start a sentence where the rules found none, such as after a heading. */
const START_AFTER_SPACE = 1;
const START_AFTER_BREAK = -1;

/** Parses the sentences that a `SentenceSplitter` found. */
export class TextParser {
  private readonly parser: Parser;
  private readonly splitter: WordSplitter;

  constructor(model: ParserModel) {
    const { language, contractions } = model.settings;
    this.parser = new Parser(model);
    this.splitter = new WordSplitter({ contractions, ...tokenRules(language) });
  }

  /** For each sentence, its parse; or several, if `mayDivide` is set and the network finds that it is more than one. */
  parse(text: string, sentences: readonly TextSentence[], mayDivide: boolean): ParsedSentence[][] {
    const splits = sentences.map(({ tokens }) =>
      tokens.map(({ form }, i) => this.splitter.split(form, tokens[i - 1]?.form ?? "", tokens[i + 1]?.form ?? "")),
    );
    const passages = sentences.map(({ tokens }, i) => passageOf(text, tokens, splits[i], mayDivide));
    return this.parser.parse(passages).map((parts, i) => {
      let next = 0;
      return parts.map((words) => {
        const first = next;
        for (let count = 0; count < words.length; next++) count += splits[i][next]?.length ?? 1;
        return { tokens: sentences[i].tokens.slice(first, next), splits: splits[i].slice(first, next), words };
      });
    });
  }
}

function passageOf(
  text: string,
  tokens: readonly Token[],
  splits: ParsedSentence["splits"],
  mayDivide: boolean,
): Passage {
  const forms: string[] = [];
  const startsAbove: number[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const { form, start } = tokens[i];
    const end = i === 0 ? start : tokens[i - 1].end;
    if (end === start) startsAbove.push(Infinity);
    else startsAbove.push(countBreaks(text, end, start) > 0 ? START_AFTER_BREAK : START_AFTER_SPACE);
    const words = splits[i];
    if (words === undefined) forms.push(form);
    else forms.push(...words);
    while (startsAbove.length < forms.length) startsAbove.push(Infinity);
  }
  const oriented = orientQuotes(forms, (word) => startsAbove[word + 1] !== Infinity);
  return { forms: oriented, startsAbove: mayDivide ? startsAbove : undefined };
}
