import { NONE, type Sentence, type Word } from "../../input/conll/sentence.js";
import { Feature, type Features, NON_FINITE, type Roles, type Tags, VERBAL } from "../../language/categories.js";
import type { Tagset } from "./tagset.js";
import type { Words } from "./words.js";

/** A sentence's arcs while its scheme reshapes them. Once they form a `Tree`, nothing changes them. */
export class Arcs {
  readonly sentence: Sentence;
  readonly words: Words;
  tagset: Tagset;
  readonly heads: Int32Array;
  readonly roles: Int32Array;
  readonly tags: Int32Array;
  /** For each word, a bit for each rewrite that lists its label. */
  readonly cues: Int32Array;

  private readonly childRoles: Int32Array;

  constructor(sentence: Sentence, words: Words, tagset: Tagset) {
    this.sentence = sentence;
    this.words = words;
    this.tagset = tagset;
    this.heads = sentence.column();
    this.roles = sentence.column();
    this.tags = sentence.column();
    this.cues = sentence.column();
    this.childRoles = sentence.column();
  }

  attach(word: Word, head: Word, role: Roles): void {
    this.heads[word] = head;
    this.roles[word] = role;
  }

  plays(word: Word, roles: Roles): boolean {
    return (this.roles[word] & roles) !== 0;
  }

  isA(word: Word, tags: Tags): boolean {
    return (this.tags[word] & tags) !== 0;
  }

  /** From FEATS or else from the tag. The form of a verb is the last resort. */
  features(word: Word): Features {
    const { sentence, tagset } = this;
    let features = tagset.featuresOf(sentence, word);
    if (!this.isA(word, VERBAL)) return features || tagset.impliedFeaturesOf(sentence, word);
    if ((features & (Feature.Finite | NON_FINITE)) === 0) features |= tagset.impliedFeaturesOf(sentence, word);
    if ((features & (Feature.Finite | NON_FINITE)) !== 0) return features;
    return features | sentence.lookUp(word, sentence.layout.form, this.words.language.guessedFeatures);
  }

  /** Takes stock of each word's children, for `has`. */
  survey(): void {
    const { childRoles, heads, roles } = this;
    const { length } = this.sentence;
    for (let word = 1; word <= length; word++) childRoles[word] = 0;
    for (let word = 1; word <= length; word++) childRoles[heads[word]] |= roles[word];
    childRoles[NONE] = 0;
  }

  /** Whether a child had one of these roles at the last `survey`. */
  has(word: Word, roles: Roles): boolean {
    return (this.childRoles[word] & roles) !== 0;
  }
}

/**
 * A named change of shape that brings a scheme's trees to ours, with content words as heads. It takes linear time and
 * leaves no cycle. `cue` is its bit in `cues`.
 */
export type Rewrite = (arcs: Arcs, cue: number) => void;
