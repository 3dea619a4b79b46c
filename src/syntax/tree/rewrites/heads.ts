import type { Word } from "../../../input/conll/sentence.js";
import { AUXILIARIES, Feature, Pos, Role, VERBAL } from "../../../language/categories.js";
import { Lemma } from "../../../language/word-lists.js";
import type { Arcs, Rewrite } from "../arcs.js";
import { type Promotion, promote } from "./promotion.js";

/** Whether a word heads a clause. A bare participle does not: "os *feridos*", "está *ameaçada*". */
export function isClausal(arcs: Arcs, word: Word): boolean {
  if (!arcs.isA(word, VERBAL)) return false;
  const features = arcs.features(word);
  const isParticiple = (features & (Feature.Participle | Feature.Gerund)) === Feature.Participle;
  return !isParticiple || arcs.has(word, AUXILIARIES | Role.Subject);
}

const PREPOSITION: Promotion = {
  succeeds: () => true,
  roleUnder: (arcs, _, heir) => (isClausal(arcs, heir) ? Role.Marker : Role.Preposition),
};

/** "em *Recife*": the object of a preposition becomes its head. */
export const prepositionHeads: Rewrite = (arcs, cue) => {
  const { sentence, heads, roles, cues } = arcs;
  arcs.survey();
  // In "because *of* the rain" the second preposition hangs beside the object, and is part of the first.
  for (let word = 1; word <= sentence.length; word++) {
    if (cues[word] & cue && heads[word] === word - 1 && arcs.isA(word, Pos.Preposition) && !arcs.has(word, -1)) {
      roles[word] = Role.Fixed;
      cues[word] = 0;
    }
  }
  promote(arcs, cue, PREPOSITION);
};

const CONJUNCTION: Promotion = {
  succeeds: (arcs, child, head) =>
    child > head &&
    (arcs.isA(head, Pos.Subordinator) || (arcs.isA(head, Pos.Adverb) && !arcs.plays(child, Role.Oblique))),
  roleUnder: PREPOSITION.roleUnder,
};

/** "países como a *Argentina*", "menor que o *original*": in a clause with no verb, the conjunction gives way. */
export const conjunctionHeads: Rewrite = (arcs, cue) => {
  arcs.survey();
  promote(arcs, cue, CONJUNCTION);
};

const AUXILIARY: Promotion = {
  succeeds: (arcs, verb, head) =>
    arcs.isA(head, VERBAL) && arcs.isA(verb, VERBAL) && (arcs.features(verb) & Feature.Finite) === 0,
  roleUnder: () => Role.Auxiliary,
};

/** "tinha sido *enviado*": the main verb becomes the head of its auxiliaries. */
export const auxiliaryHeads: Rewrite = (arcs, cue) => promote(arcs, cue, AUXILIARY);

/** "é *menosprezar* um fator": an infinitive is an attribute too, unless it has a subject or auxiliaries of its own. */
function isAttribute(arcs: Arcs, word: Word): boolean {
  if (arcs.has(word, Role.Subject | AUXILIARIES)) return false;
  return !isClausal(arcs, word) || (arcs.features(word) & Feature.Infinitive) !== 0;
}

const COPULA: Promotion = {
  succeeds: (arcs, attribute, verb) => arcs.words.means(verb, Lemma.copula) && isAttribute(arcs, attribute),
  roleUnder: () => Role.Copula,
};

/** "é *diretora*": the attribute becomes the head of its copula. That of another verb, or a clause, stays a complement. */
export const copulaHeads: Rewrite = (arcs, cue) => {
  const { sentence, heads, roles, cues } = arcs;
  arcs.survey();
  for (let word = 1; word <= sentence.length; word++) {
    if ((cues[word] & cue) === 0) continue;
    const lacksSubject = arcs.has(heads[word], Role.Expletive) && !arcs.has(heads[word], Role.Subject);
    if (arcs.isA(word, VERBAL) && arcs.has(word, Role.Subject)) {
      roles[word] = Role.Clause;
    } else if (lacksSubject && !arcs.words.language.dropsSubjects) {
      roles[word] = Role.Subject; // "There is *a dog* in the yard."
      cues[word] = 0;
    }
  }
  promote(arcs, cue, COPULA);
};
