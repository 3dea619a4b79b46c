import { coreOf, isAcronym } from "../../entities/identity/spelling.js";
import { NONE } from "../../input/conll/sentence.js";
import { Role } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import { Link } from "../../openie/clause/clause.js";
import { placeOf } from "./expression.js";
import { bearerOf, describe, groupFrom, introduce } from "./introduce.js";
import { identify, type Judge } from "./link.js";
import { type NameSpan, plainName } from "./names.js";
import { isAttribute, LONGEST_PHRASE } from "./noun-phrase.js";
import type { Scene } from "./scene.js";
import { borrowersIn, echo, remember, traceOf } from "./traces.js";
import { PARTICIPANTS, Trait } from "./traits.js";

/** The chance that a short name or an acronym is linked rightly. */
const NAME_CERTAINTY = 0.97;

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
  const borrowers = borrowersIn(scene);
  for (const expression of expressions) {
    echo(scene, borrowers, placeOf(expression));
    identify(scene, expression, judge);
    const { guess, clause, part, bearer, refers, head } = expression;
    if (!refers || guess === null) continue;
    if (bearer === null) remember(scene, traceOf(scene, expression, guess, clause, part), clause);
    const group = tree.has(head, Role.Conjunct) ? groupFrom(scene, expression) : null;
    if (group !== null) remember(scene, traceOf(scene, expression, group, clause, part), clause);
  }
  echo(scene, borrowers, tree.length + 1);
  noteAttributes(scene);
  // "a obra *dele*" may introduce a thing before its pronoun is resolved.
  for (const noun of expressions) {
    const { introduces, entity, head, last } = noun;
    if (
      introduces &&
      entity !== null &&
      last > head &&
      scene.resolvesAny(head + 1, Math.min(last, head + LONGEST_PHRASE))
    )
      introduce(scene, noun, entity);
  }
}
