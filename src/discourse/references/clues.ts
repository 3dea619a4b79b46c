import { NONE } from "../../input/conll/sentence.js";
import { Feature, NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Argument, Link } from "../../openie/clause/clause.js";
import { type Candidate, SORTS, sortOf } from "./candidates.js";
import { type Expression, Part, placeOf } from "./expression.js";
import { mayBeImpersonal } from "./impersonal.js";
import { MENTION_WINDOW, type Trace } from "./memory.js";
import { Determiner, epithetOf, subjectClass } from "./noun-phrase.js";
import { depthOf, type Scene } from "./scene.js";
import { CLASSES, GENDERS, NUMBERS, predicateTraits, Trait, type Traits } from "./traits.js";

/** What the ranker is told. A clue has `size` values, from 0. None of them depends on a word of one language. */
interface Clue<Of extends unknown[]> {
  readonly size: number;
  readonly value: (scene: Scene, anaphor: Expression, ...of: Of) => number;
}

const clue = <Of extends unknown[]>(size: number, value: Clue<Of>["value"]): Clue<Of> => ({ size, value });
const flag = <Of extends unknown[]>(holds: (scene: Scene, anaphor: Expression, ...of: Of) => unknown): Clue<Of> =>
  clue(2, (...all) => Number(Boolean(holds(...all))));

/** How many of the limits a number has reached. */
const step = (value: number, ...limits: number[]): number => limits.filter((limit) => value >= limit).length;
/** 0 if none of the traits is there; otherwise the place of the first that is, from 1. */
const firstOf = (traits: Traits, ...of: Traits[]): number => of.findIndex((trait) => traits & trait) + 1;
const classIn = (traits: Traits): number => firstOf(traits, Trait.Person, Trait.Organisation, Trait.Place, Trait.Thing);
/** 0 if either is unmarked, 1 if they agree and 2 if they do not. */
const agreement = (a: Traits, b: Traits, category: Traits): number =>
  (a & category) === 0 || (b & category) === 0 ? 0 : a & b & category ? 1 : 2;

const KINDS = ["name", "noun", "pronoun", "possessive", "dropped"];
const TENSES = Feature.Present | Feature.Past | Feature.Future;

/** A noun that the parser may have failed to make the subject: 1 before the verb, 2 after it. */
function straySubject(scene: Scene, { clause, traits, kind }: Expression): number {
  const { tree } = scene;
  if (kind !== "dropped" || clause === null || !tree.words.language.dropsSubjects) return 0;
  for (let word = Math.max(1, clause.inflected - 3); word < clause.inflected; word++) {
    const isFree = tree.isA(word, NOMINAL | Pos.Pronoun) && !tree.words.is(word, Form.clitic);
    if (isFree && tree.marks.after(word) === 0 && !tree.has(word, Role.Preposition)) return 1;
  }
  const object = scene.mentionOf(clause.object);
  const agrees = object !== undefined && object.kind !== "pronoun" && agreement(traits, object.traits, NUMBERS) !== 2;
  return agrees && !tree.has(object.head, Role.Preposition)
    ? object.determiner === Determiner.Definite || object.kind === "name"
      ? 2
      : 3
    : 0;
}

/** "estava" and "faria" are the same in the first person and the third. */
function mayBeSpeaker({ tree }: Scene, { kind, clause, traits }: Expression): boolean {
  if (kind !== "dropped" || clause === null || traits & Trait.Plural) return false;
  const isImperfect = (clause.features & Feature.Past) !== 0 && tree.sentence.final(clause.inflected) === 0x61;
  return isImperfect || (clause.features & (Feature.Conditional | Feature.Subjunctive)) !== 0;
}

const classSaid = ({ tree }: Scene, { clause, part }: Expression): Traits =>
  clause !== null && part === Part.Subject ? subjectClass(tree, clause.predicate) : 0;

