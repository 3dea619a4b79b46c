import type { Rules } from "./orthography.js";

// A verb and the pronouns after it, written as one token.

/** The vowels of one syllable. Two strong vowels, or an accented i or u, are two syllables. */
const NUCLEUS = /[íú]|[iuü]*[aeoáéó](?:[iu](?![aeoáéó]))?|[iu]+/gi;
const ACUTE = "\u0301";

/** Spanish and Galician: the stress stays where it was, so "quejando" and "se" make "quejándose". */
function withAccent(verb: string, ending: string): string {
  const nuclei = [...verb.matchAll(NUCLEUS)];
  const accented = nuclei.findIndex(([vowels]) => /[áéíóú]/i.test(vowels));
  const fromEnd = accented >= 0 ? nuclei.length - accented : /[aeons]$/i.test(verb) && nuclei.length > 1 ? 2 : 1;
  const stressed = nuclei.at(-fromEnd);
  const needsAccent = fromEnd + (ending.match(NUCLEUS)?.length ?? 0) > 2;
  if (stressed === undefined || (accented >= 0 && needsAccent)) return verb + ending;
  if (!needsAccent) return verb.replace(/[áéó]/i, (vowel) => vowel.normalize("NFD")[0]) + ending;
  const strong = stressed[0].search(/[aeo]/i);
  const at = stressed.index + (strong < 0 ? stressed[0].length : strong + 1);
  return (verb.slice(0, at) + ACUTE + verb.slice(at)).normalize() + ending;
}

/** Portuguese: "mudou-se", "vendê-lo" and, in the future and the conditional, "reunir-se-ão". */
function withHyphens(verb: string, clitics: string[], isFuture: boolean, { mesoclisis, afterR = {} }: Rules): string {
  if (verb.includes(`-${clitics[0]}-`)) return verb;
  const endings = isFuture ? (mesoclisis?.endings.split(" ") ?? []) : [];
  const ending = endings.find((letters) => verb.normalize().endsWith(`r${letters}`));
  let stem = ending === undefined ? verb : verb.normalize().slice(0, -ending.length);
  if (dropsR(stem, clitics, afterR)) {
    const [vowel] =
      Object.entries(mesoclisis?.stems ?? {}).find(([, end]) => end.length > 1 && stem.endsWith(end)) ?? [];
    stem = vowel === undefined ? stem.slice(0, -1) : stem.slice(0, -2) + vowel;
    stem = stem.replace(/(?<=[aeo]|[^gq]u)i$/, "í"); // "distribuí-los"
  }
  return [stem, ...clitics, ...(ending === undefined ? [] : [ending])].join("-");
}

/** Whether the first pronoun is one before which a final r falls. If so, gives it its form with l. */
function dropsR(verb: string, clitics: string[], afterR: Readonly<Record<string, string>>): boolean {
  const form = Object.entries(afterR).find((forms) => forms.includes(clitics[0]))?.[1];
  if (form === undefined || !verb.endsWith("r")) return false;
  clitics[0] = form;
  return true;
}

export function joinClitics(host: string, pronouns: readonly string[], isFuture: boolean, rules: Rules): string {
  const verb = host.replace(/-$/, "");
  const clitics = pronouns.map((pronoun) => pronoun.replace(/^-/, ""));
  if (rules.enclisis === "hyphen") return withHyphens(verb, clitics, isFuture, rules);
  if (dropsR(verb, clitics, rules.afterR ?? {})) return verb.slice(0, -1) + clitics.join("");
  return withAccent(verb.normalize(), clitics.join(""));
}
