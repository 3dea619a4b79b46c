import { Shape } from "../clause/clause.js";
import type { Constituent } from "../clause/constituent.js";
import { isSetOff } from "../clause/grammar.js";
import { holds, join, type Phrase } from "../clause/phrase.js";
import { NO_RULES, type Rule, rule } from "../clause/rule.js";
import type { Cut } from "../profile.js";
import { appositives, innerCuts, isKnownIndividual, shortened, withoutAdjectives } from "./cuts.js";
import type { Draft } from "./draft.js";

const SHORTER = rule("cut.shorter");
const LONGER = rule("cut.longer");
const INNER = rule("cut.inner");

const CHAINED = rule("cut.chained");
const SUBJECT = rule("cut.subject");
const APPOSITIVE = rule("cut.appositive");

/** One wording of a slot, with the cuts that made it. */
interface Variant {
  readonly part: Constituent;
  readonly rules: readonly Rule[];
}

const wants = ({ context }: Draft, cut: Cut): boolean => context.profile.cuts.includes(cut);
const marked = (parts: Constituent[], rule: Rule): Variant[] => parts.map((part) => ({ part, rules: [rule] }));

function lengthsOf(draft: Draft, part: Constituent): Variant[] {
  const variants: Variant[] = [{ part, rules: [] }];
  const shorter = wants(draft, "shorter") || wants(draft, "shortest") ? shortened(draft, part) : [];
  variants.push(...marked(wants(draft, "shorter") ? shorter : shorter.slice(-1), SHORTER));
  if (wants(draft, "adjectives"))
    variants.push(
      ...marked(
        variants.flatMap(({ part }) => withoutAdjectives(draft, part)),
        SHORTER,
      ),
    );
  return wants(draft, "whole") || variants.length === 1 ? variants : variants.slice(1);
}

function subjectsOf(draft: Draft, part: Constituent): Variant[] {
  const [name] = wants(draft, "appositive") ? appositives(draft, part) : [];
  const variants = [{ part, rules: NO_RULES }, ...marked(name ? [name] : [], APPOSITIVE)];
  if (!wants(draft, "subject") || !isKnownIndividual(draft, part)) return variants;
  const shorter = shortened(draft, part).slice(-1);
  if (name === undefined || holds(part.body, name.head)) return [...variants, ...marked(shorter, SUBJECT)];
  // "O diretor [do filme] Mohsen Makhmalbaf": the name says which one is meant.
  const named = [part, ...shorter].map((one) => ({ ...one, body: join(draft.context.marks, one.body, name.body) }));
  return [...variants, ...marked(named, SUBJECT)];
}

/** Adds a fact in each cut that the profile wants. False at the cap. */
export function addVariants(
  draft: Draft,
  subject: Constituent,
  relation: Phrase,
  argument: Constituent,
  rules: readonly Rule[],
): boolean {
  const { marks } = draft.context;
  const subjects = subjectsOf(draft, subject);
  const add = (rel: Phrase, { part, rules: cuts }: Variant, more: readonly Rule[]): boolean =>
    subjects.every((variant) => draft.add(variant.part, rel, part, [...rules, ...variant.rules, ...cuts, ...more]));

  const isInfinitive = argument.argument.shape !== Shape.Nominal;
  const cuts = wants(draft, isInfinitive ? "infinitive" : "inner") ? innerCuts(draft, argument) : [];
  const isWanted = !isInfinitive || !draft.context.profile.nominalArguments || cuts.length === 0;
  if (isWanted && !lengthsOf(draft, argument).every((variant) => add(relation, variant, []))) return false;
  if (
    wants(draft, "appositive") &&
    !marked(appositives(draft, argument), APPOSITIVE).every((variant) => add(relation, variant, []))
  )
    return false;
  return cuts.every((cut) =>
    lengthsOf(draft, cut.argument).every((variant) => add(join(marks, relation, cut.moved), variant, [INNER])),
  );
}

/** The wordings of an object or attribute inside the relation. */
export function coresInRelation(draft: Draft, core: Constituent): Constituent[] {
  const lengths = lengthsOf(draft, core).map(({ part }) => part);
  return wants(draft, "adjectives") ? lengths : lengths.slice(0, 1);
}

/** The cuts that regroup a clause's arguments, for a core or first complement and the complements that follow it. */
export function addRegroupings(draft: Draft, subject: Constituent, core: Constituent | null): void {
  const { clause, context } = draft;
  const { tree, marks } = context;
  const following = clause.complements.filter(
    ({ head }) => head > (core?.head ?? clause.predicate) && !isSetOff(tree, head),
  );
  const parts = [
    ...(core === null ? [] : [core]),
    ...following.slice(0, 3).flatMap((complement) => draft.whole(complement)),
  ];
  if (parts.length < 2) return;
  const subjects = subjectsOf(draft, subject);
  const add = (relation: Phrase, argument: Constituent, rule: Rule): void => {
    for (const { part, rules } of subjects) draft.add(part, relation, argument, [...rules, rule]);
  };

  let longer = parts[0];
  for (const [index, part] of parts.slice(1).entries()) {
    // (ele, está traindo Meg com a visitante em, Lisboa)
    if (wants(draft, "chained") && (core === null || index > 0))
      add(join(marks, clause.verb, draft.withPreposition(longer)), part, CHAINED);
    // (ele, está traindo, Meg com a visitante)
    longer = { ...longer, body: join(marks, longer.body, draft.withPreposition(part)) };
    if (wants(draft, "longer")) add(clause.verb, longer, LONGER);
  }
}
