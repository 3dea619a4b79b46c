import { coreOf, isAcronym } from "../../entities/identity/spelling.js";
import { NONE } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Clause, Link } from "../../openie/clause/clause.js";
import { type Candidate, candidatesFor } from "./candidates.js";
import { type Expression, Part, placeOf } from "./expression.js";
import { bearerOf, describe, groupFrom, introduce } from "./introduce.js";
import type { Trace } from "./memory.js";
import { type NameSpan, plainName } from "./names.js";
import { Determiner, isAttribute, LONGEST_PHRASE } from "./noun-phrase.js";
import { reasonFor } from "./reasons.js";
import { DEEPEST, depthOf, type Scene } from "./scene.js";
import type { Label, Thing } from "./thing.js";
import { CLASSES, GENDERS, genderFeature, NUMBERS, PARTICIPANTS, predicateTraits, Trait } from "./traits.js";

/** A guess with this chance counts when later anaphors are resolved, even if it is too doubtful to be given out. */
const LIKELY = 0.5;
/** A link with this chance settles the gender of a name. */
const TELLING = 0.75;
/** A description gives way to a noun phrase of at most so many words. */
const LONGEST_GLOSS = 12;
/** The chance that a short name or an acronym is linked rightly. */
const NAME_CERTAINTY = 0.97;

/** The chance that an anaphor has none of the candidates, followed by the chance of each. */
export type Judge = (scene: Scene, anaphor: Expression, candidates: readonly Candidate[]) => readonly number[];

/** The chance of being right that a link must have. A noun such as "a experiência" may well be meant in general. */
function sureEnough(scene: Scene, anaphor: Expression): number {
  const { kind, traits, determiner } = anaphor;
  if (kind === "noun") return traits & CLASSES || determiner === Determiner.Demonstrative ? 0.6 : 0.85;
  // A speaker may speak of things that the text around the quotation never names.
  return kind === "possessive" || scene.isQuoted(anaphor) ? 0.6 : 0.5;
}

function traceOf(scene: Scene, expression: Expression, thing: Thing, clause: Clause | null, part: number): Trace {
  const { memory, tree } = scene;
  const { kind, head, certainty } = expression;
  return {
    thing,
    kind,
    sentence: memory.sentence,
    paragraph: memory.paragraph,
    head,
    end: kind === "dropped" ? head : tree.end(head),
    part,
    depth: depthOf(clause),
    verb: clause === null ? "" : scene.lemma(clause.predicate),
    tense: clause?.features ?? 0,
    saying: clause?.link === Link.Tag ? 2 : Number(clause !== null && tree.words.means(clause.predicate, Lemma.speech)),
    isQuoted: scene.isQuoted(expression),
    isAside: tree.marks.parenthesis(head) !== NONE,
    certainty,
  };
}

function remember(scene: Scene, trace: Trace, clause: Clause | null): void {
  const { memory, tree } = scene;
  const { thing, part, depth } = trace;
  memory.traces.push(trace);
  thing.mentions++;
  const isSubject = part === Part.Subject && clause !== null;
  if (isSubject) {
    thing.subjects++;
    if (!trace.isQuoted && trace.saying > 0) {
      thing.spoke = memory.sentence;
      memory.speaker = thing;
    }
    if (thing.class === null && predicateTraits(tree, clause.predicate) & Trait.Human) thing.identity?.vote("person");
  }
  const opens = memory.topic === null && isSubject && depth === 0 && thing.identity !== null;
  if (opens || memory.topic?.thing === thing) memory.topic = trace;
}

/** The subject that follows an anaphor in its clause or in one above: "Quando chegou, *Rui* jantou". */
function subjectAhead(scene: Scene, anaphor: Expression): Expression | null {
  let clause = anaphor.clause;
  for (let steps = 0; clause !== null && steps < DEEPEST; steps++, clause = clause.governor) {
    const subject = scene.mentionOf(clause.subject);
    if (subject === undefined || subject === anaphor) continue;
    const isWithin = subject.kind !== "dropped" && scene.tree.start(subject.head) <= anaphor.head;
    return subject.refers && placeOf(subject) > placeOf(anaphor) && !isWithin ? subject : null;
  }
  return null;
}

