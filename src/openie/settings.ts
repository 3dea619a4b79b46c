import languages from "../base/generated/languages.json" with { type: "json" };
import profiles from "../base/generated/profiles.json" with { type: "json" };
import { InputError, noSuch } from "../base/problem.js";
import { type Language, Lexicon } from "../language/lexicon.js";
import type { LanguageData } from "../language/word-lists.js";
import type { Findings } from "../output/triples/format.js";
import type { ExtractOptions } from "../pipeline/extract/options.js";
import { type Weights, weightsFor } from "./confidence/model.js";
import confidence from "./confidence/weights.json" with { type: "json" };
import type { Profile } from "./profile.js";
import { type Fact, STATUSES } from "./triple/triple.js";
import type { Rules } from "./user-rules/rules.js";

/** The options, checked and resolved. */
export interface Settings {
  readonly lexicon: Lexicon;
  /** Null if each sentence's language is to be found. */
  readonly language: Language | null;
  readonly profile: Profile;
  /** A bit for each index in `STATUSES` that is kept. */
  readonly statuses: number;
  readonly weights: Weights;
  readonly minConfidence: number;
  readonly implicitSubjects: boolean;
  readonly scheme: ExtractOptions["scheme"];
  readonly rules?: Rules;
  /** Changes or drops a sentence's facts before they are compared and selected. */
  readonly revise?: (findings: Findings, facts: readonly Fact[]) => Fact[];
}

// Portuguese comes first, and so wins a tie between languages.
const { pt, ...others } = languages;
export const BUILT_IN_LANGUAGES: Readonly<Record<string, LanguageData>> = { pt, ...others };

let builtInLexicon: Lexicon;

function oneOf<Name extends string>(what: string, name: string, names: readonly Name[]): Name {
  const found = names.find((known) => known === String(name).trim().toLowerCase());
  if (found === undefined) throw noSuch(what, name, names);
  return found;
}

export function resolveSettings(options: ExtractOptions): Settings {
  const { lang, profile = "standard", status = STATUSES, minConfidence = 0, implicitSubjects = false } = options;
  const { rules } = options;
  if (rules !== undefined && typeof rules?.findFacts !== "function")
    throw new InputError("The rules must come from loadRules, as in { rules: await loadRules(text) }.");
  if (rules === undefined) builtInLexicon ??= new Lexicon(BUILT_IN_LANGUAGES);
  const lexicon = rules?.lexicon ?? builtInLexicon;
  const codes = lexicon.languages.map(({ code }) => code);
  if (!(minConfidence >= 0 && minConfidence <= 1))
    throw new InputError("The least confidence must be a number from 0 to 1.");
  const profileName = oneOf("profile", profile, Object.keys(profiles) as (keyof typeof profiles)[]);
  return {
    lexicon,
    language: lang === undefined ? null : lexicon.languages[codes.indexOf(oneOf("language", lang, codes))],
    profile: { ...profiles.standard, ...profiles[profileName], ...rules?.profile } as Profile,
    statuses: status.reduce((bits, name) => bits | (1 << STATUSES.indexOf(oneOf("status", name, STATUSES))), 0),
    weights: weightsFor(options.confidence ?? confidence, profileName),
    minConfidence,
    implicitSubjects,
    scheme: options.scheme,
    rules,
  };
}
