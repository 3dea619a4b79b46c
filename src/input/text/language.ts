import { tokenRules, wordSet } from "../../language/token-rules.js";

/** A tie goes to the first, so the languages with a shipped model lead. */
const LANGUAGES = ["pt", "en", "es", "gl"].map((code) => {
  const { common, spelling = "" } = tokenRules(code);
  return { code, common: wordSet(common), spelling: new RegExp(spelling) };
});

/** How much of a text's opening is enough to tell its language. */
export const SAMPLE_BYTES = 4096;

/** A capital within a sentence marks a name, and names belong to no one language. */
const NAMES = /(?<=[\p{Ll},] )\p{Lu}\p{Ll}+/gu;

/** The language that most words speak for, and whether so few of them are its common ones that it is likely another. */
export function findTextLanguage(sample: string): { language: string; doubtful: boolean } {
  const words =
    sample
      .normalize()
      .replace(NAMES, "")
      .toLowerCase()
      .match(/[\p{L}¿¡'-]+/gu) ?? [];
  const tallies = LANGUAGES.map(({ code, common, spelling }) => {
    const known = words.filter((word) => common.has(word)).length;
    return { code, known, votes: 2 * known + words.filter((word) => spelling.test(word)).length };
  });
  const best = tallies.reduce((a, b) => (b.votes > a.votes ? b : a));
  return { language: best.code, doubtful: words.length >= 40 && best.known < words.length / 5 };
}