const lastSubject = ({ memory }: Scene): Trace | undefined =>
  memory.traces.slice(-MENTION_WINDOW).findLast(({ part }) => part === Part.Subject);

const ANAPHOR_CLUES: Readonly<Record<string, Clue<[candidates: readonly Candidate[]]>>> = {
  kind: clue(6, (_, { kind, traits }) => (traits & Trait.Dative ? 5 : traits & Trait.Clitic ? 0 : KINDS.indexOf(kind))),
  part: clue(7, (_, { part }) => part),
  class: clue(5, (_, { traits }) => classIn(traits)),
  number: clue(3, (_, { traits }) => firstOf(traits, Trait.Singular, Trait.Plural)),
  specific: clue(3, (_, { traits }) => firstOf(traits, Trait.Unique, Trait.Specific)),
  demonstrative: flag((_, { determiner }) => determiner === Determiner.Demonstrative),
  link: clue(9, (_, { clause }) => clause?.link ?? 8),
  depth: clue(3, (_, { clause }) => step(depthOf(clause), 1, 2)),
  conjunct: flag((_, { clause }) => clause?.first),
  place: clue(4, (_, anaphor) => step(placeOf(anaphor), 2, 6, 15)),
  quoted: flag((scene, anaphor) => scene.isQuoted(anaphor)),
  tag: flag((scene, anaphor) => scene.isTagSubject(anaphor)),
  speech: flag(({ tree }, { clause }) => clause && tree.words.means(clause.predicate, Lemma.speech)),
  verb: clue(5, ({ tree }, { clause }) =>
    clause === null
      ? 0
      : mayBeImpersonal(tree, clause.predicate)
        ? 2
        : firstOf(
            predicateTraits(tree, clause.predicate),
            Trait.Human,
            Trait.Impersonal,
            Trait.Stative,
            Trait.Judgement,
          ),
  ),
  mental: flag(
    ({ tree: { words } }, { clause }) =>
      clause && (words.means(clause.predicate, Lemma.wish) || words.means(clause.predicate, Lemma.factive)),
  ),
  voice: clue(4, ({ tree }, { clause }) =>
    clause === null || clause.verbal ? Number(clause?.passive ?? 0) : tree.isA(clause.predicate, NOMINAL) ? 2 : 3,
  ),
  tense: clue(6, (_, { clause }) =>
    firstOf(
      clause?.features ?? 0,
      Feature.Subjunctive,
      Feature.Conditional,
      Feature.Present,
      Feature.Past,
      Feature.Future,
    ),
  ),
  reflexive: flag(
    ({ tree }, { clause }) =>
      clause && tree.childIn(clause.predicate, Role.Expletive | Role.Object | Role.Indirect, Form.reflexive),
  ),
  complement: clue(4, ({ tree }, { clause }) =>
    clause === null
      ? 0
      : [Role.Clause, Role.Open, Role.Object].findIndex((role) => tree.has(clause.predicate, role)) + 1,
  ),
  classSaid: clue(5, (scene, anaphor) => classIn(classSaid(scene, anaphor))),
  gender: flag((_, { traits }) => traits & GENDERS),
  question: flag(({ tree }, { head }) => tree.marks.lastQuestionMark > head),
  early: clue(3, ({ memory }) => step(memory.sentence, 4, 8)),
  dialogue: clue(3, ({ memory }) => step(memory.sentence - memory.addressed, 2, 6)),
  mayBeSpeaker: flag(mayBeSpeaker),
  sameGender: clue(3, (_, { traits }, candidates) =>
    step(candidates.filter((one) => isNearPerson(one) && one.thing.gender & traits).length, 1, 2),
  ),
  straySubject: clue(4, straySubject),
  candidates: clue(4, (_, __, candidates) => step(candidates.length, 2, 3, 6)),
  people: clue(4, (_, __, candidates) => step(candidates.filter(isNearPerson).length, 1, 2, 3)),
};

