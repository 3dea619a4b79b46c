// One clause is one edge, or one for each member of a list that it holds of.

import { mentionAt } from "../../discourse/references/mention.js";
import { Trait } from "../../discourse/references/traits.js";
import type { Statement } from "../../discourse/statement.js";
import { timeAt } from "../../discourse/times/time.js";
import { NONE } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Argument, type Clause, Link, Shape } from "../../openie/clause/clause.js";
import type { Constituent } from "../../openie/clause/constituent.js";
import { isIntroducedBy, isNegativeNominal } from "../../openie/clause/grammar.js";
import { holds, wordsOf } from "../../openie/clause/phrase.js";
import { isClitic } from "../../openie/clause/verb.js";
import { textOf } from "../../openie/slot.js";
import { Draft } from "../../openie/triple/draft.js";
import type { Qualifier } from "../graph.js";
import { type End, endOf, isNamed, namedAt, namesWithin, prepositionOf, referentOf } from "./ends.js";
import { membersOf, type Resolved } from "./sentence.js";
import { isSame, tieOf } from "./ties.js";
import { isPassive, isReflexive, verbOf } from "./verb.js";
import { vocabularyOf } from "./vocabulary.js";

/** Who or what, in which relation, to what. */
export interface Proposition {
  readonly source: End;
  readonly relation: string;
  readonly target: End;
  readonly qualifiers: readonly Qualifier<End>[];
}

/** An argument as a node, with the names inside it. */
interface Slot extends Qualifier<End> {
  readonly argument: Argument | null;
  readonly within: readonly Qualifier<End>[];
}

const spaced = (...parts: string[]): string => parts.filter(Boolean).join(" ");

function slotOf(sentence: Resolved, part: Constituent, isAttribute = false): Slot | null {
  const node = endOf(sentence, part, isAttribute);
  if (node === null) return null;
  const within = node.kind === "time" ? [] : namesWithin(sentence, part.body).filter((one) => !isSame(one.node, node));
  return { role: prepositionOf(sentence, part.preposition), node, argument: part.argument, within };
}

/** "*Rui e Ana* casaram": the first is the source, and the others go with it. */
function subjectOf(sentence: Resolved, part: Constituent): Slot | null {
  const { tree } = sentence;
  const members = part.head === NONE ? null : membersOf(tree, part.head)?.filter((word) => holds(part.body, word));
  const [first, ...others] = members?.map((word) => namedAt(sentence, word)) ?? [];
  if (others.length === 0 || first === null || others.includes(null)) {
    const slot = slotOf(sentence, part);
    // What describes a named subject is no complement of its verb.
    return slot !== null && isNamed(slot.node) ? { ...slot, within: [] } : slot;
  }
  const within = (others as End[]).map((node) => ({ role: vocabularyOf(tree).supplied.and, node }));
  return { role: "", node: first, argument: part.argument, within };
}

/** The object pronouns of the verb: "vendeu-*a*", "*lhe* deu". Null if one is not resolved. */
function cliticsOf(sentence: Resolved, clause: Clause): Slot[] | null {
  const { tree, mentions } = sentence;
  const slots: Slot[] = [];
  for (const word of wordsOf(clause.verb)) {
    const mention = mentionAt(mentions, word);
    if (mention === undefined || isReflexive(sentence, word)) continue;
    if (!isClitic(tree, word)) {
      // An object that stands between two verbs, "obrigou *o* a sair", has no place in an edge.
      if (mention.kind !== "noun" || clause.hasController) return null;
      continue;
    }
    const node = referentOf(sentence, mention);
    if (node === null) return null;
    const role = mention.traits & Trait.Dative ? vocabularyOf(tree).supplied.to : "";
    slots.push({ role, node, argument: null, within: [] });
  }
  return slots;
}

/** The facts of one clause that have the same subject. */
class Predication {
  private readonly sentence: Resolved;
  private readonly facts: readonly Statement[];
  private readonly clause: Clause;
  /** Whether leaving out a complement would change what is said. */
  private readonly isWhole: boolean;

  constructor(sentence: Resolved, facts: readonly Statement[]) {
    this.sentence = sentence;
    this.facts = facts;
    this.clause = facts[0].clause;
    this.isWhole = this.clause.negated || this.clause.undivided || this.clause.scoped;
  }

  propositions(): Proposition[] {
    const { sentence, clause, facts } = this;
    const { tree } = sentence;
    const core = clause.object ?? clause.attribute;
    const all = [clause.subject, core, ...clause.complements];
    // "Nenhum passageiro sofreu ferimentos" is about no one.
    if (all.some((one) => one?.shape === Shape.Nominal && isNegativeNominal(tree, one.head))) return [];
    const complements = this.complements();
    if (complements === null) return [];
    const { subject } = facts[0];
    if (core === null || core.shape === Shape.Verb) return this.withoutCore(subjectOf(sentence, subject), complements);
    return this.partsOf(core, true).flatMap((part) =>
      core === clause.attribute
        ? this.withAttribute(subject, part, complements)
        : this.between(subjectOf(sentence, subject), slotOf(sentence, part), complements),
    );
  }

