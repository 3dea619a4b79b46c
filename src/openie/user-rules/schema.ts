import * as v from "valibot";
import languages from "../../base/generated/languages.json" with { type: "json" };
import profiles from "../../base/generated/profiles.json" with { type: "json" };
import { keyed, oneOf, oneOrMore, version } from "../../base/user-file.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { FORM_LISTS, LEMMA_LISTS, SUPPLIED_WORDS, SWITCHES } from "../../language/word-lists.js";
import { CHOICES, CUTS } from "../profile.js";
import { STATUSES } from "../triple/triple.js";

// The shape of a rule file. Every name that it may use comes from the built-in data, so the two cannot drift apart.

const RULES_VERSION = 1;
const MAX_CAPTURES = 12;

/** How a capture stands to an earlier one: in the tree, in the text, or in the clause that the extractor found. */
export const LINKS = ["childOf", "headOf", "after", "before", "subjectOf", "objectOf", "complementOf"] as const;
export type LinkName = (typeof LINKS)[number];

export const LIST_NAMES: readonly string[] = [...FORM_LISTS, ...LEMMA_LISTS];

/** A word such as 1990 is a number to YAML. */
const word = v.pipe(
  v.unknown(),
  v.transform((given) => (Number.isInteger(given) ? String(given) : given)),
  v.string(),
  v.regex(/^\P{Cc}*\S\P{Cc}*$/u, "A word cannot be empty, or hold a tab or a line break."),
);
const name = v.pipe(v.string(), v.regex(/^[\p{L}\d_-]+$/u, "A name has only letters, digits, - and _."));
const namesIn = (category: object, what: string) => v.optional(oneOrMore(oneOf(Object.keys(category), what)));

const tests = {
  lemma: v.optional(oneOrMore(word)),
  form: v.optional(oneOrMore(word)),
  preposition: v.optional(oneOrMore(word)),
  list: v.optional(oneOrMore(oneOf(LIST_NAMES, "word list"))),
  tag: namesIn(Pos, "tag"),
  role: namesIn(Role, "role"),
  feature: namesIn(Feature, "feature"),
};
const wordTests = v.strictObject(tests);
const node = { ...tests, not: v.optional(wordTests), without: v.optional(wordTests) };
const links = Object.fromEntries(LINKS.map((link) => [link, v.optional(v.string())])) as Record<
  LinkName,
  v.OptionalSchema<v.StringSchema<undefined>, undefined>
>;
const capture = v.strictObject({ ...links, ...node });
const status = oneOf(STATUSES, "status");

const FRACTION = "Give a number from 0 to 1.";

const example = v.strictObject({
  parse: v.string(),
  gives: v.array(v.strictObject({ arg1: word, rel: word, arg2: word, status: v.optional(status, "asserted") })),
});

const pattern = v.strictObject({
  name,
  lang: v.optional(oneOrMore(word)),
  anchor: v.strictObject(node),
  captures: v.pipe(
    v.record(name, capture),
    v.maxEntries(MAX_CAPTURES, `A pattern has ${MAX_CAPTURES} captures at most.`),
  ),
  triple: v.strictObject({ arg1: word, rel: word, arg2: word, status: v.optional(status) }),
  presupposed: v.optional(v.boolean()),
  confidence: v.optional(v.pipe(v.number(), v.minValue(0, FRACTION), v.maxValue(1, FRACTION))),
  examples: oneOrMore(example),
});

/** A schema for values of the same kind as a built-in one. */
function like(sample: unknown): v.GenericSchema {
  if (typeof sample === "boolean") return v.boolean();
  if (typeof sample === "number") {
    const cause = "Give a whole number from 1 to 10000.";
    return v.pipe(v.number(), v.integer(cause), v.minValue(1, cause), v.maxValue(10_000, cause));
  }
  if (typeof sample !== "object" || sample === null) return word;
  return Array.isArray(sample) ? v.array(like(sample[0])) : v.record(v.string(), like(Object.values(sample)[0]));
}

const allLike = (samples: object): v.ObjectEntries =>
  Object.fromEntries(Object.entries(samples).map(([key, sample]) => [key, v.optional(like(sample))]));

const change = v.strictObject({ add: v.optional(oneOrMore(word)), remove: v.optional(oneOrMore(word)) });
const wordList = v.lazy((given) => (typeof given === "object" && !Array.isArray(given) ? change : v.array(word)));

const language = v.strictObject({
  ...(allLike(Object.assign({}, ...Object.values(languages))) as object),
  like: v.optional(oneOf(Object.keys(languages), "built-in language")),
  grammar: v.optional(keyed(SWITCHES, v.boolean())),
  supplied: v.optional(keyed(SUPPLIED_WORDS, word)),
  forms: v.optional(keyed(FORM_LISTS, wordList)),
  lemmas: v.optional(keyed(LEMMA_LISTS, wordList)),
});
const code = v.pipe(
  v.string(),
  v.regex(/^[a-z]{2,3}(-[a-z\d]{2,8})*$/, "Give a language code in lower case, as in ca."),
);

const profile = v.strictObject({
  ...allLike(profiles.standard),
  ...Object.fromEntries(Object.entries(CHOICES).map(([key, values]) => [key, v.optional(oneOf(values, "choice"))])),
  cuts: v.optional(v.array(oneOf(CUTS, "cut"))),
});

export const RULE_FILE = v.strictObject({
  version: version(RULES_VERSION),
  builtIn: v.optional(v.boolean(), true),
  patterns: v.nullish(v.array(pattern), []),
  languages: v.nullish(v.record(code, language), {}),
  profile: v.nullish(profile, {}),
});

export type RuleFile = v.InferOutput<typeof RULE_FILE>;
export type PatternData = RuleFile["patterns"][number];
export type NodeData = PatternData["anchor"];
export type TestData = v.InferOutput<typeof wordTests>;
export type ListChange = v.InferOutput<typeof wordList>;