const isNearPerson = ({ thing, recent }: Candidate): boolean => recent > 0 && thing.classTrait === Trait.Person;
const sentencesBack = ({ memory }: Scene, trace: Trace | null): number =>
  trace === null ? 5 : step(memory.sentence - trace.sentence, 1, 2, 3, 5);
const is = (scene: Scene, argument: Argument | null | undefined, { thing }: Candidate): boolean =>
  scene.mentionOf(argument)?.guess === thing;

/** Whether a description's adjective was said of the candidate: 0 if it has none, 1 if so, 2 if not. */
function epithetFit(scene: Scene, anaphor: Expression, { thing }: Candidate): number {
  const epithet = anaphor.kind === "noun" ? epithetOf(scene.tree, anaphor.head, anaphor) : NONE;
  return epithet === NONE ? 0 : thing.epithets.includes(scene.lemma(epithet)) ? 1 : 2;
}

const CANDIDATE_CLUES: Readonly<Record<string, Clue<[candidate: Candidate]>>> = {
  // Distance.
  sentences: clue(6, (scene, _, { nearest }) => sentencesBack(scene, nearest)),
  words: clue(6, ({ memory }, anaphor, { nearest }) =>
    nearest.sentence === memory.sentence ? 1 + step(placeOf(anaphor) - nearest.head, 0, 4, 10, 20) : 0,
  ),
  paragraphs: clue(3, ({ memory }, _, { nearest }) => step(memory.paragraph - nearest.paragraph, 1, 2)),
  rank: clue(6, (_, __, { rank }) => step(rank, 1, 2, 3, 5, 9)),
  encloses: flag(
    ({ memory }, { head }, { nearest }) =>
      nearest.sentence === memory.sentence && nearest.head < head && head <= nearest.end,
  ),

  firmSentences: clue(6, (scene, _, { firm }) => sentencesBack(scene, firm)),

  // Its nearest mention.
  mentionKind: clue(5, (_, __, { nearest }) => KINDS.indexOf(nearest.kind)),
  mentionPart: clue(7, (_, __, { nearest }) => nearest.part),
  mentionDepth: clue(3, (_, __, { nearest }) => step(nearest.depth, 1, 2)),
  mentionCertainty: clue(5, (_, __, { nearest }) => step(nearest.certainty, 0.5, 0.7, 0.85, 1)),
  aside: flag((_, __, { nearest }) => nearest.isAside),
  quotation: clue(4, (scene, anaphor, { nearest }) => 2 * Number(scene.isQuoted(anaphor)) + Number(nearest.isQuoted)),

  // Its role.
  subjectSentences: clue(6, (scene, _, { subject }) => sentencesBack(scene, subject)),
  subjectRank: clue(5, (_, __, { subject, subjectRank }) => (subject === null ? 4 : step(subjectRank, 1, 2, 3))),
  mainSentences: clue(6, (scene, _, { mainSubject }) => sentencesBack(scene, mainSubject)),
  mainRank: clue(4, (_, __, { mainSubject, mainRank }) => (mainSubject === null ? 3 : step(mainRank, 1, 2))),
  lastSubject: flag((scene, _, { thing }) => lastSubject(scene)?.thing === thing),
  ownSubject: flag(
    (scene, { clause, part }, candidate) => part !== Part.Subject && is(scene, clause?.subject, candidate),
  ),
  governorSubject: flag((scene, { clause }, candidate) =>
    is(scene, (clause?.first ?? clause)?.governor?.subject, candidate),
  ),
  reporter: flag(
    (scene, { clause }, candidate) => clause?.link === Link.Complement && is(scene, clause.source, candidate),
  ),
  subjectSaying: clue(3, (_, __, { subject }) => subject?.saying ?? 0),
  governorObject: flag((scene, { clause }, candidate) =>
    is(scene, (clause?.first ?? clause)?.governor?.object, candidate),
  ),
  conjunctSubject: flag((scene, { clause }, candidate) => is(scene, clause?.first?.subject, candidate)),
  spoke: clue(4, ({ memory }, _, { thing }) => step(memory.sentence - thing.spoke, 1, 2, 5)),

  lastSpeaker: flag(({ memory }, _, { thing }) => memory.speaker === thing),

  // Parallelism.
  samePart: flag((_, { part }, { nearest }) => part === nearest.part),
  sameVerb: flag((scene, { clause }, { nearest }) => clause && scene.lemma(clause.predicate) === nearest.verb),
  sameTense: clue(3, (_, { clause }, { subject }) => agreement(clause?.features ?? 0, subject?.tense ?? 0, TENSES)),

  // Its weight in the document.
  topic: clue(3, ({ memory }, _, { thing }) => (memory.topic?.thing === thing ? 1 + Number(thing.isDefined) : 0)),
  mentions: clue(5, (_, __, { thing }) => step(thing.mentions, 2, 3, 5, 10)),
  subjects: clue(5, (_, __, { thing }) => step(thing.subjects, 1, 2, 4, 8)),
  recent: clue(4, (_, __, { recent }) => step(recent, 1, 2, 4)),

  // What it is.
  naming: clue(5, (_, __, { thing }) =>
    thing.identity !== null ? 0 : thing.label === null ? 1 : thing.isGroup ? 2 : thing.label.isVague ? 3 : 4,
  ),
  determiner: clue(7, (_, __, { thing }) => thing.determiner),
  thingClass: clue(5, (_, __, { thing }) => classIn(thing.classTrait)),
  classFit: clue(3, (_, { traits }, { thing }) => agreement(traits, thing.classTrait, CLASSES)),
  classSure: flag((_, __, { thing }) => thing.isClassSure),
  predicateFit: clue(3, (scene, anaphor, { thing }) => agreement(classSaid(scene, anaphor), thing.classTrait, CLASSES)),
  sortFit: clue(3, (_, { traits }, { thing }) => agreement(traits, sortOf(thing), SORTS)),
  genderFit: clue(3, (_, { traits }, { thing }) => agreement(traits, thing.gender || thing.traits, GENDERS)),
  numberFit: clue(3, (_, { traits }, { thing }) => agreement(traits, thing.traits, NUMBERS)),
  sameNoun: flag((scene, { kind, head }, { thing }) => kind === "noun" && thing.nouns.includes(scene.lemma(head))),
  epithetFit: clue(3, epithetFit),
};

