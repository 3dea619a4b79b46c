import { CellCache } from "../conll/cell-cache.js";
import type { Word } from "../conll/sentence.js";
import type { Arcs } from "./arcs.js";
import { bitsNamed, Feature, type Features, Pos, Role } from "./categories.js";

type Lists = Readonly<Record<string, readonly string[]>>;

/** A file of `patterns/schemes/`. */
export interface SchemeData {
  readonly title: string;
  readonly labels: Lists;
  readonly tags: Lists;
  readonly features: Lists;
}

function invert(lists: Lists, category: Readonly<Record<string, number>>): Map<string, number> {
  const entries = Object.entries(lists);
  return new Map(
    entries.flatMap(([name, list]) => list.map((item) => [item.toLowerCase(), bitsNamed(name, category)])),
  );
}

const normal = (text: string): string => text.trim().toLowerCase();

/** Turns one family of labels, tags and features into our roles, parts of speech and features. */
export class Scheme {
  readonly title: string;
  private readonly labels: Map<string, number>;
  private readonly roles: CellCache;
  private readonly tags: CellCache;
  private readonly features: CellCache;

  constructor(data: SchemeData) {
    const tags = invert(data.tags, Pos);
    const features = invert(data.features, Feature);
    this.title = data.title;
    this.labels = invert(data.labels, Role);
    this.roles = new CellCache(9, (label) => this.roleOf(label));
    this.tags = new CellCache(8, (tag) => tags.get(normal(tag)) ?? Pos.Other);
    this.features = new CellCache(12, (text) =>
      normal(text)
        .split("|")
        .reduce((bits, feature) => bits | (features.get(feature) ?? 0), 0),
    );
  }

  roleOf(label: string): number {
    const name = normal(label);
    return this.labels.get(name) ?? this.labels.get(name.split(":")[0]) ?? Role.Loose;
  }

  /** Fills the arcs from their sentence. */
  convert(arcs: Arcs): void {
    const { sentence, heads, roles, tags } = arcs;
    const { deprel, upos } = sentence.layout;
    for (let word = 1; word <= sentence.length; word++) {
      heads[word] = sentence.head(word);
      roles[word] = sentence.lookUp(word, deprel, this.roles);
      tags[word] = sentence.lookUp(word, upos, this.tags);
    }
  }

  featuresOf({ sentence }: Arcs, word: Word): Features {
    return sentence.lookUp(word, sentence.layout.feats, this.features);
  }
}
