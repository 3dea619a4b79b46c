import { keepWhole, makePunctuationLeaves, punctuationCrosses } from "./constraints.js";
import { chooseHeads } from "./heads.js";
import type { FoundName } from "./names.js";

/** What the network makes of a sentence. Words count from 0, and the root is its own head. */
export interface Scores {
  /** At `word * length + head`. Decoding changes them. */
  readonly arcs: Float32Array;
  readonly isPunctuation: readonly boolean[];
  /** For each word, the score of each label if it has that head. An arc always gets the same array. */
  labelsFor(heads: Int32Array): readonly Float32Array[];
}

export interface Decoded {
  readonly heads: Int32Array;
  readonly labels: readonly number[];
}

/** The roles that a head gives to one word at most, as bits. */
const SUBJECT = 1;
const OBJECT = 2;
const roleOf = (label: string): number => (/^[nc]subj/.test(label) ? SUBJECT : /^obj/.test(label) ? OBJECT : 0);

const ROOT = 0;
/** How many times a word that loses a role may look for another head. After that it only takes another label. */
const MAX_SEARCHES = 3;

/** Finds the best tree that keeps names whole, has projective punctuation, and gives no head two subjects or objects. */
export class Decoder {
  private readonly roles: readonly number[];
  /** In "The trouble is that he left", UD gives "left" an outer subject beside its own. */
  private readonly isOuter: readonly boolean[];
  private readonly punctuation: number;

  /** `labels` are a model's, which start with `root`. */
  constructor(labels: readonly string[]) {
    this.roles = labels.map(roleOf);
    this.isOuter = labels.map((label) => label.endsWith(":outer"));
    this.punctuation = labels.indexOf("punct");
  }

  decode(scores: Scores, names: readonly FoundName[]): Decoded {
    const { arcs, isPunctuation } = scores;
    makePunctuationLeaves(arcs, isPunctuation);
    for (const name of names) if (name.last > name.first) keepWhole(arcs, isPunctuation, name);
    return this.search(scores, (heads) => !punctuationCrosses(heads, isPunctuation));
  }

  /** The search alone, for scores that `decode` has already constrained. `mayStand` is as for `chooseHeads`. */
  search({ arcs, isPunctuation, labelsFor }: Scores, mayStand?: (heads: Int32Array) => boolean): Decoded {
    const { length } = isPunctuation;
    const heads = new Int32Array(length);
    /** By arc, the roles that it has lost to another word. */
    const lost = new Map<number, number>();
    for (let round = 0; ; round++) {
      if (round <= MAX_SEARCHES) chooseHeads(arcs, heads, mayStand);
      const rows = labelsFor(heads);
      const arcOf = (word: number) => word * length + heads[word];
      const lostBy = (word: number) => (round === 0 ? 0 : (lost.get(arcOf(word)) ?? 0));
      const labels = rows.map((row, word) => {
        if (heads[word] === word) return ROOT;
        return isPunctuation[word] && this.punctuation > 0 ? this.punctuation : this.bestLabel(row, lostBy(word));
      });
      const rivals = this.rivals(heads, labels);
      if (rivals.length === 0) return { heads, labels };
      const barred = (word: number) => lostBy(word) | this.roles[labels[word]];
      const labelCost = (word: number) =>
        rows[word][labels[word]] - rows[word][this.bestLabel(rows[word], barred(word))];
      const cost = (word: number) => Math.min(labelCost(word), lead(arcs, word, heads[word], length));
      for (const loser of new Set(rivals.map(([a, b]) => (cost(a) < cost(b) ? a : b)))) {
        arcs[arcOf(loser)] -= labelCost(loser);
        lost.set(arcOf(loser), barred(loser));
      }
    }
  }

  private bestLabel(row: Float32Array, barredRoles: number): number {
    let best = -1;
    for (let label = ROOT + 1; label < row.length; label++) {
      if (label === this.punctuation || (this.roles[label] & barredRoles) !== 0) continue;
      if (best < 0 || row[label] > row[best]) best = label;
    }
    return best;
  }

  /** The pairs of words that have the same head and the same role. */
  private rivals(heads: Int32Array, labels: readonly number[]): [number, number][] {
    const pairs: [number, number][] = [];
    const holders = new Int32Array(2 * heads.length).fill(-1);
    for (let word = 0; word < heads.length; word++) {
      const role = this.roles[labels[word]];
      if (role === 0 || this.isOuter[labels[word]]) continue;
      const place = 2 * heads[word] + role - 1;
      if (holders[place] >= 0) pairs.push([holders[place], word]);
      holders[place] = word;
    }
    return pairs;
  }
}

/** By how much a word prefers its head to any other. */
function lead(arcs: Float32Array, word: number, head: number, length: number): number {
  let next = -Infinity;
  for (let other = 0; other < length; other++) if (other !== head) next = Math.max(next, arcs[word * length + other]);
  return arcs[word * length + head] - next;
}
