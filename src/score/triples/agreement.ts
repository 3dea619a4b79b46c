// An id is only a claim that two things belong to one sentence. A row number, or a text that was cut into
// sentences in another way, makes that claim falsely, so the words must bear it out.

import { InputError, type Place } from "../../base/problem.js";
import { quoted } from "../source.js";
import { plainWords } from "./fold.js";
import { asTriple, type Tuple } from "./tuple.js";

/** Short words are in every sentence, and an ending may differ where a system writes lemmas. */
const stemsOf = (text: string): string[] =>
  plainWords(text).flatMap((word) => (word.length > 3 ? word.slice(0, 5) : []));

const stemsIn = (tuples: readonly Tuple[], firstSlot = 0): string[] =>
  stemsOf(tuples.map((tuple) => asTriple(tuple).slice(firstSlot).join(" ")).join(" "));

/** Whether the tuples could come from the text. A subject may come from an earlier sentence. */
function fitText(tuples: readonly Tuple[], text: string): boolean | undefined {
  const known = new Set(stemsOf(text));
  const fit = (stems: readonly string[]): boolean =>
    stems.length > 0 && stems.filter((stem) => known.has(stem)).length >= 0.4 * stems.length;
  const all = stemsIn(tuples);
  return all.length === 0 ? undefined : fit(all) || fit(stemsIn(tuples, 1));
}

function shareWord(a: readonly Tuple[], b: readonly Tuple[]): boolean | undefined {
  const [first, second] = [new Set(stemsIn(a)), stemsIn(b)];
  return first.size === 0 || second.length === 0 ? undefined : second.some((stem) => first.has(stem));
}

/** What one side knows of a sentence. */
export interface Witness {
  readonly text?: string;
  readonly tuples: readonly Tuple[];
}

interface Clash extends Place {
  readonly id: string;
  readonly words: readonly [string, string];
}

const shown = ({ text, tuples }: Witness): string => quoted(text || asTriple(tuples[0]).join(" | "));

/** Counts the sentences whose words do not fit, in the order of the file. */
class Misfits {
  first?: Clash;
  count = 0;
  checked = 0;
  #inARow = 0;
  #longestRow = 0;
  readonly #limits: { share: number; inARow: number };

  constructor(limits: { share: number; inARow: number }) {
    this.#limits = limits;
  }

  add(fits: boolean | undefined, describe: () => Clash): void {
    if (fits === undefined) return;
    this.checked++;
    this.#inARow = fits ? 0 : this.#inARow + 1;
    this.#longestRow = Math.max(this.#longestRow, this.#inARow);
    if (fits) return;
    this.count++;
    this.first ??= describe();
  }

  get tooMany(): boolean {
    const { count, checked } = this;
    const row = this.#longestRow;
    // How often a file with the other misfits scattered about would have such a row by chance.
    const chance = checked * ((count - row) / checked) ** row;
    return count > this.#limits.share * checked || (row >= this.#limits.inARow && chance < 0.01);
  }
}

/**
 * Checks the sentences that only an id joins. A lone misfit is a mistake of the system or of the gold's author, and
 * is scored as one. Ids that name other sentences give many misfits, or several in a row.
 */
export class Agreement {
  /** In one published run, 19% of the sentences have only triples of a neighbour. */
  readonly #withText = new Misfits({ share: 0.25, inARow: 3 });
  /** Two sets of triples of one long sentence may well share no word. */
  readonly #withoutText = new Misfits({ share: 0.5, inARow: 6 });

  /** At most one of the two has a text. */
  add(id: string, place: Place, own: Witness, other: Witness): void {
    const describe = (): Clash => ({ ...place, id, words: [shown(own), shown(other)] });
    if (own.text) this.#withText.add(fitText(other.tuples, own.text), describe);
    else if (other.text) this.#withText.add(fitText(own.tuples, other.text), describe);
    else this.#withoutText.add(shareWord(own.tuples, other.tuples), describe);
  }

  /** `other` is what the ids were looked up in. */
  refuseIfFalse(other: string, advice: string): void {
    const { first, count, checked } = [this.#withText, this.#withoutText].find(({ tooMany }) => tooMany) ?? {};
    if (!first) return;
    throw new InputError(
      `The ids here name other sentences in ${other}: the words disagree for ${count} of ${checked}. ` +
        `Id ${quoted(first.id)} has ${first.words[0]} here, and ${first.words[1]} there. ${advice}`,
      { file: first.file, line: first.line },
    );
  }
}
