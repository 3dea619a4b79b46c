import { CellCache } from "../../base/cell-cache.js";
import { addCounts, type Counts } from "../../base/counts.js";
import { Pos, Role } from "../../language/categories.js";
import type { Arcs } from "./arcs.js";
import { guessTags } from "./rewrites/tags.js";
import { placeOf, ROLE_BITS, SCHEMES, Scheme, type SchemeData } from "./scheme.js";

/** What the labels of some sentences were found to be. */
export interface LabelCensus {
  /** How many sentences fit each scheme, by its title. */
  readonly fits: Counts;
  /** How often each label occurs that no scheme has, by the label in quotes. */
  readonly unknown: Counts;
}

/** So that a column of free text, taken for labels, cannot fill the memory. */
const MAX_LABEL_LENGTH = 24;

/** Whether a sentence with the labels of UD v2 has a shape that v2 forbids and its relatives allow. */
function hasOlderShape({ sentence, heads, roles, tags }: Arcs): boolean {
  for (let word = 1; word <= sentence.length; word++) {
    const role = roles[word];
    if (role === Role.Nominal && tags[heads[word]] === Pos.Verb) return true;
    if (role === Role.Coordinator && heads[word] < word) return true;
    if (role === Role.Auxiliary && tags[word] === Pos.Particle) return true;
  }
  return false;
}

/**
 * Finds the scheme of each sentence from its own labels, since a file's first sentence often fits several, and labels
 * its arcs. Each label is cached with a bit for every scheme that has it; those that all the labels share fit.
 */
export class SchemeFinder {
  readonly schemes: readonly Scheme[];
  /** The labels of the last sentence that no scheme has, if they are too many to make sense of it. */
  strangeLabels: readonly string[] | null = null;

  private readonly labels: CellCache;
  /** How many sentences fitted each set of schemes. */
  private readonly fits: Int32Array;
  private unknown: Counts = {};

  /** With a `scheme`, there is no other to choose. */
  constructor(scheme?: string | SchemeData) {
    const anyRole = (label: string): number =>
      this.schemes.map((scheme) => scheme.roleOf(label)).find(Boolean) ?? Role.Loose;
    this.schemes = (scheme === undefined ? Object.keys(SCHEMES) : [scheme]).map((data) => new Scheme(data, anyRole));
    this.fits = new Int32Array(1 << this.schemes.length);
    this.labels = new CellCache(9, (label) => {
      // A word that a parser left unattached has no label, in any scheme.
      const has = (scheme: Scheme): boolean => label.trim() === "_" || scheme.roleOf(label) !== 0;
      const owners = this.schemes.reduce((bits, scheme, index) => bits | (Number(has(scheme)) << index), 0);
      return (owners << ROLE_BITS) | placeOf(anyRole(label));
    });
  }

  /** Fills the arcs from their sentence. They are first read as the first scheme's, which most sentences are. */
  label(arcs: Arcs): Scheme {
    const { sentence, heads, roles, tags } = arcs;
    const { deprel } = sentence.layout;
    const first = this.schemes[0];
    let shared = -1;
    let isTagged = true;
    for (let word = 1; word <= sentence.length; word++) {
      const value = sentence.lookUp(word, deprel, this.labels);
      const tag = first.tagset.tagOf(sentence, word);
      heads[word] = sentence.head(word);
      roles[word] = 1 << value;
      tags[word] = tag;
      shared &= value;
      if (tag === 0) isTagged = false;
    }
    this.strangeLabels = null;
    arcs.tagset = first.tagset;

    let fitting = shared >> ROLE_BITS || this.vote(arcs);
    if (fitting & 1 && fitting !== 1 && hasOlderShape(arcs)) fitting--;
    const scheme = this.schemes[placeOf(fitting & -fitting)];
    if (scheme !== first || scheme.rewrites.length > 0) isTagged = scheme.label(arcs);
    if (!isTagged) guessTags(arcs);
    if (this.strangeLabels === null) this.fits[fitting]++;
    return scheme;
  }

  /** What was found since the last call. */
  takeCensus(): LabelCensus {
    const census: LabelCensus = { fits: {}, unknown: this.unknown };
    for (const [index, { title }] of this.schemes.entries()) {
      census.fits[title] = this.fits.reduce((sum, count, set) => sum + count * ((set >> index) & 1), 0);
    }
    this.fits.fill(0);
    this.unknown = {};
    return census;
  }

  /** For a sentence that fits no scheme: the bit of the one that has most of its labels. */
  private vote({ sentence, heads, roles }: Arcs): number {
    const { deprel } = sentence.layout;
    const votes = this.schemes.map(() => 0);
    const strange: string[] = [];
    let known = 0;
    for (let word = 1; word <= sentence.length; word++) {
      const owners = sentence.lookUp(word, deprel, this.labels) >> ROLE_BITS;
      for (let index = 0; index < votes.length; index++) votes[index] += (owners >> index) & 1;
      if (heads[word] === 0) continue;
      if (owners === 0) strange.push(sentence.field(word, deprel).slice(0, MAX_LABEL_LENGTH));
      else if (roles[word] !== Role.Punctuation) known++;
    }
    if (strange.length > Math.max(known, 1)) this.strangeLabels = [...new Set(strange)];
    else for (const label of strange) addCounts(this.unknown, { [JSON.stringify(label)]: 1 });
    return 1 << votes.indexOf(Math.max(...votes));
  }
}
