import patterns from "../base/generated/entities.json" with { type: "json" };
import { type Excerpt, keyOf } from "./excerpt.js";
import { coreOf, isCountry } from "./identity/spelling.js";
import { forgetOldest, renew } from "./memory.js";
import { Class, type Label, type Mention, overlay, type Span } from "./mention.js";
import type { WordForm } from "./word.js";

/** A full name counts as so many mentions of its surname. */
const FULL_NAME_VOTES = 5;
/** A name that was missed is looked for only if it has at most this many tokens. */
const LONGEST_NAME = 5;

const isCountryName = (words: readonly WordForm[], { start, end }: Span): boolean =>
  isCountry(coreOf(words.slice(start, end).map((word) => word.text)));

/**
 * Brings the names that a parser found, one sentence at a time, into line with the rest of their document. It takes the
 * parts of the document in order.
 */
export class Consistency {
  /** By a name's key, how often it had each category. */
  readonly #votes = new Map<number, Map<Label, number>>();

  revise(excerpt: Excerpt, names: readonly Mention[]): Mention[] {
    const { words } = excerpt;
    for (const { start, end, labels } of names) {
      this.#vote(keyOf(words, start, end), labels[0], 1);
      if (labels[0] === Class.Person && end - start > 1 && words[end - 1].capitalised)
        this.#vote(keyOf(words, end - 1, end), Class.Person, FULL_NAME_VOTES);
    }
    const revised = overlay(
      names.map((name) => this.#reclassed(words, name)),
      this.#missed(excerpt),
    );
    forgetOldest(this.#votes);
    return revised;
  }

  #vote(key: number, label: Label, count: number): void {
    const votes = this.#votes.get(key) ?? new Map<Label, number>();
    renew(this.#votes, key, votes.set(label, (votes.get(label) ?? 0) + count));
  }

  /** The category that a name has more often than any other, if there is one. */
  #usual(key: number): Label | undefined {
    const [first, second] = [...(this.#votes.get(key) ?? [])].sort((a, b) => b[1] - a[1]);
    return first?.[1] === second?.[1] ? undefined : first[0];
  }

  /** A country or a town stands now for the place, now for its government or team, so those two are left as they are. */
  #reclassed(words: readonly WordForm[], name: Mention): Mention {
    const [own] = name.labels;
    const usual = this.#usual(keyOf(words, name.start, name.end)) ?? own;
    const isEither = (label: Label): boolean => label === Class.Place || label === Class.Organisation;
    const stays =
      usual === own || usual === Class.Other || (isEither(own) && (isEither(usual) || isCountryName(words, name)));
    const saysWhere = own === Class.Place && patterns.forms.locatives.includes(words[name.start - 1]?.lower);
    return stays || saysWhere ? name : { ...name, labels: [usual] };
  }

  /** Other mentions of the names, where their capitals are not those of a sentence's start. */
  #missed({ words, sentences }: Excerpt): Mention[] {
    const found: Mention[] = [];
    for (const sentence of sentences) {
      for (let start = sentence.start + 1; start < sentence.end; start++) {
        if (!words[start].capitalised || words[start - 1].capitalised || words[start].folded.length < 2) continue;
        for (let end = Math.min(sentence.end, start + LONGEST_NAME); end > start; end--) {
          const isWhole = words[end - 1].capitalised && !(end < sentence.end && words[end].capitalised);
          const label = isWhole ? this.#usual(keyOf(words, start, end)) : undefined;
          if (label === undefined) continue;
          found.push({ start, end, labels: [label] });
          start = end;
          break;
        }
      }
    }
    return found;
  }
}