/** What a sure link tells of its thing: one who is "she" is a woman. */
function learn(scene: Scene, anaphor: Expression, thing: Thing): void {
  const { identity } = thing;
  if (anaphor.kind === "noun") describe(scene, thing, anaphor);
  if (identity === null) return;
  identity.count++;
  if (anaphor.kind === "noun") return;
  if (anaphor.traits & Trait.Person) identity.vote("person");
  if (anaphor.kind !== "dropped" && anaphor.certainty >= TELLING && identity.class === "person")
    identity.gender ||= genderFeature(anaphor.traits);
}

/**
 * The chance that a link is right, given that the parse is. The ranker's own is lower, since it also learns from wrong
 * parses, which a fact's confidence already counts, and from links that the gold lacks.
 */
const calibrated = Math.sqrt;

/** "a empresa" asks which one, but "a pena de morte" or "a baliza" reads well as it is. */
function isWorthReplacing({ traits, determiner }: Expression, thing: Thing, { text, isVague }: Label): boolean {
  if (thing.identity !== null) return true;
  const asks = determiner === Determiner.Demonstrative || ((traits & CLASSES) !== 0 && (traits & Trait.Unique) === 0);
  const { length } = text.split(" ");
  return asks && !isVague && length > 2 && length <= LONGEST_GLOSS;
}

function link(scene: Scene, anaphor: Expression, judge: Judge): void {
  const ahead = anaphor.kind === "noun" ? null : subjectAhead(scene, anaphor);
  if (ahead !== null) identify(scene, ahead, judge);
  const next = ahead?.guess == null ? null : traceOf(scene, ahead, ahead.guess, ahead.clause, Part.Subject);
  const candidates = candidatesFor(scene, anaphor, next);
  if (candidates.length === 0) return;
  const chances = judge(scene, anaphor, candidates);
  const certainty = Math.max(...chances.slice(1));
  const chosen = candidates[chances.indexOf(certainty, 1) - 1];
  if (certainty < (anaphor.kind === "noun" ? LIKELY : chances[0] / 2)) return;
  const { thing } = chosen;
  anaphor.guess = thing;
  anaphor.certainty = certainty;
  if (certainty < sureEnough(scene, anaphor) || thing.label === null) return;
  anaphor.entity = thing;
  if (anaphor.kind !== "noun" || isWorthReplacing(anaphor, thing, thing.label))
    anaphor.resolution = {
      label: thing.label,
      certainty: calibrated(certainty),
      reason: reasonFor(scene, anaphor, chosen),
    };
  learn(scene, anaphor, thing);
}

/** Finds the thing of a noun, a pronoun or a dropped subject, unless that is done or under way. */
function identify(scene: Scene, expression: Expression, judge: Judge): void {
  if (expression.isIdentified) return;
  expression.isIdentified = true;
  if (expression.isAnaphor) link(scene, expression, judge);
  if (expression.kind === "noun") {
    expression.introduces = expression.entity === null;
    expression.entity ??= introduce(scene, expression, scene.memory.newThing());
    expression.guess ??= expression.entity;
  } else if (expression.refers && expression.guess === null) {
    // Later pronouns may go on about this unknown someone, and must not be given to another.
    expression.guess = scene.memory.newThing();
    expression.guess.traits = expression.traits & (GENDERS | NUMBERS | Trait.Person);
  }
}

