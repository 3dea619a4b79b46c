import { Role } from "../../language/categories.js";
import { Link } from "../../openie/clause/clause.js";
import { type Candidate, candidatesFor } from "./candidates.js";
import { type Expression, Part, placeOf } from "./expression.js";
import { describe, introduce } from "./introduce.js";
import { Determiner } from "./noun-phrase.js";
import { reasonFor } from "./reasons.js";
import { DEEPEST, type Scene } from "./scene.js";
import type { Label, Thing } from "./thing.js";
import { traceOf } from "./traces.js";
import { CLASSES, GENDERS, genderFeature, NUMBERS, Trait } from "./traits.js";

/** A guess with this chance counts when later anaphors are resolved, even if it is too doubtful to be given out. */
const LIKELY = 0.5;
/** A link with this chance settles the gender of a name. */
const TELLING = 0.75;
/** A description gives way to a noun phrase of at most so many words. */
const LONGEST_GLOSS = 12;

/** The chance that an anaphor has none of the candidates, followed by the chance of each. */
export type Judge = (scene: Scene, anaphor: Expression, candidates: readonly Candidate[]) => readonly number[];

/** The chance of being right that a link must have. A noun such as "a experiência" may well be meant in general. */
function sureEnough(scene: Scene, anaphor: Expression): number {
  const { kind, traits, determiner } = anaphor;
  if (kind === "noun") return traits & CLASSES || determiner === Determiner.Demonstrative ? 0.6 : 0.85;
  // A speaker may speak of things that the text around the quotation never names.
  return kind === "possessive" || scene.isQuoted(anaphor) ? 0.6 : 0.5;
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
function isWorthReplacing(
  { traits, determiner, first, last }: Expression,
  thing: Thing,
  { text, isVague }: Label,
): boolean {
  if (thing.identity !== null) return true;
  // Only its name says which country is meant.
  if (traits & Trait.Country) return false;
  const asks = determiner === Determiner.Demonstrative || ((traits & CLASSES) !== 0 && (traits & Trait.Unique) === 0);
  const { length } = text.split(" ");
  return asks && !isVague && length > last - first + 1 && length <= LONGEST_GLOSS;
}

/** "«…», disse ao jornal *Rui Lopes*": the subject is there, though the parse lacks it. */
function isSpeakerNamed(scene: Scene, anaphor: Expression): boolean {
  const { kind, clause, head } = anaphor;
  if (kind !== "dropped" || clause?.link !== Link.Tag) return false;
  const isBare = (name: Expression): boolean => !scene.tree.has(name.head, Role.Preposition);
  return scene.namesIn(clause).some((name) => name.head > head && name.entity?.class === "person" && isBare(name));
}

function link(scene: Scene, anaphor: Expression, judge: Judge, looksAhead: boolean): void {
  if (isSpeakerNamed(scene, anaphor)) return;
  const ahead = looksAhead && anaphor.kind !== "noun" ? subjectAhead(scene, anaphor) : null;
  if (ahead !== null) identify(scene, ahead, judge, false);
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

/** Finds the thing of a noun, a pronoun or a dropped subject, unless that is done. */
export function identify(scene: Scene, expression: Expression, judge: Judge, looksAhead = true): void {
  if (expression.isIdentified) return;
  expression.isIdentified = true;
  if (expression.isAnaphor) link(scene, expression, judge, looksAhead);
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