  /** The words of an argument, or those of each conjunct. One that no fact has was doubtful, unless it `isNeeded`. */
  private partsOf(argument: Argument, isNeeded: boolean): Constituent[] {
    const { sentence, clause, facts } = this;
    const stated = facts.flatMap((fact) => (fact.argument.argument === argument ? fact.argument : []));
    if (!this.isWhole && (stated.length > 0 || !isNeeded))
      return [...new Map(stated.map((one) => [one.head, one])).values()];
    return new Draft(sentence, clause, []).parts(argument);
  }

  /** Null if one that cannot be left out is no node. */
  private complements(): Slot[] | null {
    const { sentence, clause, isWhole } = this;
    const slots = cliticsOf(sentence, clause);
    if (slots === null) return null;
    for (const argument of clause.complements) {
      if (argument.shape === Shape.Verb) continue;
      // The first complement of a verb with no object may be what the verb needs: "depende *disso*".
      const isFirst = argument === clause.complements.find(({ head }) => head >= clause.predicate);
      const isNeeded =
        isWhole ||
        argument === clause.needed ||
        (isFirst &&
          clause.object === null &&
          clause.attribute === null &&
          timeAt(sentence.times, argument.head) === undefined);
      for (const part of this.partsOf(argument, isNeeded)) {
        const slot = slotOf(sentence, part);
        if (slot !== null) slots.push(slot);
        else if (isNeeded) return null;
      }
    }
    return slots;
  }

  private agentsAmong(complements: readonly Slot[]): Slot[] {
    const { sentence, clause } = this;
    const { tree } = sentence;
    if (!isPassive(sentence, clause, clause.predicate) || clause.hasController) return [];
    if (clause.link === Link.Composed && !tree.words.means(clause.governor?.predicate ?? NONE, Lemma.modal)) return [];
    const isAgent = ({ node, argument }: Slot): boolean =>
      node.kind !== "time" &&
      argument !== null &&
      isIntroducedBy(tree, argument.bearer, Form.agent) &&
      (tree.plays(argument.head, Role.Agent) ||
        (node.kind === "entity" && isNamed(node) && node.entity.class !== "place"));
    const first = complements.find(isAgent);
    return complements.filter((slot) => slot.argument === first?.argument);
  }

  private withoutCore(subject: Slot | null, complements: readonly Slot[]): Proposition[] {
    const { sentence, clause } = this;
    const agents = this.agentsAmong(complements);
    if (agents.length > 0) {
      const others = complements.filter((slot) => !agents.includes(slot));
      return agents.flatMap((agent) => this.between(agent, subject, others, verbOf(sentence, clause, true)));
    }
    const follows = ({ argument }: Slot): boolean => argument === null || argument.head >= clause.predicate;
    const things = complements.filter(({ node }) => node.kind !== "time");
    const first =
      things.find(({ argument }) => argument !== null && argument === clause.needed) ??
      things.find(follows) ??
      complements.find(follows) ??
      things[0] ??
      complements[0];
    if (first === undefined) {
      const node: End = { kind: "event", name: textOf(sentence, clause.verb).normalize().toLowerCase() };
      return this.between(subject, { role: "", node, argument: null, within: [] }, []);
    }
    const targets = complements.filter(
      (slot) => slot === first || (first.argument && slot.argument === first.argument),
    );
    const others = complements.filter((slot) => !targets.includes(slot));
    return targets.flatMap((target) => this.between(subject, target, others));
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
    const source = subjectOf(sentence, bearer);
    const tie = tieOf(sentence, noun.body, noun.head);
    if (tie === null) return this.between(source, slotOf(sentence, noun, true), complements);
    const relation = (isCopula && tie.verb) || spaced(verb, prepositionOf(sentence, noun.preposition), tie.words);
    return tie.targets.flatMap((node) =>
      this.between(source, { role: "", node, argument: null, within: tie.qualifiers }, complements, relation),
    );
  }

  private between(
    source: Slot | null,
    target: Slot | null,
    others: readonly Slot[],
    verb: string = verbOf(this.sentence, this.clause, false),
  ): Proposition[] {
    if (source === null || target === null || source.node.kind === "time" || isSame(source.node, target.node))
      return [];
    const time = this.facts.find((fact) => fact.time)?.time;
    const isTheTime = ({ node }: Slot): boolean => node.kind === "time" && time?.text.includes(node.name) === true;
    const further = others.filter((slot) => !isTheTime(slot));
    const qualifiers = [...further, ...[source, target, ...further].flatMap(({ within }) => within)]
      .filter(({ node }) => !isSame(node, source.node) && !isSame(node, target.node))
      .map(({ role, node }) => ({ role, node }));
    return [{ source: source.node, relation: spaced(verb, target.role), target: target.node, qualifiers }];
  }
}

/** What a sentence's clauses say, each with the facts that it rests on. */
export function* clausePropositions(sentence: Resolved): Generator<[Proposition, readonly Statement[]]> {
  const clauses = new Map<Clause, Map<number, Statement[]>>();
  for (const fact of sentence.facts) {
    const subjects = clauses.get(fact.clause) ?? new Map<number, Statement[]>();
    clauses.set(fact.clause, subjects.set(fact.subject.head, [...(subjects.get(fact.subject.head) ?? []), fact]));
  }
  for (const subjects of clauses.values()) {
    for (const facts of subjects.values()) {
      for (const proposition of new Predication(sentence, facts).propositions()) yield [proposition, facts];
    }
  }
}
