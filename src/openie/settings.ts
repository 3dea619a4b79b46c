import profiles from "../base/generated/profiles.json" with { type: "json" };
import { noSuch } from "../base/problem.js";
import type { Language, Lexicon } from "../language/lexicon.js";
import { builtInLexicon } from "../language/registry.js";
import { type ConfidenceModel, type Weights, weightsFor } from "./confidence/model.js";
import textWeights from "./confidence/text-weights.json" with { type: "json" };
import confidence from "./confidence/weights.json" with { type: "json" };
import type { Profile } from "./profile.js";
import { STATUSES, type Status } from "./triple/triple.js";
import type { Rules } from "./user-rules/rules.js";

export const PROFILE_NAMES = ["standard", "relational", "exhaustive", "clausal", "minimal"] as const;
export type ProfileName = (typeof PROFILE_NAMES)[number];

/** The options of `extract` that bear on the facts of a sentence. */
export interface Choices {
  readonly lang?: string;
  readonly profile?: ProfileName;
  readonly status?: readonly Status[];
  readonly minConfidence?: number;
  readonly confidence?: ConfidenceModel;
  readonly implicitSubjects?: boolean;
  readonly intransitives?: boolean;
  readonly rules?: Rules;
}

/** The choices, with their defaults and their data. */
export interface Settings {
  readonly lexicon: Lexicon;
  /** Null if each sentence's language is to be found. */
  readonly language: Language | null;
  readonly profile: Profile;
  /** A bit for each index in `STATUSES` that is kept. */
  readonly statuses: number;
  readonly weights: Weights;
  /** For sentences that come with the parser's doubts. Only the built-in model of `standard` has them. */
  readonly textWeights?: Weights;
  /** Without it, only the doubtful facts of raw text are withheld. */
  readonly minConfidence?: number;
  readonly implicitSubjects: boolean;
  readonly intransitives: boolean;
  readonly rules?: Rules;
}

/** The language of a code, or null for none. */
export function languageIn({ languages }: Lexicon, lang: string | undefined): Language | null {
  if (lang === undefined) return null;
  const language = languages.find(({ code }) => code === lang);
  if (language !== undefined) return language;
  throw noSuch(
    "language",
    lang,
    languages.map(({ code }) => code),
  );
}

export function resolveSettings(choices: Choices): Settings {
  const { profile = "standard", status = STATUSES, minConfidence, rules } = choices;
  const lexicon = rules?.lexicon ?? builtInLexicon();
  return {
    lexicon,
    language: languageIn(lexicon, choices.lang),
    profile: { ...profiles.standard, ...profiles[profile], ...rules?.profile } as Profile,
    statuses: status.reduce((bits, name) => bits | (1 << STATUSES.indexOf(name)), 0),
    weights: weightsFor(choices.confidence ?? confidence, profile),
    textWeights: profile === "standard" && choices.confidence === undefined ? textWeights : undefined,
    minConfidence,
    implicitSubjects: choices.implicitSubjects ?? false,
    intransitives: choices.intransitives ?? false,
    rules,
  };
}
