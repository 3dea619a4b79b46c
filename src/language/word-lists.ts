import type { Kind } from "../base/kind.js";

/** A member of `Form`, and one of `Lemma`. */
export type FormList = Kind<"FormList">;
export type LemmaList = Kind<"LemmaList">;

function numbered<Name extends string>(names: readonly Name[], first: number): Readonly<Record<Name, number>> {
  // Copied so that V8 stores the object as a record, whose fields it folds into the code, not as a hash table.
  return { ...Object.fromEntries(names.map((name, index) => [name, first + index])) } as Record<Name, number>;
}

/** The lists of a language file that hold word forms. `patterns/languages/pt.yaml` says what each one is for. */
export const FORM_LISTS = [
  "common",
  "negation",
  "notOnly",
  "hedge",
  "hearsay",
  "limiter",
  "focus",
  "approximator",
  "particle",
  "excess",
  "connective",
  "clitic",
  "reflexive",
  "conditionalAuxiliary",
  "futureAuxiliary",
  "hearsayAuxiliary",
  "condition",
  "concession",
  "habit",
  "purpose",
  "exclusion",
  "exception",
  "unreal",
  "comparison",
  "evidential",
  "accordance",
  "viewpoint",
  "interrogative",
  "complementiser",
  "relative",
  "relativePerson",
  "clauseRelative",
  "relativePlace",
  "relativeTime",
  "relativePossessive",
  "neuter",
  "and",
  "but",
  "or",
  "nor",
  "between",
  "reciprocal",
  "rangeStart",
  "rangeEnd",
  "of",
  "dative",
  "as",
  "locative",
  "temporal",
  "interval",
  "deadline",
  "agent",
  "manner",
  "digression",
  "verbalPreposition",
  "compoundPreposition",
  "negativeQuantifier",
  "universal",
  "few",
  "definite",
  "indefinite",
  "personal",
  "demonstrative",
  "courtesy",
  "prefix",
  "birth",
  "death",
] as const;

/** The lists that hold lemmas. */
export const LEMMA_LISTS = [
  "modal",
  "copula",
  "linking",
  "chaining",
  "existential",
  "event",
  "presenting",
  "impersonal",
  "speech",
  "factive",
  "implicative",
  "denial",
  "asking",
  "wish",
  "causing",
  "seeking",
  "privative",
  "objectControl",
  "ascribing",
  "consequence",
  "feeling",
  "collective",
  "colour",
  "idiom",
  "light",
  "governing",
  "placing",
  "prepositional",
  "transitive",
  "oftenTransitive",
  "intransitive",
  "pronominal",
  "incomplete",
  "selective",
  "nonFactual",
  "title",
  "kin",
  "institution",
  "kind",
  "place",
  "time",
  "month",
  "quantity",
  "way",
] as const;

export const Form: Readonly<Record<(typeof FORM_LISTS)[number], FormList>> = numbered(FORM_LISTS, 0);
export const Lemma: Readonly<Record<(typeof LEMMA_LISTS)[number], LemmaList>> = numbered(
  LEMMA_LISTS,
  FORM_LISTS.length,
);
export const LIST_COUNT: number = FORM_LISTS.length + LEMMA_LISTS.length;

/** The words that a triple may hold though its sentence does not. */
export const SUPPLIED_WORDS = [
  "is",
  "are",
  "has",
  "have",
  "of",
  "in",
  "I",
  "you",
  "he",
  "we",
  "youAll",
  "they",
  "born",
  "died",
  "onDay",
] as const;

export const Supplied = numbered(SUPPLIED_WORDS, 0);

/** The ways in which the grammars of languages differ. `patterns/languages/pt.yaml` says what each one means. */
export const SWITCHES = [
  "clefts",
  "freeGerunds",
  "repeatsArticles",
  "ambiguousVerbForms",
  "bareRelatives",
  "infinitiveMarker",
  "invertsConditions",
  "particles",
  "strandsPrepositions",
] as const;
export type Grammar = Readonly<Record<(typeof SWITCHES)[number], boolean>>;

/** A switch that a language does not set is as in Portuguese if the language drops subjects, and otherwise as in English. */
export function grammarOf({ dropsSubjects = false, grammar }: LanguageData): Grammar {
  return {
    clefts: dropsSubjects,
    freeGerunds: dropsSubjects,
    repeatsArticles: dropsSubjects,
    ambiguousVerbForms: !dropsSubjects,
    bareRelatives: !dropsSubjects,
    infinitiveMarker: !dropsSubjects,
    invertsConditions: !dropsSubjects,
    particles: !dropsSubjects,
    strandsPrepositions: !dropsSubjects,
    ...grammar,
  };
}

/** A file of `patterns/languages/`. */
export interface LanguageData {
  readonly name: string;
  /** The built-in language that a user's starts from. */
  readonly like?: string | undefined;
  /** Whether a finite verb may stand with no subject, as in Portuguese. */
  readonly dropsSubjects?: boolean;
  readonly grammar?: Partial<Grammar>;
  readonly supplied?: Partial<Record<(typeof SUPPLIED_WORDS)[number], string>>;
  readonly forms?: Partial<Record<(typeof FORM_LISTS)[number], readonly string[]>>;
  readonly lemmas?: Partial<Record<(typeof LEMMA_LISTS)[number], readonly string[]>>;
  /** For parses with no lemmas or features: a verb's ending (`-ou`) or whole form, then its lemmas and its features. */
  readonly inflections?: Readonly<Record<string, readonly string[]>>;
}
