// One clause is one edge, or one for each member of a list that it holds of.

import { mentionAt } from "../../discourse/references/mention.js";
import { CLASSES, nounTraits, Trait } from "../../discourse/references/traits.js";
import type { FactTime, Statement } from "../../discourse/statement.js";
import { timeAt } from "../../discourse/times/time.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Argument, type Clause, Link, Shape } from "../../openie/clause/clause.js";
import type { Constituent } from "../../openie/clause/constituent.js";
import { isIntroducedBy, isNegativeNominal, isPersonNoun } from "../../openie/clause/grammar.js";
import { wordCount } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import { Draft } from "../../openie/triple/draft.js";
import { STATUSES, type Status } from "../../openie/triple/triple.js";
import type { Qualifier } from "../graph.js";
import { type End, isNamed, isSame } from "./ends.js";
import { prepositionOf } from "./links.js";
import { lemmaAt, type Resolved } from "./sentence.js";
import { cliticsOf, type Slot, slotFor, slotsOf, subjectsOf } from "./slots.js";
import { isRelative, tieOf } from "./ties.js";
import { adjectiveOf, isPassive, isPlainVerb, verbOf } from "./verb.js";
import { vocabularyOf } from "./vocabulary.js";

/** Who or what, in which relation, to what. */
export interface Proposition {
  readonly source: End;
  readonly relation: string;
  readonly target: End;
  readonly qualifiers: Qualifier<End>[];
  readonly time: FactTime | null;
  readonly confidence: number;
}

const spaced = (...parts: string[]): string => parts.filter(Boolean).join(" ");

/** An apposition is sure only where it describes a name, and as something that such a name can be. */
function isDescribed({ tree }: Resolved, { node }: Slot, noun: Word): boolean {
  if (node.kind !== "entity" || !isNamed(node)) return false;
  const traits = nounTraits(tree, noun);
  const isPersonal = (traits & Trait.Person) !== 0 || isPersonNoun(tree, noun);
  return isPersonal ? node.entity.class !== "place" : node.entity.class !== "person" || (traits & CLASSES) === 0;
}

/** The facts of one clause that have the same subject. */
class Predication {
  private readonly sentence: Resolved;
  private readonly facts: readonly Statement[];
  private readonly clause: Clause;
  private readonly time: FactTime | null;
  /** Whether leaving out a complement would change what is said. */
  private readonly isWhole: boolean;

  constructor(sentence: Resolved, facts: readonly Statement[]) {
    this.sentence = sentence;
    this.facts = facts;
    this.clause = facts[0].clause;
    this.time = facts.find(({ time }) => time)?.time ?? null;
    this.isWhole = this.clause.negated || this.clause.undivided || this.clause.scoped;
  }

  propositions(): Proposition[] {
    const { sentence, clause, facts } = this;
    const core = clause.object ?? clause.attribute;
    // "Nenhum passageiro sofreu ferimentos" is about no one.
    const isNobody = (one: Argument | null): boolean =>
      one?.shape === Shape.Nominal && isNegativeNominal(sentence.tree, one.head);
    if ([clause.subject, core, ...clause.complements].some(isNobody) || !isPlainVerb(sentence, clause)) return [];
    const complements = this.complements();
    if (complements === null || this.lacksAscription(complements)) return [];
    const { subject } = facts[0];
    if (core === null || core.shape === Shape.Verb) return this.withoutCore(subjectsOf(sentence, subject), complements);
    const parts = this.partsOf(core, true);
    if (core === clause.attribute) return parts.flatMap((part) => this.withAttribute(subject, part, complements));
    const objects = parts.flatMap((part) => slotsOf(sentence, part));
    // Some treebanks call the agent of a passive its object.
    if (objects.some((slot) => this.isAgent(slot)))
      return this.withoutCore(subjectsOf(sentence, subject), [...objects, ...complements]);
    return this.between(subjectsOf(sentence, subject), objects, complements);
  }

  /** The words of an argument, or those of each conjunct. One that no fact has was doubtful, unless it `isNeeded`. */
  private partsOf(argument: Argument, isNeeded: boolean): Constituent[] {
    const { sentence, clause, facts } = this;
    const stated = facts.flatMap((fact) => (fact.argument.argument === argument ? fact.argument : []));
    if (this.isWhole || (stated.length === 0 && isNeeded)) return new Draft(sentence, clause, []).parts(argument);
    return [...new Map(stated.map((one) => [one.head, one])).values()];
  }

  /** Whether the verb says something else without a complement: "depende *disso*", "não vendeu *à câmara*". */
  private needs(argument: Argument): boolean {
    const { clause, sentence } = this;
    if (argument === clause.needed || clause.undivided) return true;
    if (this.isWhole) return argument.head >= clause.predicate || argument.omitted !== NONE;
    const isDoubted = (fact: Statement): boolean => fact.argument.argument === argument;
    if (sentence.withheld.some(isDoubted)) return false;
    const isFirst = argument === clause.complements.find(({ head }) => head >= clause.predicate);
    return isFirst && (clause.object ?? clause.attribute) === null && !timeAt(sentence.times, argument.head);
  }

