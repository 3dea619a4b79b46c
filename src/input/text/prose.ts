import type { Range } from "../../base/range.js";
import { tokenRules } from "../../language/token-rules.js";
import type { DocumentSink } from "../document.js";
import type { ReadOptions } from "../formats.js";
import { Edge, edgesOf, QuotationRuns } from "../quotes.js";
import { locate, MappedText } from "../source-map.js";
import { Cleaner } from "./cleaner.js";
import { Belief, type Boundary, nameOfLanguage } from "./language.js";
import { Parts } from "./parts.js";
import { countBreaks, endOfTrailingSpace, type FoundSentence, MAX_TOKENS, SentenceSplitter } from "./sentences.js";

/** A part ends with the first paragraph that takes it past this many characters, or within one at half as many again. */
const PART = 32 << 10;
const WHOLE_PART = 256 << 10;
/** No token depends on text that lies further than this beyond its end. */
const TOKEN_REACH = 4096;
/** How many tokens are read, at most, to tell the language in which a paragraph opens. */
const OPENING = 60;

const TOO_LONG = `This sentence is longer than the limit of ${MAX_TOKENS} tokens, so it is parsed in parts.`;

const splitters = new Map<string, SentenceSplitter>();

function splitterOf(language: string, lines: boolean): SentenceSplitter {
  const key = lines ? `${language} lines` : language;
  let splitter = splitters.get(key);
  if (splitter === undefined) {
    splitter = new SentenceSplitter(tokenRules(language), lines);
    splitters.set(key, splitter);
  }
  return splitter;
}

/** What the documents of one input share. */
export class Input {
  readonly options: ReadOptions;
  readonly sink: DocumentSink;
  readonly cleaner: Cleaner;
  readonly firstBelief: Belief;
  /** How many sentences it has had. */
  sentences = 0;
  /** Whether the user has heard that its text is not in the language that they named. */
  contradicted = false;

  constructor(options: ReadOptions, sink: DocumentSink) {
    this.options = options;
    this.sink = sink;
    this.cleaner = new Cleaner(options);
    this.firstBelief = Belief.atFirst(options.lang);
  }
}

/** Takes the prose of one document as a reader finds it, and hands it on cleaned, in paragraphs, sentences and tokens. */
export class Prose {
  private readonly input: Input;
  private readonly lines: boolean;
  private readonly lineOf: (position: number) => number;
  private readonly parts: Parts;
  private readonly quotations: QuotationRuns | undefined;
  private clean = new MappedText();
  /** Where the last sentence ended in `clean`, and where a part may end after it. */
  private at = 0;
  private cut = 0;
  private last: FoundSentence | undefined;
  private belief: Belief;
  /** How much text the last attempt left undivided. A giant token is tried again only once it has doubled. */
  private left = 0;

  constructor(input: Input, id: string | null, date: string | null, lineOf: (position: number) => number) {
    const { file, lines = false, keepsQuotations } = input.options;
    this.input = input;
    this.lines = lines;
    this.lineOf = lineOf;
    this.parts = new Parts({ file, id, date }, input.sink);
    this.quotations = keepsQuotations ? new QuotationRuns(lines) : undefined;
    this.belief = input.firstBelief;
  }

  /** Adds text that stands in the source just so, from `position` on. It must not end within a character. */
  copy(text: string, position: number): void {
    this.input.cleaner.raw.copy(text, position);
    if (this.input.cleaner.waiting > Math.max(2 * PART, this.left)) this.divide(false);
  }

  /** Adds text that stands for a range of the source. */
  put(text: string, source: Range): void {
    this.input.cleaner.raw.put(text, source);
  }

  pause(): void {
    if (this.input.options.whole || (this.left > PART && this.input.cleaner.waiting < this.left)) return;
    this.divide(false);
    if (this.cut > this.parts.start) this.parts.handOn(this.clean, this.cut, false);
  }

  end(): void {
    this.divide(true);
    this.parts.handOn(this.clean, this.clean.text.length, true);
  }

  private divide(isEnd: boolean): void {
    this.forgetHandedOn();
    this.input.cleaner.moveTo(this.clean, isEnd);
    const { text } = this.clean;
    const lastSpace = isEnd ? Infinity : Math.max(text.lastIndexOf(" "), text.lastIndexOf("\n"));
    const firm = Math.max(lastSpace, text.length - TOKEN_REACH);
    while (this.readSentence(text, firm));
    this.left = text.length - this.at;
  }

