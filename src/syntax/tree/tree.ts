import { NONE, type Sentence, type Word } from "../../input/conll/sentence.js";
import { type Features, Role, type Roles, type Tags } from "../../language/categories.js";
import type { Lexicon } from "../../language/lexicon.js";
import type { FormList } from "../../language/word-lists.js";
import { Arcs } from "./arcs.js";
import { Punctuation } from "./punctuation.js";
import type { Scheme } from "./scheme.js";
import { Words } from "./words.js";

const UNKNOWN = -1;
/** A search for a function word gives up after this many children, so that each item of a long list can ask. */
export const REACH = 64;

/**
 * A sentence as the rules see it: content words as heads, and our own roles in place of the file's labels.
 * Punctuation marks are not part of it. Roots are the children of `NONE`. It is built anew for each sentence.
 */
export class Tree {
  readonly sentence: Sentence;
  readonly words: Words;
  /** What the tree is built from. Only its reader uses them. */
  readonly arcs: Arcs;
  readonly marks: Punctuation;
  scheme: Scheme;
  /** The last word's id, marks included. */
  length = 0;
  /** How many words the tree holds. */
  size = 0;

  private readonly heads: Int32Array;
  private readonly roles: Int32Array;
  private readonly tags: Int32Array;
  private readonly knownFeatures: Int32Array;
  private readonly firstChildren: Int32Array;
  private readonly nextSiblings: Int32Array;
  private readonly childRoles: Int32Array;
  private readonly descendantRoles: Int32Array;
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  private readonly sizes: Int32Array;
  private readonly order: Int32Array;

  constructor(sentence: Sentence, lexicon: Lexicon, scheme: Scheme) {
    this.sentence = sentence;
    this.words = new Words(sentence, lexicon);
    this.marks = new Punctuation(sentence);
    this.scheme = scheme;
    this.arcs = new Arcs(sentence, this.words, scheme.tagset);
    this.heads = this.arcs.heads;
    this.roles = this.arcs.roles;
    this.tags = this.arcs.tags;
    this.knownFeatures = sentence.column();
    this.firstChildren = sentence.column();
    this.nextSiblings = sentence.column();
    this.childRoles = sentence.column();
    this.descendantRoles = sentence.column();
    this.starts = sentence.column();
    this.ends = sentence.column();
    this.sizes = sentence.column();
    this.order = sentence.column();
  }

  /** Builds the tree from its arcs. */
  build(): void {
    this.length = this.sentence.length;
    this.marks.read(this.arcs);
    this.link();
    this.measure();
  }

  head(word: Word): Word {
    return this.heads[word];
  }

  role(word: Word): Roles {
    return this.roles[word];
  }

  /** Whether a word has one of these roles. */
  plays(word: Word, roles: Roles): boolean {
    return (this.roles[word] & roles) !== 0;
  }

  tag(word: Word): Tags {
    return this.tags[word];
  }

  /** Whether a word is one of these parts of speech. */
  isA(word: Word, tags: Tags): boolean {
    return (this.tags[word] & tags) !== 0;
  }

  features(word: Word): Features {
    const known = this.knownFeatures[word];
    return known === UNKNOWN ? this.readFeatures(word) : known;
  }

  /** Whether a word has any of these features. */
  shows(word: Word, features: Features): boolean {
    return (this.features(word) & features) !== 0;
  }

  firstChild(word: Word): Word {
    return this.firstChildren[word];
  }

  nextSibling(word: Word): Word {
    return this.nextSiblings[word];
  }

  /** Whether a child has one of these roles. */
  has(word: Word, roles: Roles): boolean {
    return (this.childRoles[word] & roles) !== 0;
  }

  /** Whether a word at any depth below has one of these roles. */
  contains(word: Word, roles: Roles): boolean {
    return (this.descendantRoles[word] & roles) !== 0;
  }

  /** The first child with one of these roles. */
  child(word: Word, roles: Roles): Word {
    return this.has(word, roles) ? this.seek(this.firstChildren[word], roles) : NONE;
  }

  /** The next sibling with one of these roles. */
  next(child: Word, roles: Roles): Word {
    return this.seek(this.nextSiblings[child], roles);
  }

  /** The first child with one of these roles that opens an item of a `Form` list. */
  childIn(word: Word, roles: Roles, list: FormList): Word {
    let child = this.child(word, roles);
    for (let steps = 0; child !== NONE && steps < REACH; steps++, child = this.nextSiblings[child]) {
      if ((this.roles[child] & roles) !== 0 && this.words.opens(child, list)) return child;
    }
    return NONE;
  }

  /** The first word of a word's subtree. */
  start(word: Word): Word {
    return this.starts[word];
  }

  end(word: Word): Word {
    return this.ends[word];
  }

  /** How many words the subtree has. */
  weight(word: Word): number {
    return this.sizes[word];
  }

  /** Whether the subtree has no gap. */
  isUnbroken(word: Word): boolean {
    return this.marks.rank(this.ends[word]) - this.marks.rank(this.starts[word]) + 1 === this.sizes[word];
  }

  /** The words in an order in which each head comes before its children. `index` runs from 0 to `size`. */
  topDown(index: number): Word {
    return this.order[index];
  }

  private seek(from: Word, roles: Roles): Word {
    let child = from;
    while (child !== NONE && (this.roles[child] & roles) === 0) child = this.nextSiblings[child];
    return child;
  }

  private readFeatures(word: Word): Features {
    const features = this.arcs.features(word);
    this.knownFeatures[word] = features;
    return features;
  }

  private link(): void {
    const { heads, roles, marks, firstChildren, nextSiblings, childRoles } = this;
    for (let word = 0; word <= this.length; word++) {
      firstChildren[word] = childRoles[word] = this.descendantRoles[word] = 0;
      this.starts[word] = this.ends[word] = word;
      this.sizes[word] = 1;
      this.knownFeatures[word] = UNKNOWN;
    }
    this.knownFeatures[NONE] = 0;
    for (let word = this.length; word > 0; word--) {
      if (marks.kind(word) !== 0) continue;
      if (marks.kind(heads[word]) !== 0) this.passOverMarks(word);
      const head = heads[word];
      if (head === NONE) roles[word] = Role.Loose;
      nextSiblings[word] = firstChildren[head];
      firstChildren[head] = word;
      childRoles[head] |= roles[word];
    }
    childRoles[NONE] = 0;
  }

  /** A word that a parser hung on a punctuation mark goes to the nearest word above it. */
  private passOverMarks(word: Word): void {
    const { heads, marks } = this;
    let head = heads[word];
    while (marks.kind(head) !== 0) head = heads[head];
    for (let at = word; at !== head; ) {
      const above = heads[at];
      heads[at] = head;
      at = above;
    }
  }

  private measure(): void {
    const { heads, order, firstChildren, nextSiblings, starts, ends, sizes, descendantRoles } = this;
    let size = 0;
    for (let index = -1; index < size; index++) {
      const head = index < 0 ? NONE : order[index];
      for (let child = firstChildren[head]; child !== NONE; child = nextSiblings[child]) order[size++] = child;
    }
    this.size = size;
    for (let index = size - 1; index >= 0; index--) {
      const word = order[index];
      const head = heads[word];
      starts[head] = Math.min(starts[head], starts[word]);
      ends[head] = Math.max(ends[head], ends[word]);
      sizes[head] += sizes[word];
      descendantRoles[head] |= descendantRoles[word] | this.roles[word];
    }
  }
}
