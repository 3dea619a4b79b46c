import type { Counts } from "../../base/counts.js";
import type { Language } from "../../language/lexicon.js";
import type { Findings } from "../../openie/findings.js";
import { STATUSES, STRUCTURES } from "../../openie/triple/triple.js";

/** Counts what a chunk gave, in arrays while it is read and by name afterwards. */
export class Tally {
  private sentences = 0;
  private triples = 0;
  private withheld = 0;
  private hasText = false;
  private readonly structures = new Int32Array(STRUCTURES.length);
  private readonly statuses = new Int32Array(STATUSES.length);
  /** Indexed by the leading zeros of a language's bit. */
  private readonly languages = new Int32Array(33);

  add({ facts, withheld, isFromText, words }: Findings): void {
    this.sentences++;
    this.triples += facts.length;
    this.withheld += withheld.length;
    this.hasText ||= isFromText;
    this.languages[Math.clz32(words.language.bit)]++;
    for (let index = 0; index < facts.length; index++) {
      const fact = facts[index];
      this.statuses[fact.status]++;
      if (index === 0 || facts[index - 1].clause !== fact.clause) this.structures[fact.structure]++;
    }
  }

  counts(languages: readonly Language[]): Counts {
    const counts: Counts = { sentences: this.sentences, triples: this.triples };
    if (this.hasText || this.withheld > 0) counts.withheld = this.withheld;
    const put = (name: string, count: number): void => {
      if (count > 0) counts[name] = count;
    };
    for (const [index, name] of STRUCTURES.entries()) put(`structure.${name}`, this.structures[index]);
    for (const [index, name] of STATUSES.entries()) put(`status.${name}`, this.statuses[index]);
    for (const { code, bit } of languages) put(`language.${code}`, this.languages[Math.clz32(bit)]);
    return counts;
  }
}