  /** Null if one that cannot be left out is no node. */
  private complements(): Slot[] | null {
    const { sentence, clause } = this;
    const slots = cliticsOf(sentence, clause);
    if (slots === null) return null;
    for (const argument of clause.complements.filter(({ shape }) => shape !== Shape.Verb)) {
      const isNeeded = this.needs(argument);
      // An opening phrase that names nothing, "Na prática,", comments on the sentence.
      const isTelling = ({ role, node, within }: Slot): boolean =>
        node.kind === "time" || isNamed(node) || within.length > 0 || (role !== "" && argument.head > clause.predicate);
      const spare = (slot: Slot): Slot =>
        slot.node.kind === "unnamed" ? { ...slot, node: { ...slot.node, isSpare: true } } : slot;
      for (const part of this.partsOf(argument, isNeeded)) {
        const found = slotsOf(sentence, part);
        if (isNeeded && found.length === 0) return null;
        slots.push(...(isNeeded ? found : found.filter((slot) => isTelling(slot) || this.isAgent(slot)).map(spare)));
      }
    }
    return slots;
  }

  /** "descreveu o plano *como um erro*" does not say that he described the plan, wherever a parser hangs the rest. */
  private lacksAscription(complements: readonly Slot[]): boolean {
    const { tree, words } = this.sentence;
    const { predicate, object } = this.clause;
    if (object === null || !words.means(predicate, Lemma.ascribing)) return false;
    let word = predicate + 1;
    while (word <= tree.end(predicate) && !words.is(word, Form.as)) word++;
    return word <= tree.end(predicate) && !complements.some(({ role }) => role === vocabularyOf(tree).supplied.as);
  }

  private isAgent({ node, argument }: Slot): boolean {
    const { sentence, clause } = this;
    const { tree } = sentence;
    if (argument === null || node.kind === "time" || !isIntroducedBy(tree, argument.bearer, Form.agent)) return false;
    if (!isPassive(sentence, clause, clause.predicate) || clause.hasController) return false;
    // A participle that is taken for an adjective has no verb for its lemma.
    if (!tree.isA(clause.predicate, Pos.Verb)) return false;
    if (vocabularyOf(tree).naming.has(lemmaAt(sentence, clause.predicate))) return false;
    if (clause.link === Link.Composed && !tree.words.means(clause.governor?.predicate ?? NONE, Lemma.modal))
      return false;
    return (
      tree.plays(argument.head, Role.Agent) ||
      (node.kind === "entity" && isNamed(node) && node.entity.class !== "place")
    );
  }

  private withoutCore(subjects: readonly Slot[], complements: readonly Slot[]): Proposition[] {
    const { sentence, clause } = this;
    const { predicate } = clause;
    const sameAs = (first: Slot): Slot[] =>
      complements.filter((slot) => slot === first || (first.argument !== null && slot.argument === first.argument));
    const besides = (some: readonly Slot[]): Slot[] => complements.filter((slot) => !some.includes(slot));

    const agent = complements.find((slot) => this.isAgent(slot));
    if (agent) return this.between(sameAs(agent), subjects, besides(sameAs(agent)), verbOf(sentence, clause, true));
    // "Marta e Rui *casaram*" is what each did with the other.
    const [pair] = subjects;
    if (pair?.within.length === 1 && isNamed(pair.node) && sentence.words.means(predicate, Lemma.collective)) {
      const other = slotFor(pair.within[0].node, { role: vocabularyOf(sentence.tree).supplied.with });
      return this.between([slotFor(pair.node)], [other], complements);
    }
    const follows = ({ argument }: Slot): boolean => argument === null || argument.head >= predicate;
    const things = complements.filter(({ node }) => node.kind !== "time");
    const first =
      things.find(({ argument }) => argument !== null && argument === clause.needed) ?? things.find(follows);
    if (first) return this.between(subjects, sameAs(first), besides(sameAs(first)));

    // With no complement of its own, a verb must say by itself what happened: "morreu", "foi preso".
    const isEvent =
      clause.link === Link.Verbless ||
      (clause.verbal && (sentence.words.means(predicate, Lemma.event) || isPassive(sentence, clause, predicate)));
    const circumstance = things[0] ?? complements[0];
    if (circumstance && (isEvent || clause.verbal))
      return this.between(subjects, sameAs(circumstance), besides(sameAs(circumstance)));
    const name = textOf(sentence, clause.verb).normalize().toLowerCase();
    return isEvent ? this.between(subjects, [slotFor({ kind: "event", name })], []) : [];
  }

