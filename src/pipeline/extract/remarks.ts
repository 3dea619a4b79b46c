import type { Counts } from "../../base/counts.js";
import type { Remark } from "../../base/problem.js";
import type { Settings } from "../../openie/settings.js";
import { STATUSES } from "../../openie/triple/triple.js";

/** A language that has less of a file than this is put down to short or odd sentences. */
const LEAST_SHARE = 0.1;

/** The languages that a file was found to be in, or that it is in none that has rules. */
export function remarksOnLanguage(counts: Counts, { lexicon, language }: Settings): Remark[] {
  const { sentences = 0 } = counts;
  const remarks: Remark[] = [];
  if (sentences === 0) return remarks;

  const share = (code: string): number => (counts[`language.${code}`] ?? 0) / sentences;
  if (share(lexicon.unknown.code) > 0.3) {
    const codes = lexicon.languages.map(({ code }) => code).join(", ");
    const message = `The language is none of ${codes}, so only the general rules ran, and statuses are less reliable. If it is one of them, name it with --lang; --rules adds a language.`;
    remarks.push({ message, warning: true, code: "unknown-language" });
  } else if (language === null) {
    const names = lexicon.languages.filter(({ code }) => share(code) >= LEAST_SHARE).map(({ name }) => name);
    remarks.push({ message: `Language: ${names.join(", ")}.`, warning: false });
  }
  return remarks;
}

/** What the user should know about a file that is done. */
export function remarksOn(counts: Counts, settings: Settings): Remark[] {
  const { sentences = 0, triples = 0, withheld = 0 } = counts;
  const { statuses, minConfidence } = settings;
  const remarks = remarksOnLanguage(counts, settings);
  if (sentences > 0 && triples === 0) {
    const isFiltered = (minConfidence ?? 0) > 0 || statuses !== (1 << STATUSES.length) - 1;
    const filters = isFiltered ? " that --status and --min-confidence let through" : "";
    const advice =
      withheld > 0 && minConfidence === undefined
        ? `${withheld} withheld as doubtful; --min-confidence 0 gives everything.`
        : "--format text --explain says why for each verb.";
    const message = `No triples${filters} in ${sentences} ${sentences === 1 ? "sentence" : "sentences"}. ${advice}`;
    remarks.push({ message, warning: true });
  }
  return remarks;
}
