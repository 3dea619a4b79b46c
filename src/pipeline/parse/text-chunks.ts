import { LOOKAHEAD, SentenceSplitter, type TextSentence } from "../../input/text/sentences.js";
import { tokenRules } from "../../language/token-rules.js";

const LINE_FEED = 0x0a;
const SPACE = 0x20;
/** Past this, a text whose sentences the languages cannot agree on is cut as the first would have it. */
const PATIENCE = 256 << 10;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export const decode = (bytes: Uint8Array): string => decoder.decode(bytes);

/** Whether the bytes open with CoNLL, as a parse saved under a `.txt` name does. */
export const looksParsed = (bytes: Uint8Array): boolean =>
  /^\d+(?:\t[^\t\n]+){7}/m.test(decode(bytes.subarray(0, 4096)));

export const countCodePoints = (text: string): number => text.length - (text.match(/[\udc00-\udfff]/g)?.length ?? 0);

/**
 * Where the white space from `end` to `next` stops belonging to the sentence before it: after the line feed that
 * settles the end of that sentence, so that a pipe is answered without waiting for more.
 */
export function endOfTrailingSpace(text: string, end: number, next: number, lines: boolean): number {
  let feeds = lines ? 1 : 2;
  for (let at = end; at < next; at++) if (text.charCodeAt(at) === LINE_FEED && --feeds === 0) return at + 1;
  return next;
}

/** The last such place that a line feed settles, or 0. */
function lastSettledFeed(bytes: Uint8Array, lines: boolean): number {
  for (let at = bytes.lastIndexOf(LINE_FEED); at > 0; at = bytes.lastIndexOf(LINE_FEED, at)) {
    let first = -1;
    let second = -1;
    const isLast = bytes.subarray(at).every((byte) => byte <= SPACE);
    for (; at >= 0 && bytes[at] <= SPACE; at--) if (bytes[at] === LINE_FEED) [first, second] = [at, first];
    if (at < 0) return 0;
    // A line that ends in a wider space, or holds nothing else, is left to the splitter.
    const isPlain = /[^\s\x7f-\x9f\u200b]$/.test(decode(bytes.subarray(Math.max(0, at - 3), at + 1)));
    const end = 1 + (lines ? first : second);
    // Further blank lines may end the file, and would then have no sentence to record them.
    if (isPlain && end > 0 && (end === bytes.length || !isLast)) return end;
  }
  return 0;
}

/** Divides raw text into sentences, and a stream of it into chunks that give the same sentences as the whole. */
export class TextDivider {
  private readonly languages: readonly string[];
  private readonly lines: boolean;
  private readonly splitters = new Map<string, SentenceSplitter>();

  /** A chunk is cut before its language is known, so a cut must suit all of `languages`. */
  constructor(languages: readonly string[], lines: boolean) {
    this.languages = languages;
    this.lines = lines;
  }

  split(text: string, language: string): TextSentence[] {
    const splitter = this.splitters.get(language) ?? new SentenceSplitter(tokenRules(language), this.lines);
    this.splitters.set(language, splitter);
    return splitter.split(text);
  }

  /** As `Task.cut`. */
  cut(bytes: Uint8Array): number {
    const settled = lastSettledFeed(bytes, this.lines);
    if (settled > bytes.length / 2) return settled;
    const text = decode(bytes.subarray(settled));
    // A line without end is asked about again at each read, so it must not be tokenised each time.
    if (!(this.lines ? /[\n\r]/ : /\s/).test(text)) return settled;
    // Bytes that are not UTF-8 have no place in `text`. They end the run anyway, once they are in a chunk.
    const [first, ...others] = this.languages.map((language) => this.boundaries(text, language));
    const agreed = first.findLast((at) => others.every((boundaries) => boundaries.includes(at)));
    const at = agreed ?? (bytes.length > PATIENCE ? first.at(-1) : undefined);
    if (at === undefined) return settled;
    return Math.min(bytes.length, settled + encoder.encode(text.slice(0, at)).length);
  }

  /** The places between sentences that no further text can move. */
  private boundaries(text: string, language: string): number[] {
    const sentences = this.split(text, language);
    const places: number[] = [];
    let ahead = 0;
    for (let i = sentences.length - 1; i > 0 && places.length < 64; i--) {
      const { tokens, overlong } = sentences[i - 1];
      const { end } = tokens[tokens.length - 1];
      const { start } = sentences[i].tokens[0];
      ahead += sentences[i].tokens.length;
      const isOpen = overlong && (this.lines || i === sentences.length - 1);
      if (ahead > LOOKAHEAD && end < start && !isOpen) places.push(endOfTrailingSpace(text, end, start, this.lines));
    }
    return places.reverse();
  }
}
