import { ABSENT } from "../../conll/layout.js";
import type { Sentence } from "../../conll/sentence.js";
import type { Surface } from "../../conll/surface.js";
import type { TokenList } from "./text.js";

/** For each word of a parse, counted from 1, the written token that holds it, counted from 0. */
export function tokensOfWords(sentence: Sentence): number[] {
  const tokens = [-1];
  for (let word = 1, token = 0; word <= sentence.length; word++) {
    tokens.push(token);
    if (sentence.lastOfToken(word) === word) token++;
  }
  return tokens;
}

/** The written tokens of the sentence that a reader is at. */
export function tokenListOf(sentence: Sentence, surface: Surface, withTags: boolean): TokenList {
  surface.update();
  const text = surface.text();
  const { bytes } = surface;
  const forms: string[] = [];
  const starts: number[] = [];
  const tags: string[] = [];
  let at = surface.start;
  let units = 0;
  const unitsTo = (end: number): number => {
    // A character of four bytes takes two UTF-16 units.
    for (; at < end; at++) if ((bytes[at] & 0xc0) !== 0x80) units += bytes[at] >= 0xf0 ? 2 : 1;
    return units;
  };
  const tagged = withTags && sentence.layout.upos !== ABSENT;
  for (let word = 1; word <= sentence.length; word = sentence.lastOfToken(word) + 1) {
    const start = unitsTo(surface.startOf(word));
    starts.push(start);
    forms.push(text.slice(start, unitsTo(surface.endOf(word))));
    if (tagged) tags.push(sentence.field(word, sentence.layout.upos));
  }
  return { forms, written: { text, starts }, tags: tagged ? tags : undefined };
}