/** The name of each input of the ranker. The first stands for the choice of no candidate. */
export const INPUTS: readonly string[] = [
  "none",
  ...Object.entries({ ...ANAPHOR_CLUES, ...CANDIDATE_CLUES }).flatMap(([name, { size }]) =>
    Array.from({ length: size }, (_, value) => `${name}=${value}`),
  ),
];

/** A choice for the ranker, as indexes into `INPUTS`. The first option is that the anaphor has none of the candidates. */
export interface Choice {
  readonly shared: readonly number[];
  readonly options: readonly (readonly number[])[];
}

function inputsOf<Of>(clues: readonly Clue<[Of]>[], from: number, scene: Scene, anaphor: Expression, of: Of): number[] {
  let offset = from;
  return clues.map(({ size, value }) => {
    offset += size;
    return offset - size + value(scene, anaphor, of);
  });
}

const OF_ANAPHOR = Object.values(ANAPHOR_CLUES);
const OF_CANDIDATE = Object.values(CANDIDATE_CLUES);
const FIRST_OF_CANDIDATE = OF_ANAPHOR.reduce((sum, { size }) => sum + size, 1);

export function choiceFor(scene: Scene, anaphor: Expression, candidates: readonly Candidate[]): Choice {
  return {
    shared: inputsOf(OF_ANAPHOR, 1, scene, anaphor, candidates),
    options: [
      [0],
      ...candidates.map((candidate) => inputsOf(OF_CANDIDATE, FIRST_OF_CANDIDATE, scene, anaphor, candidate)),
    ],
  };
}
