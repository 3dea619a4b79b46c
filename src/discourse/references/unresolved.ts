import { NONE, type Word } from "../../input/conll/sentence.js";
import { NOMINAL, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { Shape } from "../../openie/clause/clause.js";
import type { Constituent } from "../../openie/clause/constituent.js";
import { holds, type Phrase, SUPPLIED } from "../../openie/clause/phrase.js";
import type { Findings } from "../../openie/findings.js";
import type { Fact } from "../../openie/triple/triple.js";
import { REACH, type Tree } from "../../syntax/tree/tree.js";
import type { SlotName } from "../statement.js";
import { CLASSES, nounTraits, PARTICIPANTS, pronounTraits, Trait } from "./traits.js";

const SLOTS: readonly SlotName[] = ["arg1", "rel", "arg2", "source"];
/** Every set of slots, by its bits, so that no fact needs a list of its own. */
const SETS = Array.from({ length: 1 << SLOTS.length }, (_, bits) => SLOTS.filter((_, at) => bits & (1 << at)));

const FUNCTION_WORDS = Pos.Pronoun | Pos.Determiner;
const PERSONAL = Trait.Pronoun | Trait.Clitic;
const BARE = Role.Determiner | Role.Preposition | Role.Coordinator;

/** Whether the reference that a word heads is known. */
export type Settled = (word: Word) => boolean;

/** "a empresa", "the minister": a noun for a particular thing, with nothing in the slot to say which. */
function isBareDescription(tree: Tree, slot: Phrase, noun: Word): boolean {
  if (!tree.isA(noun, Pos.Noun) || !tree.has(noun, Role.Determiner)) return false;
  const traits = nounTraits(tree, noun);
  if ((traits & CLASSES) === 0 || traits & Trait.Unique || tree.has(noun, Role.Subject | Role.Copula)) return false;
  let child = tree.firstChild(noun);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.nextSibling(child)) {
    const isBare = tree.plays(child, BARE) && (pronounTraits(tree, child) & Trait.Possessive) === 0;
    if (!isBare && holds(slot, child)) return false;
  }
  return tree.childIn(noun, Role.Determiner, Form.definite) !== NONE;
}

/** "*sua* obra", "*esse* acordo". With a subject in the fact, "vendeu a *sua* casa" speaks of that subject. */
function pointsAway(tree: Tree, modifier: Word, hasOwner: boolean, settled: Settled): boolean {
  const traits = pronounTraits(tree, modifier);
  if (traits & Trait.Possessive) return (!hasOwner || (traits & PARTICIPANTS) !== 0) && !settled(modifier);
  return (traits & Trait.Pointer) !== 0 && !settled(tree.head(modifier));
}

/** Whether a noun phrase, or one that hangs from it ("o dono *da empresa*"), refers to something outside the fact. */
function depends(tree: Tree, slot: Phrase, head: Word, hasOwner: boolean, settled: Settled, depth: number): boolean {
  if (tree.isA(head, FUNCTION_WORDS | Pos.Adverb)) {
    const traits = pronounTraits(tree, head);
    // "aqueles que votaram" says who is meant.
    const isBare = !tree.has(head, Role.Relative | Role.Attributive | Role.Nominal);
    return (traits & Trait.Pronoun || (traits & Trait.Pointer && isBare)) !== 0 && !settled(head);
  }
  if (!tree.isA(head, NOMINAL)) return false;
  if (isBareDescription(tree, slot, head)) return !settled(head);
  const roles = Role.Determiner | Role.Possessor | Role.Nominal;
  let child = tree.child(head, roles);
  for (let steps = 0; child !== NONE && steps < REACH; steps++, child = tree.next(child, roles)) {
    if (!holds(slot, child)) continue;
    if (tree.isA(child, FUNCTION_WORDS) && !tree.has(child, Role.Preposition)) {
      if (pointsAway(tree, child, hasOwner, settled) && !tree.words.means(head, Lemma.time)) return true;
    } else if (depth > 0 && depends(tree, slot, child, hasOwner, settled, depth - 1)) return true;
  }
  return false;
}

/** Whether a noun phrase by itself holds a reference that is not `settled`. */
export const needsContext = (tree: Tree, phrase: Phrase, head: Word, settled: Settled): boolean =>
  depends(tree, phrase, head, false, settled, 1);

function slotDepends(tree: Tree, slot: Phrase, part: Constituent, hasOwner: boolean, settled: Settled): boolean {
  const { shape } = part.argument;
  if (shape === Shape.Implicit) return slot.length > 0 && !settled(NONE);
  return shape === Shape.Nominal && holds(slot, part.head) && depends(tree, slot, part.head, hasOwner, settled, 1);
}

/** Whether a relation holds an object pronoun: "vendeu-*a*", "gave *him*". That of "queixei-*me*" is the subject. */
function relationDepends(tree: Tree, { rel, clause }: Fact, settled: Settled): boolean {
  for (let at = 0; at < rel.length; at += 2) {
    for (let word = rel[at]; word !== SUPPLIED && word <= rel[at + 1]; word++) {
      if (!tree.isA(word, Pos.Pronoun) || tree.plays(word, Role.Expletive)) continue;
      const traits = pronounTraits(tree, word);
      if ((traits & PERSONAL) === 0 || settled(word)) continue;
      const subject = clause.subject?.head ?? NONE;
      const isReflexive =
        traits & PARTICIPANTS && (subject === NONE || pronounTraits(tree, subject) & traits & PARTICIPANTS);
      if (!isReflexive) return true;
    }
  }
  return false;
}

/** The slots that hold a reference which is not `settled`. A dropped subject is asked about as `NONE`. */
export function unsettledSlots({ tree }: Findings, fact: Fact, settled: Settled): readonly SlotName[] {
  const { source, clause } = fact;
  const speaker = source === null ? NONE : (clause.source?.head ?? NONE);
  return SETS[
    Number(slotDepends(tree, fact.arg1, fact.subject, false, settled)) |
      (Number(relationDepends(tree, fact, settled)) << 1) |
      (Number(slotDepends(tree, fact.arg2, fact.argument, true, settled)) << 2) |
      (Number(source !== null && speaker !== NONE && depends(tree, source, speaker, false, settled, 0)) << 3)
  ];
}

const NOTHING: Settled = () => false;

/** The slots of a fact that mean nothing without its context: "ele", "a sua obra", "a empresa", "isso". */
export const unresolvedSlots = (findings: Findings, fact: Fact): readonly SlotName[] =>
  unsettledSlots(findings, fact, NOTHING);