  /** Drops the text of earlier parts, but for the end of their last sentence, which tells what boundary follows it. */
  private forgetHandedOn(): void {
    const dropped = Math.min(this.parts.start, this.at) - 1;
    if (dropped <= 0) return;
    this.clean = this.clean.slice(dropped);
    this.parts.forget(dropped);
    this.at -= dropped;
    this.cut -= dropped;
  }

  /** Returns whether there was a sentence that no more text can change. */
  private readSentence(text: string, firm: number): boolean {
    const { lang } = this.input.options;
    const before = lang ?? this.belief.language;
    const item = this.last?.item ?? 0;
    let found = splitterOf(before, this.lines).find(text, this.at, item, firm);
    if (found === undefined) return false;
    const opensParagraph = this.last === undefined || countBreaks(text, this.at, found.start) > 1;
    const boundary: Boundary = opensParagraph || (this.lines && !this.last?.overlong) ? "paragraph" : "sentence";
    const belief = this.weigh(text, found, boundary, firm);
    if (belief === undefined) return false;
    const language = lang ?? belief.language;
    if (language !== before) found = splitterOf(language, this.lines).find(text, this.at, item, firm);
    if (found === undefined) return false;
    this.belief = belief;
    this.accept(found, language, opensParagraph || language !== before);
    return true;
  }

  /**
   * What is believed of the language after this sentence. An unclear one that opens a paragraph is weighed with those
   * after it. So is one that opens a quotation, or a title of names alone. Gives nothing while these have yet to come.
   */
  private weigh(text: string, first: FoundSentence, boundary: Boundary, firm: number): Belief | undefined {
    if (this.input.contradicted) return this.belief;
    let belief = this.belief.after(first.tokens, boundary);
    if (this.lines || boundary === "sentence" || this.input.options.lang !== undefined) return belief;
    const splitter = splitterOf(this.belief.language, false);
    for (let found = first, tokens = first.tokens.length; tokens < OPENING; ) {
      if (belief.isPlain && (found !== first || !(edgesOf(text.slice(first.start, first.end)) & Edge.Opens))) break;
      const isTitle = this.last === undefined && belief.support <= 0 && !/[.!?…»”"]/.test(text[found.end - 1]);
      if (countBreaks(text, found.end, found.next) > 1 && !isTitle) break;
      const next = splitter.find(text, found.end, found.item, firm);
      if (next === undefined) return firm === Infinity ? belief : undefined;
      belief = belief.after(next.tokens, "sentence");
      tokens += next.tokens.length;
      found = next;
    }
    return belief;
  }

  private accept(found: FoundSentence, language: string, opensParagraph: boolean): void {
    const { input, clean, parts, lines } = this;
    const { options, sink } = input;
    const size = options.whole ? WHOLE_PART : PART;
    const isRest = this.last?.overlong ?? false;
    const isQuoted = this.quotations?.joins(edgesOf(clean.text.slice(found.start, found.end)), opensParagraph);
    if (this.last && !isQuoted && (!isRest || this.at - parts.start > 4 * size)) {
      this.cut = endOfTrailingSpace(clean.text, this.at, found.start, lines);
    }
    if (this.cut - parts.start >= (opensParagraph ? size : 1.5 * size)) parts.handOn(clean, this.cut, false);

    const line = this.lineOf(locate(clean.map, found.start, found.start).start);
    if (!(lines && isRest)) input.sentences++;
    if (options.lang !== undefined || options.languages.includes(language)) {
      if (found.overlong && !isRest) sink.problem({ code: "sentence-split", line, message: TOO_LONG, skipped: false });
      parts.add(found, { language, opensParagraph, number: input.sentences, line });
    } else if (lines ? !isRest : opensParagraph) {
      const message = `This text looks like ${nameOfLanguage(language)}, for which there is no model.`;
      sink.problem({ code: "other-language", line, message, skipped: true, unit: lines ? "Line" : "Paragraph" });
    }
    if (!input.contradicted && this.belief.language !== language && this.belief.isPlain) {
      input.contradicted = true;
      const [seen, named] = [this.belief.language, language].map(nameOfLanguage);
      const message = `This text looks like ${seen}, but is read as ${named}, the language that was asked for.`;
      sink.problem({ code: "language-contradicted", line, message, skipped: false });
    }

    this.last = found;
    this.at = found.end;
    if (!found.overlong && !this.quotations?.pending) {
      this.cut = endOfTrailingSpace(clean.text, found.end, found.next, lines);
    }
  }
}
