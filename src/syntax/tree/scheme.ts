import { CellCache } from "../../base/cell-cache.js";
import builtIn from "../../base/generated/schemes.json" with { type: "json" };
import tagsets from "../../base/generated/tagsets.json" with { type: "json" };
import { noSuch } from "../../base/problem.js";
import { bitsNamed, Role } from "../../language/categories.js";
import type { Arcs, Rewrite } from "./arcs.js";
import { REWRITES } from "./rewrites/rewrites.js";
import { type Lists, normal, Tagset, type TagsetData } from "./tagset.js";

/** A file of `patterns/schemes/`, or a user's own. docs/formats.md describes the keys. */
export interface SchemeData extends TagsetData {
  readonly title?: string;
  /** A built-in scheme whose labels, tagsets and rewrites this one starts from, less the labels in `without`. */
  readonly extends?: string;
  readonly without?: readonly string[];
  /** The names of the columns, for a layout that cannot be found from the content. */
  readonly columns?: readonly string[];
  readonly tagsets?: readonly string[];
  /** What joins the words of a name in FORM. By default, `_`. */
  readonly joiner?: string;
  readonly labels?: Lists;
  /** The rewrites to run, each with the labels that it acts on. */
  readonly rewrites?: Lists;
}

// A sentence whose labels fit several schemes is given to the first.
const { ud, ud1, ...others } = builtIn;
export const SCHEMES: Readonly<Record<string, SchemeData>> = { ud, ud1, ...others };
export const TAGSETS: Readonly<Record<string, TagsetData>> = tagsets;

function named<Value>(what: string, name: string, values: Readonly<Record<string, Value>>): Value {
  if (Object.hasOwn(values, normal(name))) return values[normal(name)];
  throw noSuch(what, name, Object.keys(values));
}

/** A scheme after those that it extends. */
const lineageOf = (data: SchemeData): SchemeData[] =>
  data.extends === undefined ? [data] : [...lineageOf(named("scheme", data.extends, SCHEMES)), data];

export const baseOf = (label: string): string => label.split(":")[0];

/** A cached label holds the place of its role's bit in its lowest five bits, which is all that `1 << value` reads. */
export const ROLE_BITS = 5;
export const placeOf = (role: number): number => 31 - Math.clz32(role);

/** Turns one family of labels and tags into our roles and parts of speech. */
export class Scheme {
  readonly title: string;
  readonly joiner: string;
  readonly tagset: Tagset;
  /** The rewrites in the order in which they run. That at index `i` has the cue `1 << i`. */
  readonly rewrites: readonly Rewrite[];

  private readonly roles = new Map<string, number>();
  private readonly labels: CellCache;

  /** `borrow` gives the role of a label that the scheme lacks. */
  constructor(scheme: string | SchemeData, borrow: (label: string) => number = () => Role.Loose) {
    const data = typeof scheme === "string" ? named("scheme", scheme, SCHEMES) : scheme;
    const lineage = lineageOf(data);
    const { joiner = "_", tagsets = ud.tagsets }: SchemeData = Object.assign({}, ...lineage);
    this.title = data.title ?? "your own scheme";
    this.joiner = joiner;
    this.tagset = new Tagset([data, ...tagsets.map((name) => named("tagset", name, TAGSETS))]);

    const cued = new Map<Rewrite, string[]>();
    for (const { without = [], labels = {}, rewrites = {} } of lineage) {
      for (const label of this.roles.keys()) if (without.map(normal).includes(baseOf(label))) this.roles.delete(label);
      for (const role in labels) for (const label of labels[role]) this.roles.set(normal(label), bitsNamed(role, Role));
      for (const name in rewrites) {
        const rewrite = named("rewrite", name, REWRITES);
        cued.set(rewrite, [...(cued.get(rewrite) ?? []), ...rewrites[name].map(normal)]);
      }
    }
    this.rewrites = Object.values(REWRITES).filter((rewrite) => cued.has(rewrite));
    this.labels = new CellCache(9, (label) =>
      this.rewrites.reduce(
        (value, rewrite, index) => value | (Number(cued.get(rewrite)?.includes(normal(label))) << (index + ROLE_BITS)),
        placeOf(this.roleOf(label) || borrow(label)),
      ),
    );
  }

  /** 0 for a label that the scheme lacks. */
  roleOf(label: string): number {
    const name = normal(label);
    return this.roles.get(name) ?? this.roles.get(baseOf(name)) ?? 0;
  }

  /** Gives each word its role, tag and cues. Returns whether all the tags are known. */
  label(arcs: Arcs): boolean {
    const { sentence, roles, tags, cues } = arcs;
    const { deprel } = sentence.layout;
    let isTagged = true;
    arcs.tagset = this.tagset;
    for (let word = 1; word <= sentence.length; word++) {
      const value = sentence.lookUp(word, deprel, this.labels);
      roles[word] = 1 << value;
      cues[word] = value >> ROLE_BITS;
      tags[word] = this.tagset.tagOf(sentence, word);
      if (tags[word] === 0) isTagged = false;
    }
    return isTagged;
  }

  rewrite(arcs: Arcs): void {
    for (let index = 0; index < this.rewrites.length; index++) this.rewrites[index](arcs, 1 << index);
  }
}
