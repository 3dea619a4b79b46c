import type { Label, Mention } from "../mention.js";
import type { Passage } from "../passage.js";
import { EMPTY_HASH, fold, hash } from "./keys.js";
import type { ListedName } from "./list.js";

interface Entry {
  readonly labels: Label[];
  /** A name that is listed with a capital needs one in the text: "Abril" the publisher, not the month. */
  readonly capitalised: boolean;
}

/** A user's own names. Unlike the gazetteer, which is evidence, they are entities wherever they stand. */
export class OwnNames {
  readonly labels = new Set<Label>();
  readonly #entries = new Map<string, Entry>();
  /** The hashes of all beginnings of names, so that a search ends at the first word that leads nowhere. */
  readonly #beginnings = new Set<number>();

  constructor(names: Iterable<Pick<ListedName, "name" | "label">>) {
    for (const { name, label } of names) {
      const folded = fold(name);
      const entry = this.#entries.get(folded) ?? { labels: [], capitalised: /^\P{L}*\p{Lu}/u.test(name) };
      if (!entry.labels.includes(label)) entry.labels.push(label);
      this.labels.add(label);
      this.#entries.set(folded, entry);
      for (let i = 0, key = EMPTY_HASH; i < folded.length; i++) {
        key = hash(folded[i], key);
        this.#beginnings.add(key);
      }
    }
  }

  /** The longest match at each place, from left to right. */
  find({ words, sentences }: Passage): Mention[] {
    const found: Mention[] = [];
    for (const sentence of sentences) {
      for (let start = sentence.start; start < sentence.end; start++) {
        if (words[start].folded === "") continue;
        let longest: Mention | undefined;
        let folded = "";
        for (let end = start + 1; end <= sentence.end; end++) {
          const last = words[end - 1];
          folded += last.folded;
          if (!this.#beginnings.has(hash(folded))) break;
          const entry = last.folded === "" ? undefined : this.#entries.get(folded);
          if (entry === undefined || (entry.capitalised && /^\p{Ll}/u.test(words[start].text))) continue;
          longest = { start, end, labels: entry.labels };
        }
        if (longest === undefined) continue;
        found.push(longest);
        start = longest.end - 1;
      }
    }
    return found;
  }
}
