import { MAX_WORDS, NONE, type Word } from "../../input/conll/sentence.js";
import type { Features } from "../../language/categories.js";
import { EMPTY, type Phrase } from "./phrase.js";
import { NO_OMISSIONS, type Omission, type Rule, withOmission } from "./rule.js";

/** How an argument's words are chosen. */
export const Shape = {
  /** A noun or the like, with its modifiers. */
  Nominal: 0,
  /** A clause, taken whole. */
  Clause: 1,
  /** A clause that follows a copula: "the aim is *to cut costs*". */
  AfterCopula: 2,
  /** A pronoun that the sentence lacks. */
  Implicit: 3,
  /** The last verb of a V that has no other argument: "decidiu *sair*", "foi *demitido*". */
  Verb: 4,
} as const;

export const NOT_SUPPLIED = -1;

/** A subject, object, attribute or complement. */
export class Argument {
  readonly head: Word;
  readonly shape: number;
  /** The word that bears the preposition: the head, or the relative pronoun that it stands for. `NONE` drops it. */
  bearer: Word;
  /** One of `Supplied`: the preposition that *onde* implies, or an implicit pronoun. */
  supplied: number = NOT_SUPPLIED;
  /** A subtree to leave out, as it is the clause that has this argument. A nominal ends before it. */
  omitted: Word = NONE;
  /** The argument has no word outside these. */
  from: Word = NONE;
  to: Word = MAX_WORDS;
  /** A relative pronoun inside the argument, "*whose* daughter", and the noun that it stands for. */
  pronoun: Word = NONE;
  owner: Argument | null = null;
  /** A subtree that belongs to it though it hangs from the verb: "from 1970 *to 1985*", "*pelo menos* dez". */
  annex: Word = NONE;
  /** Its words, where they are known by their place and not from the tree: a date in brackets. */
  span: Phrase | null = null;

  constructor(head: Word, shape: number = Shape.Nominal) {
    this.head = head;
    this.shape = shape;
    this.bearer = head;
  }
}

/** A noun as the argument of a clause that modifies it. */
export function antecedentArgument(noun: Word, modifier: Word, bearer: Word = NONE): Argument {
  const argument = new Argument(noun);
  argument.omitted = modifier;
  argument.bearer = bearer;
  return argument;
}

/** How a clause hangs in its sentence. A coordinated clause hangs as its first conjunct does. */
export const Link = {
  Main: 0,
  /** Its verb joins that of the governor: "decidiu *vender*". */
  Composed: 1,
  /** The subject or object of a verb, or the content of a noun. */
  Complement: 2,
  Adverbial: 3,
  Relative: 4,
  /** A participle, gerund or infinitive that modifies a noun. */
  Reduced: 5,
  /** "..., *disse a treinadora*". */
  Tag: 6,
  /** A fact with no verb, such as an apposition. */
  Verbless: 7,
} as const;

/** What keeps a clause from being plainly asserted, a bit each, the strongest first. */
export const Stance = {
  Question: 1 << 0,
  Command: 1 << 1,
  Denied: 1 << 2,
  Conditional: 1 << 3,
  Attributed: 1 << 4,
  Modal: 1 << 5,
} as const;

/** Why a verb gives no triple. */
export type Silence =
  | "composed"
  | "no-subject"
  | "dropped-subject"
  | "existential"
  | "no-argument"
  | "clause-antecedent"
  | "no-antecedent"
  | "quantified-antecedent"
  | "restriction"
  | "result"
  | "doubtful-subject"
  | "lacks-argument"
  | "not-prose"
  | "life-dates"
  | "profile"
  | "narrowed"
  | "too-long";

/** A predicate with its arguments. */
export class Clause {
  /** The head in the tree: the verb, or the attribute of a copula. */
  readonly predicate: Word;
  /** The nearest clause above. */
  governor: Clause | null;
  link: number = Link.Main;
  /** The first conjunct, if this clause is coordinated with it. */
  first: Clause | null = null;
  /** The conjunct before this one and, on the first conjunct, the latest that was found. */
  previous: Clause | null = null;
  latest: Clause | null = null;
  /** The latest conjunct before this one that has a subject of its own, if it is not the first. */
  lender: Clause | null = null;
  /** The latest verb that was composed with this one. */
  continuation: Clause | null = null;
  /** Whether *or* joins its conjuncts to it. */
  disjoined = false;
  /** The noun that the clause modifies. */
  antecedent: Word = NONE;
  /** The subtree that holds the modifier: this clause, its first conjunct, or the verb that it is composed with. */
  modifier: Word = NONE;

  /** The word that shows tense and person, if there is one, and its features. */
  inflected: Word = NONE;
  features: Features = 0;
  /** Whether the predicate is itself a verb, as opposed to an attribute. */
  verbal = true;
  passive = false;
  /** What a conjunct may borrow: the auxiliaries, with their negation. */
  auxiliaries: Phrase = EMPTY;
  /** V: the verb with its auxiliaries, clitics and negation, after any verbs that it is composed with. */
  verb: Phrase = EMPTY;
  /** A composed V in two parts: what comes from its governors, and its own words. */
  lead: Phrase = EMPTY;
  tail: Phrase = EMPTY;
  /** Whether V holds an object or attribute of a governor, so that S may not be the one who acts. */
  hasController = false;
  /** How many verbs V is composed of. */
  depth = 1;

  subject: Argument | null = null;
  object: Argument | null = null;
  attribute: Argument | null = null;
  complements: Argument[] = [];
  /** Whether the object or attribute says nothing without a complement: "é *capaz* de tudo". */
  incomplete = false;
  /** The complement that the others say nothing without: "terminou *em último lugar* em 2019". */
  needed: Argument | null = null;
  /** Whether a word bears on the complements that follow it, so that none may be dropped: "*só* vende para exportação". */
  scoped = false;

  /** Whether it has an exception, "exceto ao domingo", so that no complement may be dropped. */
  undivided = false;
  /** If the predicate is a clause after a copula, "o problema *é* que ele saiu", that copula. */
  outerCopula: Word = NONE;

  /** Whether the clause's own words negate it. */
  negated = false;
  /** Whether that negation is of a governor, and does not reach the last verb: "*não* custa lembrar". */
  negatedAfar = false;
  stance = 0;
  /** The part of `stance` that a conjunct shares. */
  sharedStance = 0;
  source: Argument | null = null;

  silence: Silence | null = null;
  readonly rules: Rule[] = [];
  /** The dependents of the predicate that are in no slot. */
  omissions: readonly Omission[] = NO_OMISSIONS;

  constructor(predicate: Word, governor: Clause | null) {
    this.predicate = predicate;
    this.governor = governor;
  }
}

/** Notes that a rule keeps a dependent of the predicate out of every slot. */
export function omit(clause: Clause, rule: Rule, word: Word): void {
  clause.omissions = withOmission(clause.omissions, rule, word);
  if (!clause.rules.includes(rule)) clause.rules.push(rule);
}

/** Takes back an omission, once a later rule has found the word a place. */
export function restore(clause: Clause, word: Word): void {
  const undone = clause.omissions.find((omission) => omission.word === word);
  if (undone === undefined) return;
  clause.omissions = clause.omissions.filter((omission) => omission !== undone);
  if (!clause.omissions.some(({ rule }) => rule === undone.rule))
    clause.rules.splice(clause.rules.indexOf(undone.rule), 1);
}

/** How many of O and the Cs a clause has so far. */
export const argumentCount = ({ object, complements }: Clause): number => complements.length + Number(object !== null);
