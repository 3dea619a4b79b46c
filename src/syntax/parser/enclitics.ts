import type { Enclisis } from "../../language/token-rules.js";

/** Takes off the accent that a verb has only because pronouns follow it. "oír", "tería" and "dá" keep theirs. */
const unstressed = (host: string): string =>
  /(?<![qg])[aeou][íú]|[íú][aeo]|^.?[áé]$/.test(host) ? host : host.normalize("NFD").replace("\u0301", "").normalize();

/** Parts a verb from the pronouns that are joined to it with no hyphen: "dándole", "díxollo". */
export class EncliticSplitter {
  private readonly rules: readonly (Omit<Enclisis, "pattern"> & { readonly pattern: RegExp })[];
  private readonly isKnown: (word: string) => boolean;

  /** `isKnown` tells whether a word in lower case has been seen as a syntactic word. */
  constructor(rules: readonly Enclisis[], isKnown: (word: string) => boolean) {
    this.rules = rules.map((rule) => ({ ...rule, pattern: new RegExp(`^${rule.pattern}$`, "u") }));
    this.isKnown = isKnown;
  }

  /** The words of a token in lower case; undefined if it is one word. */
  split(lower: string): string[] | undefined {
    if (this.rules.length === 0 || lower.length > MAX_LENGTH || this.isKnown(lower) || /\P{L}/u.test(lower))
      return undefined;
    for (const { pattern, words = "$1 $2 $3", sure } of this.rules) {
      const groups = pattern.exec(lower);
      if (groups === null) continue;
      groups[1] = unstressed(groups[1]);
      const parts = words
        .replace(/\$(\d)/g, (_, group) => groups[group] ?? "")
        .trimEnd()
        .split(" ");
      if (sure || this.isKnown(parts[0])) return parts;
    }
    return undefined;
  }
}

/** No verb is longer, and the patterns would be slow on what is. */
const MAX_LENGTH = 32;
