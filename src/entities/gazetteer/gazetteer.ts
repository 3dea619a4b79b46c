import type { Label } from "../mention.js";
import { search } from "./keys.js";

/** What is known of one word, as bits. */
export const Usage = {
  /** Usually written in lower case: "casa". */
  Ordinary: 1,
  /** Known, and usually written with a capital: "Londres". */
  Proper: 2,
  GivenName: 4,
  /** Mostly seen in the names of one category: "Oliveira", "Airlines". */
  InPerson: 8,
  InPlace: 16,
  InOrganisation: 32,
} as const;

/** Names and words are kept as sorted hashes, each beside its value. */
export interface GazetteerTables {
  /** The labels of a name, the commonest first. `nameClasses` indexes this list. */
  readonly classes: readonly (readonly Label[])[];
  readonly nameKeys: Uint32Array;
  readonly nameClasses: Uint16Array;
  readonly wordKeys: Uint32Array;
  readonly wordUsages: Uint8Array;
  /** Places, beside the key of the place that holds each. */
  readonly placeKeys: Uint32Array;
  readonly placeParents: Uint32Array;
  /** Other spellings of a place, beside the key of its first one. */
  readonly aliasKeys: Uint32Array;
  readonly aliasTargets: Uint32Array;
}

const NO_LABELS: readonly Label[] = [];

/** Names with their classes, and what running text says of single words. */
export class Gazetteer {
  readonly tables: GazetteerTables;

  constructor(tables: GazetteerTables) {
    this.tables = tables;
  }

  labelsOf(nameKey: number): readonly Label[] {
    const { classes, nameKeys, nameClasses } = this.tables;
    const at = search(nameKeys, nameKey);
    return at < 0 ? NO_LABELS : classes[nameClasses[at]];
  }

  /** `Usage` bits, for the hash of a word in lower case. */
  usageOf(wordKey: number): number {
    const at = search(this.tables.wordKeys, wordKey);
    return at < 0 ? 0 : this.tables.wordUsages[at];
  }

  /** One key for all spellings of a place: "EUA", "Estados Unidos". */
  canonical(nameKey: number): number {
    const at = search(this.tables.aliasKeys, nameKey);
    return at < 0 ? nameKey : this.tables.aliasTargets[at];
  }

  /** The keys of the places that hold this one, the smallest first. */
  placesAround(nameKey: number): number[] {
    const { placeKeys, placeParents } = this.tables;
    const around: number[] = [];
    let at = search(placeKeys, this.canonical(nameKey));
    while (at >= 0 && !around.includes(placeParents[at])) {
      around.push(placeParents[at]);
      at = search(placeKeys, placeParents[at]);
    }
    return around;
  }
}