function identifyNames(scene: Scene): void {
  let previous: NameSpan | undefined;
  for (const expression of scene.expressions) {
    if (expression.name === null) continue;
    const name = plainName(scene.sentence, expression.name, previous);
    const thing = bearerOf(scene, expression, expression.name, name);
    const { label } = thing;
    const isGloss = name.glosses && scene.at(previous?.head ?? NONE)?.guess === thing;
    expression.guess = expression.entity = thing;
    expression.isIdentified = true;
    expression.label = label;
    previous = expression.name;
    // "a Fundação de Braga" goes on, and is not whatever "Fundação" was short for.
    const goesOn =
      thing.class !== "person" && scene.tree.words.is(expression.last + 1, Form.of) && !isAcronym(name.words);
    if (label !== null && !isGloss && !goesOn && (thing.identity?.core.length ?? 0) > coreOf(name.words).length)
      expression.resolution = { label, certainty: NAME_CERTAINTY, reason: "a short form of that name" };
  }
  for (const noun of scene.expressions) {
    const thing = noun.bearer?.guess;
    if (thing == null) continue;
    noun.guess = noun.entity = thing;
    noun.isIdentified = true;
    describe(scene, thing, noun);
  }
}

/** "Ela foi *professora*" and "foi eleita *deputada*" say what the subject may be called from now on. */
function noteAttributes(scene: Scene): void {
  const { memory } = scene;
  for (const noun of scene.expressions) {
    const { kind, clause, head } = noun;
    if (kind !== "noun" || clause === null || clause.negated || !isAttribute(scene.tree, head)) continue;
    const owner = clause.verbal && !clause.passive && clause.object !== null ? clause.object : clause.subject;
    const thing = scene.mentionOf(owner)?.entity;
    if (thing == null || thing === noun.entity) continue;
    if ((noun.traits & Trait.Plural) === 0) describe(scene, thing, noun);
    if (memory.sentence <= 2 && clause.link === Link.Main && !clause.verbal && !memory.topic?.thing.isDefined) {
      thing.isDefined = true;
      memory.topic = memory.traces.findLast((trace) => trace.thing === thing) ?? memory.topic;
    }
  }
}

/** Resolves the references of a sentence, other than the first person, and adds its mentions to the memory. */
export function resolve(scene: Scene, judge: Judge): void {
  const { expressions, tree, sentence, memory } = scene;
  memory.nextSentence(sentence.opensParagraph);
  if (expressions.some((one) => one.traits & PARTICIPANTS && !scene.isQuoted(one))) memory.addressed = memory.sentence;
  identifyNames(scene);
  // A verb that shares its subject with another, or has it from a noun, mentions that subject again.
  const echoes = sentence.clauses
    .filter(({ subject, predicate, link, inflected }) => {
      const isOwn =
        subject?.head === NONE
          ? scene.mentionOf(subject)?.head === predicate
          : tree.head(subject?.head ?? NONE) === predicate;
      return (
        subject !== null &&
        !isOwn &&
        inflected !== NONE &&
        link !== Link.Composed &&
        link !== Link.Reduced &&
        link !== Link.Verbless
      );
    })
    .sort((a, b) => b.inflected - a.inflected);
  const echoUpTo = (place: number): void => {
    while (echoes.length > 0 && echoes[echoes.length - 1].inflected < place) {
      const clause = echoes.pop() as Clause;
      const subject = scene.mentionOf(clause.subject);
      if (subject?.guess != null && (subject.kind === "dropped" || !tree.has(subject.head, Role.Conjunct)))
        memory.traces.push(traceOf(scene, subject, subject.guess, clause, Part.Subject));
    }
  };
  for (const expression of expressions) {
    echoUpTo(placeOf(expression));
    identify(scene, expression, judge);
    const { guess, clause, part, bearer, refers, head } = expression;
    if (!refers || guess === null) continue;
    if (bearer === null) remember(scene, traceOf(scene, expression, guess, clause, part), clause);
    const group = tree.has(head, Role.Conjunct) ? groupFrom(scene, expression) : null;
    if (group !== null) remember(scene, traceOf(scene, expression, group, clause, part), clause);
  }
  echoUpTo(tree.length + 1);
  noteAttributes(scene);
  for (const noun of expressions) {
    const isNew = noun.introduces && noun.last > noun.head;
    if (
      isNew &&
      noun.entity !== null &&
      scene.resolvedIn(noun.head, Math.min(noun.last, noun.head + LONGEST_PHRASE)).length > 0
    )
      introduce(scene, noun, noun.entity);
  }
}
