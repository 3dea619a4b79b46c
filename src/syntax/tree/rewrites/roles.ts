import { NONE, type Word, wordColumn } from "../../../input/conll/sentence.js";
import { AUXILIARIES, Feature, Pos, Role, VERBAL } from "../../../language/categories.js";
import { Form, Lemma } from "../../../language/word-lists.js";
import type { Arcs, Rewrite } from "../arcs.js";
import { isClausal } from "./heads.js";

// Rewrites that keep each word's head, and tell apart the roles that a scheme's labels lump together.

/** "decided *to* sell": the particle is no auxiliary. */
export const infinitiveMarkers: Rewrite = ({ sentence, roles, tags }) => {
  for (let word = 1; word <= sentence.length; word++) {
    if (roles[word] === Role.Auxiliary && tags[word] === Pos.Particle) roles[word] = Role.Marker;
  }
};

/** "*foi* pintado": a copula before a participle makes the passive. */
export const passiveAuxiliaries: Rewrite = (arcs) => {
  const { sentence, heads, roles, words } = arcs;
  for (let word = 1; word <= sentence.length; word++) {
    if (roles[word] !== Role.Auxiliary || heads[word] === NONE || !words.means(word, Lemma.copula)) continue;
    if (arcs.features(heads[word]) & Feature.Participle) roles[word] = Role.PassiveAuxiliary;
  }
};

function roleUnderVerb(arcs: Arcs, word: Word): number {
  if (arcs.isA(word, VERBAL)) return Role.Adverbial;
  if (arcs.has(word, Role.Preposition)) return Role.Oblique;
  if (arcs.isA(word, Pos.Adverb | Pos.Particle)) return Role.Adverb;
  if (arcs.isA(word, Pos.Subordinator)) return Role.Marker;
  if (arcs.isA(word, Pos.Determiner) && arcs.plays(word, Role.Determiner)) return Role.Determiner;
  return arcs.isA(word, Pos.Adjective) ? Role.Adverbial : Role.Oblique;
}

function roleUnderNoun(arcs: Arcs, word: Word): number {
  const isBefore = word < arcs.heads[word];
  if (isClausal(arcs, word)) return Role.Attributive;
  if (arcs.has(word, Role.Preposition)) return Role.Nominal;
  if (arcs.isA(word, VERBAL)) return isBefore ? Role.Adjective : Role.Attributive;
  if (arcs.isA(word, Pos.Adjective)) return Role.Adjective;
  if (arcs.isA(word, Pos.Adverb | Pos.Particle)) return Role.Adverb;
  if (arcs.plays(word, Role.Apposition)) return Role.Apposition;
  if (arcs.isA(word, Pos.Number)) return Role.Number;
  if (arcs.isA(word, Pos.Determiner)) return Role.Determiner;
  if (isBefore) return arcs.isA(word, Pos.Pronoun) ? Role.Determiner : Role.Compound;
  return arcs.isA(word, Pos.Preposition) ? Role.Nominal : Role.Apposition;
}

/** A label that says only "modifier" gets its role from the tags of the word and its head, and from its preposition. */
export const modifiersByTag: Rewrite = (arcs, cue) => {
  const { sentence, heads, roles, cues } = arcs;
  arcs.survey();
  for (let word = 1; word <= sentence.length; word++) {
    // A participle with an article is a noun: "o *preferido*".
    const head = heads[word];
    const isArticle = arcs.plays(word, Role.Determiner) && arcs.isA(word, Pos.Determiner);
    if (isArticle && arcs.isA(head, VERBAL) && !isClausal(arcs, head)) arcs.tags[head] = Pos.Noun;
  }
  for (let word = 1; word <= sentence.length; word++) {
    if ((cues[word] & cue) === 0) continue;
    const isUnderVerb = arcs.isA(heads[word], VERBAL | Pos.Adjective | Pos.Adverb);
    roles[word] = isUnderVerb ? roleUnderVerb(arcs, word) : roleUnderNoun(arcs, word);
  }
};

const copulas = wordColumn();

/** "viajou *para Recife*", "*em 2019* era diretora": a nominal modifier of a predicate is an oblique. */
export const nominalsOfVerbs: Rewrite = (arcs) => {
  const { sentence, heads, roles } = arcs;
  for (let word = 1; word <= sentence.length; word++) copulas[word] = NONE;
  for (let word = 1; word <= sentence.length; word++) if (roles[word] === Role.Copula) copulas[heads[word]] = word;
  for (let word = 1; word <= sentence.length; word++) {
    if (roles[word] !== Role.Nominal) continue;
    const head = heads[word];
    const isOutside = word < copulas[head] && copulas[head] < head;
    if (isOutside || arcs.isA(head, VERBAL | Pos.Adjective | Pos.Adverb)) roles[word] = Role.Oblique;
  }
};

const tensed = wordColumn();

/** "afirma *que escondeu*", "deixou *de produzir*": a verb in an object's place is a complement clause. */
export const clausalArguments: Rewrite = (arcs, cue) => {
  const { sentence, heads, roles, cues, words } = arcs;
  arcs.survey();
  for (let word = 1; word <= sentence.length; word++) tensed[word] = 0;
  for (let word = 1; word <= sentence.length; word++) {
    if (roles[word] & AUXILIARIES && cues[heads[word]] & cue) tensed[heads[word]] |= arcs.features(word);
    else if (roles[word] === Role.Marker && words.is(word, Form.complementiser)) tensed[heads[word]] |= Feature.Finite;
  }
  for (let word = 1; word <= sentence.length; word++) {
    if ((cues[word] & cue) === 0 || !isClausal(arcs, word)) continue;
    const isFull = arcs.has(word, Role.Subject) || (arcs.features(word) | tensed[word]) & Feature.Finite;
    roles[word] = isFull ? Role.Clause : Role.Open;
  }
};