  /** "Ana é *fundadora da Lumarte*" and "*a fundadora da Lumarte*, Ana" both lead from Ana to Lumarte. */
  private withAttribute(subject: Constituent, attribute: Constituent, complements: readonly Slot[]): Proposition[] {
    const { sentence, clause } = this;
    const kindOf = ({ head }: Constituent): string | undefined => mentionAt(sentence.mentions, head)?.kind;
    const verb = verbOf(sentence, clause, false);
    const isCopula = verb === vocabularyOf(sentence.tree).supplied.be;
    const isInverted =
      isCopula && kindOf(attribute) === "name" && kindOf(subject) === "noun" && attribute.preposition.length === 0;
    const [bearer, noun] = isInverted ? [attribute, subject] : [subject, attribute];
    const isApposition = clause.link === Link.Verbless;
    // In "Ana e Rui são os únicos sócios", neither is all that the attribute says.
    const isOne = ({ node, within }: Slot): boolean => !isNamed(node) || within.length === 0;
    const sources = subjectsOf(sentence, bearer).filter(
      (slot) => isOne(slot) && (!isApposition || isDescribed(sentence, slot, noun.head)),
    );
    // "é *casada com* Rui", "is *famous for* cork": the adjective is part of the relation.
    const isAdjective = wordCount(noun.body) === 1 && sentence.tree.isA(noun.head, Pos.Adjective | Pos.Verb);
    const follows = ({ argument, role, node }: Slot): boolean =>
      argument !== null && role !== "" && node.kind !== "time" && sentence.tree.start(argument.head) === noun.head + 1;
    if (isAdjective && complements.some(follows)) {
      const others = complements.filter((slot) => !follows(slot));
      return this.between(sources, complements.filter(follows), others, spaced(verb, adjectiveOf(sentence, noun.head)));
    }
    const tie = tieOf(sentence, noun.body, noun.head);
    if (tie === null) {
      const isEmpty = isRelative(sentence, noun.head) || sentence.words.means(noun.head, Lemma.selective);
      const says = ({ node }: Slot): boolean =>
        isNamed(node) ? !isApposition : !isEmpty || ("name" in node && node.name.includes(" "));
      return this.between(sources, slotsOf(sentence, noun, true).filter(says), complements);
    }
    const relation = (isCopula && tie.verb) || spaced(verb, prepositionOf(sentence, noun.preposition), tie.words);
    const targets = tie.targets.map((node) => slotFor(node, { within: tie.qualifiers }));
    return this.between(sources, targets, complements, relation);
  }

  private between(
    sources: readonly Slot[],
    targets: readonly Slot[],
    others: readonly Slot[],
    verb: string = verbOf(this.sentence, this.clause, false),
  ): Proposition[] {
    const { time, facts } = this;
    const isTheTime = (node: End): boolean => node.kind === "time" && time?.text.includes(node.name) === true;
    const further = others.filter(({ node, role }) => node.kind !== "time" || (!isTheTime(node) && role !== ""));
    const best = Math.max(...facts.map(({ confidence }) => confidence));
    const pairs = sources.flatMap((source) => targets.map((target) => [source, target]));
    return pairs.flatMap(([source, target]) => {
      if (source.node.kind === "time" || isSame(source.node, target.node)) return [];
      const slots = [source, target, ...further];
      const qualifiers = [...further, ...slots.flatMap(({ within }) => within)]
        .filter(({ node }) => !isSame(node, source.node) && !isSame(node, target.node))
        .map(({ role, node }) => ({ role, node }));
      return {
        source: source.node,
        relation: vocabularyOf(this.sentence.tree).usual(spaced(verb, target.role)),
        // Of a life's dates, "(1921–1990)", the fact's time is the one that is meant.
        target:
          time !== null && target.node.kind === "time" && isTheTime(target.node)
            ? { ...target.node, value: time.value }
            : target.node,
        qualifiers,
        time,
        confidence: Math.min(best, ...slots.map(({ confidence }) => confidence)),
      };
    });
  }
}

/** What a sentence's clauses of some statuses say, each with a fact that it rests on. */
export function* clausePropositions(
  sentence: Resolved,
  statuses: readonly Status[],
): Generator<[Proposition, Statement]> {
  const clauses = new Map<Clause, Map<number, Statement[]>>();
  for (const fact of sentence.facts.filter(({ status }) => statuses.includes(STATUSES[status]))) {
    const subjects = clauses.get(fact.clause) ?? new Map<number, Statement[]>();
    clauses.set(fact.clause, subjects.set(fact.subject.head, [...(subjects.get(fact.subject.head) ?? []), fact]));
  }
  for (const subjects of clauses.values()) {
    for (const facts of subjects.values()) {
      for (const proposition of new Predication(sentence, facts).propositions()) yield [proposition, facts[0]];
    }
  }
}
