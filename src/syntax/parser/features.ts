import { hashText } from "../../nn/lexicon.js";

/** What the network sees of a word: itself, its shape, two prefixes and five suffixes. */
export const FEATURES = 9;

const SAME_AS = new Map(
  Object.entries({ "“": "«", "„": "«", "``": "«", "”": "»", "''": "»", "—": "--", "–": "--", "―": "--", "…": "..." }),
);

/** One spelling for what treebanks and users type in several ways. */
export const plainSpelling = (form: string): string =>
  SAME_AS.get(form) ??
  form
    .normalize()
    .replace(/[‘’´`]/g, "'")
    .replaceAll("\u00ad", "");

/** As typed with no accents, cedillas or tildes. */
export const withoutAccents = (form: string): string => form.normalize("NFD").replace(/\p{M}/gu, "");

/** Turns each straight quotation mark into an opening or a closing one, by its spaces or else by counting. */
export function orientQuotes(forms: readonly string[], spaceAfter: (word: number) => boolean): readonly string[] {
  if (!forms.includes('"')) return forms;
  let open = false;
  return forms.map((form, i) => {
    if (form !== '"') return form;
    const before = i === 0 || spaceAfter(i - 1);
    const after = i === forms.length - 1 || spaceAfter(i);
    open = before === after ? !open : before;
    return open ? "«" : "»";
  });
}

/** "McDonald" is "XxXxx", and "1.994" is "0.00". */
const shapeOf = (form: string): string =>
  form
    .slice(0, 24)
    .replace(/\p{Ll}/gu, "x")
    .replace(/\p{Lu}/gu, "X")
    .replace(/\d/g, "0")
    .replace(/(.)\1\1+/g, "$1$1");

/** The hashes of the features of a word in `plainSpelling`. The first is the word itself. */
export function featureHashes(form: string): number[] {
  const word = form.toLowerCase().replace(/\d/g, "0");
  const { length } = word;
  const hashes = [hashText(word), hashText(shapeOf(form), 1)];
  for (const size of [2, 4]) hashes.push(hashText(word, 10 + size, 0, Math.min(size, length)));
  for (let size = 1; size <= 5; size++) hashes.push(hashText(word, 20 + size, Math.max(0, length - size)));
  return hashes;
}
