import type { Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Argument, Link, Shape } from "../clause/clause.js";
import { type Constituent, NO_ARGUMENT } from "../clause/constituent.js";
import { isIntroducedBy, isSetOff } from "../clause/grammar.js";
import { holds, join, type Phrase } from "../clause/phrase.js";
import { type Rule, rule } from "../clause/rule.js";
import { isConcrete, isTemporal } from "../clause/valency.js";
import { appositives } from "./cuts.js";
import type { Draft } from "./draft.js";
import { TEMPLATES } from "./structures.js";
import { addRegroupings, addVariants, coresInRelation } from "./variants.js";

const CORE = [rule("triple.core")];
const COMPLEMENT = [rule("triple.complement")];
const UNDIVIDED = [rule("triple.undivided")];
const NAME_FIRST = [rule("triple.name-first")];
const REPORT = [rule("triple.report")];
const INTRANSITIVE = [rule("triple.intransitive")];
const NAMED = rule("triple.named-subject");
const TUPLE = [rule("triple.tuple")];

function add(
  draft: Draft,
  subject: Constituent,
  relation: Phrase,
  argument: Constituent,
  rules: readonly Rule[],
): boolean {
  if (draft.context.profile.cuts.length === 0) return draft.add(subject, relation, argument, rules);
  return addVariants(draft, subject, relation, argument, rules);
}

/** The complements that follow the verb, then those that precede it. */
function inOrder({ clause }: Draft): Argument[] {
  const { complements, inflected } = clause;
  const follows = (complement: Argument): boolean => complement.head >= inflected;
  return [...complements.filter(follows), ...complements.filter((complement) => !follows(complement))];
}

/** One tuple with all the arguments. */
function addTuple(draft: Draft, subjects: Constituent[], core: Argument | null): void {
  const complements = inOrder(draft).flatMap((complement) => draft.whole(complement));
  const firsts = core === null ? complements.splice(0, 1) : draft.parts(core);
  const more = complements.map((complement) => draft.withPreposition(complement));
  for (const subject of subjects) {
    for (const first of firsts) if (!draft.add(subject, draft.clause.verb, first, TUPLE, more)) return;
  }
}

/** "não vendeu o terreno à câmara" does not say that the land was not sold: under negation, no complement is dropped. */
function addUndivided(draft: Draft, subjects: Constituent[], cores: Constituent[], complements: Argument[]): void {
  const { marks } = draft.context;
  const { verb } = draft.clause;
  const [first, ...rest] = complements;
  const tail = rest.flatMap((complement) => draft.whole(complement)).map((part) => draft.withPreposition(part));
  const relations = cores.length === 0 ? [verb] : cores.map((core) => join(marks, verb, draft.withPreposition(core)));
  for (const part of draft.parts(first)) {
    const argument = { ...part, body: tail.reduce((body, phrase) => join(marks, body, phrase), part.body) };
    for (const subject of subjects) {
      for (const relation of relations) if (!draft.add(subject, relation, argument, UNDIVIDED)) return;
    }
  }
}

/**
 * Whether a complement says something without the needed one: an agent, or the second place of "fica em Vila Ruiva,
 * *no Alentejo*".
 */
function standsAlone(
  { context: { tree, words }, clause: { needed, predicate, passive } }: Draft,
  { head }: Argument,
): boolean {
  if (needed === null) return true;
  if (passive && isIntroducedBy(tree, head, Form.agent))
    return !words.means(predicate, Lemma.ascribing) && !words.pair(predicate, tree.start(needed.head), Lemma.placing);
  const isPlace = (word: Word): boolean => isIntroducedBy(tree, word, Form.locative) && isConcrete(tree, word);
  return isSetOff(tree, head) && head > needed.head && isPlace(head) && isPlace(needed.head);
}

function addStructure(draft: Draft, subjects: Constituent[], cores: Constituent[], isCoreClause: boolean): void {
  const { clause, context } = draft;
  const { verb, complements } = clause;
  for (const { coreInRelation, takesComplement } of TEMPLATES[draft.structure]) {
    if (!takesComplement) {
      if (clause.incomplete && complements.length > 0) continue;
      for (const subject of subjects) for (const core of cores) if (!add(draft, subject, verb, core, CORE)) return;
      continue;
    }
    const inRelation =
      context.profile.cuts.length === 0 ? cores : cores.flatMap((core) => coresInRelation(draft, core));
    const relations =
      coreInRelation && !isCoreClause
        ? inRelation.map((core) => join(context.marks, verb, draft.withPreposition(core)))
        : [verb];
    // "terminou *em último lugar* | em 2019".
    const [needed] = clause.needed === null ? [] : draft.whole(clause.needed);
    const completed =
      needed === undefined
        ? relations
        : relations.map((relation) => join(context.marks, relation, draft.withPreposition(needed)));
    for (const complement of complements) {
      const parts = draft.parts(complement);
      for (const subject of subjects) {
        for (const relation of complement === clause.needed || standsAlone(draft, complement) ? relations : completed) {
          for (const part of parts) if (!add(draft, subject, relation, part, COMPLEMENT)) return;
        }
      }
    }
  }
}

