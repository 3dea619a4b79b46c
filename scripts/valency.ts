// Learns from parses what each verb of a language takes, and writes the lists into its file of patterns/languages.
//
//   npx tsx scripts/valency.ts pt TREES.conllu[.gz]...
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { NONE, type Word } from "../src/input/conll/sentence.js";
import { AUXILIARIES, Feature, NOMINAL, Pos, Role } from "../src/language/categories.js";
import { Form, Lemma } from "../src/language/word-lists.js";
import { isSetOff } from "../src/openie/clause/grammar.js";
import { isPassive, isTemporal } from "../src/openie/clause/valency.js";
import { sentenceWalker } from "../src/openie/each-sentence.js";
import { resolveSettings } from "../src/openie/settings.js";
import type { Tree } from "../src/syntax/tree/tree.js";

/** A verb, or a verb with a preposition, is listed only if it was seen this often. */
const LEAST = 5;
const BEGIN = "  # Learned by scripts/valency.ts";

class Uses {
  /** In the active voice with no reflexive, and those of them that have an object or a clause. */
  active = 0;
  withObject = 0;
  withNoun = 0;
  /** With a reflexive, and those of them that have a subject before the verb. */
  reflexive = 0;
  reflexiveWithSubject = 0;
  /** Not passive and with no object, and those of them with each preposition. */
  objectless = 0;
  readonly prepositions = new Map<string, number>();
}

const verbs = new Map<string, Uses>();
const lemmaOf = ({ sentence }: Tree, word: Word): string =>
  sentence.field(word, sentence.layout.lemma).normalize().toLowerCase();

function count(tree: Tree, verb: Word): void {
  const lemma = lemmaOf(tree, verb);
  if (!/^\p{Ll}{2,}$/u.test(lemma) || isPassive(tree, verb) || tree.has(verb, AUXILIARIES & ~Role.Auxiliary)) return;
  // A relative clause may lack the object that is its antecedent.
  if (
    tree.plays(verb, Role.Relative | Role.Attributive | Role.Adjective) ||
    tree.has(verb, Role.Conjunct | Role.Compound)
  )
    return;
  const uses = verbs.get(lemma) ?? new Uses();
  verbs.set(lemma, uses);
  const isReflexive =
    tree.childIn(verb, Role.Expletive | Role.Object | Role.Subject | Role.Indirect, Form.reflexive) !== NONE;
  const object = tree.child(verb, Role.Object);
  const hasNoun = tree.isA(object, NOMINAL | Pos.Number | Pos.Symbol) && !tree.has(object, Role.Preposition);
  const hasObject =
    hasNoun || tree.has(verb, Role.Clause | Role.Open) || (!isReflexive && tree.isA(object, Pos.Pronoun));
  if (!isReflexive) {
    uses.active++;
    uses.withObject += Number(hasObject);
    uses.withNoun += Number(hasNoun);
  } else if (tree.shows(verb, Feature.Finite)) {
    const subject = tree.child(verb, Role.Subject);
    uses.reflexive++;
    uses.reflexiveWithSubject += Number(subject !== NONE && subject < verb && !tree.words.is(subject, Form.reflexive));
  }
  if (hasObject) return;
  uses.objectless++;
  const seen = new Set<string>();
  const roles = Role.Oblique | Role.Object | Role.Indirect;
  for (let child = tree.child(verb, roles); child !== NONE; child = tree.next(child, roles)) {
    const preposition = tree.child(child, Role.Preposition);
    if (preposition !== NONE && child > verb && !isSetOff(tree, child) && !isTemporal(tree, child))
      seen.add(lemmaOf(tree, preposition));
  }
  for (const preposition of seen) uses.prepositions.set(preposition, (uses.prepositions.get(preposition) ?? 0) + 1);
}

const [lang, ...files] = process.argv.slice(2);
const eachSentence = sentenceWalker(resolveSettings({ lang }));
for (const file of files) {
  const bytes = readFileSync(file);
  eachSentence(file.endsWith(".gz") ? gunzipSync(bytes) : bytes, ({ tree }) => {
    for (let word = 1; word <= tree.length; word++) {
      if (tree.isA(word, Pos.Verb) && !tree.words.means(word, Lemma.existential)) count(tree, word);
    }
  });
}

const sorted = [...verbs].sort(([a], [b]) => (a < b ? -1 : 1));
const where = (test: (uses: Uses) => boolean): string[] =>
  sorted.filter(([, uses]) => test(uses)).map(([verb]) => verb);
const isTransitive = (uses: Uses): boolean => uses.active >= LEAST && uses.withObject >= 0.8 * uses.active;
const lists: Record<string, [string, string[]]> = {
  prepositional: [
    "A verb, and a preposition that follows it in half or more of its uses with no object.",
    sorted.flatMap(([verb, { prepositions, objectless }]) =>
      [...prepositions]
        .filter(([, seen]) => seen >= LEAST - 1 && seen >= objectless / 2)
        .map(([preposition]) => `${verb} ${preposition}`),
    ),
  ],
  transitive: ["Has an object or a clause in four of five active uses.", where(isTransitive)],
  oftenTransitive: [
    "Is not in that list, but has an object or a clause in over half, and a noun as its object in two of five.",
    where(
      (uses) =>
        uses.active >= LEAST - 2 &&
        !isTransitive(uses) &&
        uses.withObject > uses.active / 2 &&
        uses.withNoun > 0.4 * uses.active,
    ),
  ],
  intransitive: [
    "Has a noun as its object in at most one of eight, and seldom a clause.",
    where((uses) => uses.active >= LEAST && uses.withNoun <= uses.active / 8 && uses.withObject <= uses.active / 4),
  ],
  pronominal: [
    'With a reflexive, has a subject before it in two of five uses, so that the reflexive is not impersonal: "casou-se".',
    where((uses) => uses.reflexive >= LEAST - 1 && uses.reflexiveWithSubject >= 0.4 * uses.reflexive),
  ],
};

const wrapped = (text: string): string => text.replace(/(.{1,115}[,\]])(?: |$)/g, "$1\n    ").trimEnd();
const block = Object.entries(lists)
  .filter(([, [, items]]) => items.length > 0)
  .map(([name, [meaning, items]]) => `  # ${meaning}\n  ${wrapped(`${name}: [${items.join(", ")}]`)}\n`);
const path = `patterns/languages/${lang}.yaml`;
const text = readFileSync(path, "utf8").replace(new RegExp(`\\n${BEGIN}.*?\\n(?=\\n)`, "s"), "");
const learned = `\n${BEGIN}, which writes these lists anew. docs/rules.md names the texts.\n${block.join("")}`;
writeFileSync(path, text.replace(/(?=\n(#.*\n)?inflections:)/, learned));
