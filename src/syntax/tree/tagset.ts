import { CellCache } from "../../base/cell-cache.js";
import type { Table } from "../../base/table.js";
import { ABSENT } from "../../input/conll/layout.js";
import type { Sentence, Word } from "../../input/conll/sentence.js";
import { bitsNamed, Feature, type Features, Pos } from "../../language/categories.js";

/** For each of our names, the items of a file that stand for it. */
export type Lists = Readonly<Record<string, readonly string[]>>;

/** A file of `patterns/tagsets/`. */
export interface TagsetData {
  readonly tags?: Lists;
  readonly tagFeatures?: Lists;
  readonly features?: Lists;
}

const COLON = 0x3a;
const GREATER = 0x3e;
const BAR = 0x7c;

export const normal = (text: string): string => text.trim().toLowerCase();

/** `?` stands for any one character, and `*` for any number. */
function matches(pattern: string, tag: string): boolean {
  const isOpen = pattern.length > 1 && pattern.endsWith("*");
  const length = isOpen ? pattern.length - 1 : pattern.length;
  if (isOpen ? tag.length < length : tag.length !== length) return false;
  for (let at = 0; at < length; at++) if (pattern[at] !== "?" && pattern[at].toLowerCase() !== tag[at]) return false;
  return true;
}

function bitsOfTag(tag: string, lists: Lists = {}, category: Readonly<Record<string, number>> = Pos): number {
  let bits = 0;
  for (const name in lists) if (lists[name].some((pattern) => matches(pattern, tag))) bits |= bitsNamed(name, category);
  return bits;
}

/** Turns a file's tags and features into our parts of speech and features. Of several tagsets, the first that has a tag wins. */
export class Tagset {
  /** Whether FEATS says which words were written as one. */
  readonly marksContractions: boolean;
  private readonly tags: CellCache;
  private readonly implied: CellCache;
  private readonly features: CellCache;
  private readonly featuresIn: (text: string) => Features;
  /** The features of items such as `mode:I`, by a hash of their bytes. */
  private readonly items = new Map<number, Features>();

  constructor(tagsets: readonly TagsetData[]) {
    const ownerOf = (tag: string): TagsetData => tagsets.find(({ tags }) => bitsOfTag(tag, tags) !== 0) ?? {};
    const features = new Map<string, Features>();
    for (const [name, items] of tagsets.flatMap((tagset) => Object.entries(tagset.features ?? {}))) {
      for (const item of items.map(normal)) features.set(item, (features.get(item) ?? 0) | bitsNamed(name, Feature));
    }
    this.marksContractions = [...features.values()].includes(Feature.Contracted);
    this.tags = new CellCache(11, (tag) => bitsOfTag(normal(tag), ownerOf(normal(tag)).tags));
    this.implied = new CellCache(11, (tag) => bitsOfTag(normal(tag), ownerOf(normal(tag)).tagFeatures, Feature));
    this.featuresIn = (text) =>
      normal(text)
        .split(/[|<>]/)
        .reduce((bits, item) => bits | (features.get(item) ?? 0), 0);
    this.features = new CellCache(12, this.featuresIn);
  }

  /** From UPOS or else from XPOS. 0 if neither is known. */
  tagOf(sentence: Sentence, word: Word): number {
    const { upos, xpos } = sentence.layout;
    const tag = upos === ABSENT ? 0 : sentence.lookUp(word, upos, this.tags);
    return tag !== 0 || xpos === ABSENT ? tag : sentence.lookUp(word, xpos, this.tags);
  }

  featuresOf(sentence: Sentence, word: Word): Features {
    const { feats, isPartial } = sentence.layout;
    if (isPartial) return this.sumOfItems(sentence.table, sentence.cell(word, feats));
    return feats === ABSENT ? 0 : sentence.lookUp(word, feats, this.features);
  }

  /** LinguaKit's FEATS also holds the word and its place, so no two cells are alike. Its one-letter items are cached instead. */
  private sumOfItems(table: Table, cell: number): Features {
    const { bytes } = table;
    let features = 0;
    for (let start = table.start(cell), at = start, hash = 0; at < table.end(cell); at++) {
      if (bytes[at] !== BAR && bytes[at] !== GREATER) {
        hash = (Math.imul(hash, 131) + bytes[at]) & 0x3fffffff;
        continue;
      }
      if (bytes[at - 2] === COLON) {
        if (!this.items.has(hash)) this.items.set(hash, this.featuresIn(table.text(start, at)));
        features |= this.items.get(hash) ?? 0;
      }
      start = at + 1;
      hash = 0;
    }
    return features;
  }

  /** What a fine tag such as VBZ says. */
  impliedFeaturesOf(sentence: Sentence, word: Word): Features {
    const { upos, xpos } = sentence.layout;
    const column = sentence.lacks(word, xpos) ? upos : xpos;
    return column === ABSENT ? 0 : sentence.lookUp(word, column, this.implied);
  }
}
