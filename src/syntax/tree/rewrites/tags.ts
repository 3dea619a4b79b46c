import type { Word } from "../../../input/conll/sentence.js";
import { AUXILIARIES, Feature, Pos, Role, type Roles, type Tags } from "../../../language/categories.js";
import type { Arcs, Rewrite } from "../arcs.js";

/** A noun whose features call it proper is a name. */
export const properNouns: Rewrite = (arcs) => {
  const { sentence, tags } = arcs;
  for (let word = 1; word <= sentence.length; word++) {
    if (tags[word] === Pos.Noun && arcs.features(word) & Feature.Proper) tags[word] = Pos.Name;
  }
};

const TAGS_OF_ROLES: readonly (readonly [Roles, Tags])[] = [
  [AUXILIARIES, Pos.Auxiliary],
  [Role.Preposition, Pos.Preposition],
  [Role.Determiner, Pos.Determiner],
  [Role.Marker, Pos.Subordinator],
  [Role.Coordinator, Pos.Coordinator],
  [Role.Expletive, Pos.Pronoun],
  [Role.Adverb, Pos.Adverb],
  [Role.Adjective, Pos.Adjective],
  [Role.Number, Pos.Number],
  [Role.Name, Pos.Name],
  [Role.Punctuation, Pos.Punctuation],
];
const OF_VERBS = Role.Subject | Role.Object | Role.Oblique | Role.Agent | Role.Clause | Role.Open | Role.Marker;

function guessTag(arcs: Arcs, word: Word): Tags {
  for (const [roles, tag] of TAGS_OF_ROLES) if (arcs.plays(word, roles)) return tag;
  return arcs.has(word, OF_VERBS) && !arcs.has(word, Role.Copula) ? Pos.Verb : Pos.Noun;
}

/** Gives each word whose tag is missing or unknown the one that its place in the tree suggests. */
export function guessTags(arcs: Arcs): void {
  arcs.survey();
  for (let word = 1; word <= arcs.sentence.length; word++) arcs.tags[word] ||= guessTag(arcs, word);
}
