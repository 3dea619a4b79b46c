import { hashOf } from "../../base/hash.js";
import { isNameOf } from "./vocabulary.js";

/** A shorter sentence may well be meant as it is written, as a heading or an acronym is. */
const FEWEST_WORDS = 4;

/**
 * The words of a sentence that is all in capitals or all in lower case, as they would usually be written. Those of any
 * other sentence are given back as they are.
 */
export function withUsualCase(forms: string[], language: string): string[] {
  const isAll = (change: (form: string) => string): boolean => forms.every((form) => form === change(form));
  if (forms.length < FEWEST_WORDS) return forms;
  if (!isAll((form) => form.toLowerCase()) && !isAll((form) => form.toUpperCase())) return forms;
  const first = forms.findIndex((form) => form.toLowerCase() !== form.toUpperCase());
  return forms.map((form, i) => {
    const [lower, upper] = [form.toLowerCase(), form.toUpperCase()];
    if (isNameOf(language, hashOf(upper))) return upper;
    const capitalised = upper.charAt(0) + lower.slice(1);
    return i === first || isNameOf(language, hashOf(capitalised)) ? capitalised : lower;
  });
}