/**
 * (Ford, declarou à comissão, que...): a complement says nothing without the clause. The one who is told joins the
 * relation.
 */
function addReport(draft: Draft, subjects: Constituent[], cores: Constituent[]): void {
  const { clause, context } = draft;
  const { tree, marks } = context;
  const isAddressee = (word: Word): boolean =>
    (tree.plays(word, Role.Indirect) || isIntroducedBy(tree, word, Form.dative)) && !isTemporal(tree, word);
  const end = clause.object !== null && clause.object.head > clause.predicate ? clause.object.head : tree.length + 1;
  const relation = clause.complements
    .filter(({ head, shape }) => head > clause.predicate && head < end && shape === Shape.Nominal && isAddressee(head))
    .flatMap((complement) => draft.whole(complement))
    .reduce((phrase, part) => join(marks, phrase, draft.withPreposition(part)), clause.verb);
  for (const subject of subjects) {
    for (const said of cores) {
      if (!add(draft, subject, clause.verb, said, CORE)) return;
      if (relation !== clause.verb && !add(draft, subject, relation, said, REPORT)) return;
    }
  }
}

/** "a diretora do hospital, Vera Saldim": the fact is also one about her, and is looked for under her name. */
function addNameFirst(draft: Draft, subjects: Constituent[], cores: Constituent[]): void {
  const { tree } = draft.context;
  if (subjects.length !== 1 || cores.length !== 1 || draft.clause.attribute === null) return;
  if (tree.isA(cores[0].head, Pos.Name) && tree.isA(subjects[0].head, Pos.Noun))
    draft.add(cores[0], draft.clause.verb, subjects[0], NAME_FIRST);
}

/**
 * "O presidente da Indonésia, *Joko Widodo*, chegou": the fact is also given under the name, which means something
 * alone.
 */
function withName(draft: Draft, subjects: Constituent[]): Constituent[] {
  const { profile, tree } = draft.context;
  const [subject] = subjects;
  if (
    subjects.length !== 1 ||
    subject.omissions.length === 0 ||
    profile.cuts.length > 0 ||
    profile.tuples === "clauses"
  )
    return subjects;
  if (tree.isA(subject.head, Pos.Name)) return subjects;
  return [
    subject,
    ...appositives(draft, subject)
      .filter(({ head }) => !holds(subject.body, head))
      .map((name) => ({ ...name, omissions: [{ rule: NAMED, word: subject.head }] })),
  ];
}

/** Makes the facts of a clause that has a subject and some other argument. */
export function addFacts(draft: Draft, subject: Argument): void {
  const { clause, context } = draft;
  const { profile, tree } = context;
  const core = clause.object ?? clause.attribute;
  if (profile.nominalArguments && subject.shape === Shape.Clause) return;
  const subjects = withName(draft, draft.parts(subject));
  if (core === null && clause.complements.length === 0) {
    for (const part of subjects) draft.add(part, clause.verb, NO_ARGUMENT, INTRANSITIVE);
    return;
  }
  if (profile.tuples === "clauses") {
    addTuple(draft, subjects, core);
    return;
  }
  const isCoreClause = core !== null && core === clause.object && core.shape === Shape.Clause;
  const cores = core === null || (isCoreClause && profile.nominalArguments) ? [] : draft.parts(core);
  if (isCoreClause && !profile.nominalArguments && !clause.negated) {
    addReport(draft, subjects, cores);
    return;
  }
  if (clause.negated && isCoreClause) {
    for (const part of subjects) for (const said of cores) draft.add(part, clause.verb, said, CORE);
    return;
  }
  if ((clause.negated || clause.undivided || clause.scoped) && clause.complements.length > 0) {
    const all = inOrder(draft);
    const close = all.filter(({ head }) => head <= clause.predicate || clause.undivided || !isSetOff(tree, head));
    const bound = close.length > 0 || core !== null ? close : all;
    if (core !== null && cores.length === 0) return;
    if (bound.length > 0) {
      addUndivided(draft, subjects, cores, bound);
      return;
    }
  }
  addStructure(draft, subjects, cores, isCoreClause);
  if (clause.link === Link.Verbless && profile.titles === "name-first") addNameFirst(draft, subjects, cores);
  if (profile.cuts.length === 0 || isCoreClause || cores.length > 1) return;
  for (const part of subjects) addRegroupings(draft, part, cores[0] ?? null);
}
