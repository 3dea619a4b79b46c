import type { Excerpt } from "../excerpt.js";
import type { Label, Mention } from "../mention.js";
import type { ListedName } from "./list.js";

interface Entry {
  readonly labels: Label[];
  /** A name that is listed with a capital needs one in the text: "Abril" the publisher, not the month. */
  readonly capitalised: boolean;
}

/** A run of letters and digits, or a sign other than a hyphen, a full stop or an apostrophe. */
const PIECE = /[\p{L}\p{M}\p{N}]+|[^\s\p{Pd}.'’\p{Cf}]/gu;

/** The same for "Coca-Cola" and "coca cola", however they are cut into tokens, but not for "Pará" and "Para". */
const spellingOf = (lower: string): string[] => lower.match(PIECE) ?? [];

/** A user's own names. The gazetteer is only evidence, but these are entities wherever they stand. */
export class OwnNames {
  readonly labels = new Set<Label>();
  readonly #entries = new Map<string, Entry>();
  /** All beginnings of names, so that a search ends at the first word that leads nowhere. */
  readonly #beginnings = new Set<string>();

  constructor(names: Iterable<Pick<ListedName, "name" | "label">>) {
    for (const { name, label } of names) {
      this.labels.add(label);
      // "Sonae, S.A." is also written without its comma.
      for (const written of new Set([name, name.replaceAll(",", " ")])) this.#add(written, label);
    }
  }

  #add(name: string, label: Label): void {
    let key = "";
    for (const piece of spellingOf(name.normalize("NFC").toLowerCase())) {
      key += ` ${piece}`;
      this.#beginnings.add(key);
    }
    const entry = this.#entries.get(key) ?? { labels: [], capitalised: /^\P{L}*\p{Lu}/u.test(name) };
    if (!entry.labels.includes(label)) entry.labels.push(label);
    this.#entries.set(key, entry);
  }

  /** The longest match at each place, from left to right. */
  find({ words, sentences }: Excerpt): Mention[] {
    const found: Mention[] = [];
    for (const sentence of sentences) {
      for (let start = sentence.start; start < sentence.end; start++) {
        let longest: Mention | undefined;
        let key = "";
        for (let end = start + 1; end <= sentence.end; end++) {
          const pieces = spellingOf(words[end - 1].lower);
          for (const piece of pieces) key += ` ${piece}`;
          if (!this.#beginnings.has(key)) break;
          const entry = pieces.length === 0 ? undefined : this.#entries.get(key);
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
