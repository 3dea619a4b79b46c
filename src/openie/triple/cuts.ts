import { NONE, type Word } from "../../input/conll/sentence.js";
import { Feature, Pos, Role, VERBAL } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { apposedTo } from "../clause/apposition.js";
import { Argument, Link, Shape, Stance } from "../clause/clause.js";
import { type Constituent, constituentOf } from "../clause/constituent.js";
import {
  INTRODUCERS,
  isDefinite,
  isIntroducedBy,
  isQuantified,
  isSelective,
  isTensed,
  mayBePlural,
} from "../clause/grammar.js";
import { clip, holds, join, type Phrase, SUPPLIED, wordsOf } from "../clause/phrase.js";
import type { Draft } from "./draft.js";

// Other ways to cut the same fact into slots. Each keeps it true.

const TRAILING =
  Role.Nominal |
  Role.Oblique |
  Role.Agent |
  Role.Object |
  Role.Attributive |
  Role.Relative |
  Role.Adverbial |
  Role.Open;
/** No more places than this are tried in one argument. */
const MAX_PLACES = 6;

/** The heads of the phrases that follow a head inside its constituent, at any depth, from left to right. */
function placesIn(tree: Tree, body: Phrase, head: Word, genitives: boolean, places: Word[] = []): Word[] {
  const roles = TRAILING | Role.Adjective;
  if (tree.has(head, Role.Conjunct) && holds(body, tree.child(head, Role.Conjunct))) return places;
  for (
    let child = tree.child(head, roles);
    child !== NONE && places.length < MAX_PLACES;
    child = tree.next(child, roles)
  ) {
    if (child < head || !holds(body, child) || !tree.isUnbroken(child)) continue;
    // "Banco de Portugal" is one name.
    const isGenitive = !tree.isA(head, VERBAL) && isIntroducedBy(tree, child, Form.of);
    if (isGenitive && tree.isA(head, Pos.Name) && tree.isA(child, Pos.Name)) continue;
    if (tree.plays(child, TRAILING) && (genitives || !isGenitive)) places.push(child);
    if (!tree.isA(child, VERBAL) || !isTensed(tree, child)) placesIn(tree, body, child, genitives, places);
  }
  return places;
}

const isExistential = (tree: Tree, noun: Word): boolean => !isDefinite(tree, noun) && !tree.plays(noun, Role.Subject);

/** Whether a phrase still names the same thing without this modifier. "a maioria *dos sócios*" does not. */
function isOptional(tree: Tree, modifier: Word, top: Word): boolean {
  const { words } = tree;
  // A clause that is still there was kept because the claim would be wider without it.
  if (
    tree.isA(modifier, VERBAL) &&
    tree.shows(tree.head(modifier), Feature.Plural) &&
    !isExistential(tree, tree.head(modifier))
  )
    return false;
  if (tree.plays(modifier, Role.Object | Role.Open) || isIntroducedBy(tree, modifier, Form.comparison)) return false;
  // A bare noun after "de" says what kind of thing it is, which may be no such thing: "uma arma *de brinquedo*".
  if (
    tree.weight(modifier) === 2 &&
    tree.isA(modifier, Pos.Noun) &&
    !mayBePlural(tree, modifier) &&
    isIntroducedBy(tree, modifier, Form.of)
  )
    return false;
  const isCircumstance = tree.plays(modifier, Role.Adverbial) && isIntroducedBy(tree, modifier, Form.purpose);
  if (
    !isCircumstance &&
    !tree.isA(tree.head(modifier), Pos.Noun | Pos.Name) &&
    !(tree.plays(modifier, Role.Oblique) && tree.has(tree.head(modifier), Role.Object))
  )
    return false;
  if (words.means(tree.head(modifier), Lemma.quantity) || words.means(tree.head(modifier), Lemma.incomplete))
    return false;
  if (isIntroducedBy(tree, modifier, Form.between) || isIntroducedBy(tree, modifier, Form.exclusion)) return false;
  for (let word = modifier; word !== top; ) {
    word = tree.head(word);
    if (isQuantified(tree, word) || isSelective(tree, word)) return false;
  }
  return true;
}

const hasOnlyOwnWords = ({ body, argument }: Constituent): boolean =>
  argument.shape <= Shape.AfterCopula && argument.span === null && !body.includes(SUPPLIED);

/** Under a negation, a ban or *sem*, a shorter phrase makes a wider claim: "proibiu a venda de álcool *a menores*". */
function mayShorten({ context, clause }: Draft, part: Constituent): boolean {
  const { tree, words } = context;
  const { head, body, preposition } = part;
  if (
    clause.negated ||
    clause.stance & Stance.Denied ||
    !hasOnlyOwnWords(part) ||
    words.means(clause.predicate, Lemma.privative)
  )
    return false;
  if (preposition[0] > NONE && words.opens(preposition[0], Form.exclusion)) return false;
  if (part.argument.shape !== Shape.Nominal && isTensed(tree, head)) return false;
  return !wordsOf(body).some(
    (word) => word > head && (words.is(word, Form.negativeQuantifier) || words.means(word, Lemma.nonFactual)),
  );
}

/** The constituent without more and more of its trailing modifiers, the longest first: "os atores ~~do filme~~". */
export function shortened(draft: Draft, part: Constituent): Constituent[] {
  const { context } = draft;
  const { tree, marks } = context;
  if (!mayShorten(draft, part)) return [];
  const optional = placesIn(tree, part.body, part.head, true).filter(
    (place) => tree.start(place) > part.head && isOptional(tree, place, part.head),
  );
  return optional.reverse().map((place) => ({ ...part, body: clip(marks, part.body, 1, tree.start(place) - 1) }));
}

/** "uma chamada ~~aberta~~": the constituent without the plain adjectives of its head. */
export function withoutAdjectives(draft: Draft, part: Constituent): Constituent[] {
  const { tree, words, marks } = draft.context;
  const { head } = part;
  if (!mayShorten(draft, part) || !tree.isA(head, Pos.Noun) || isQuantified(tree, head) || isSelective(tree, head))
    return [];
  let { body } = part;
  for (let child = tree.child(head, Role.Adjective); child !== NONE; child = tree.next(child, Role.Adjective)) {
    if (
      words.means(child, Lemma.nonFactual) ||
      (tree.shows(child, Feature.Participle) && child < head) ||
      words.means(head, Lemma.quantity)
    )
      return [];
    body = [...clip(marks, body, 1, tree.start(child) - 1), ...clip(marks, body, tree.end(child) + 1, tree.length)];
  }
  return body === part.body || !holds(body, head) ? [] : [{ ...part, body }];
}

/** A subject is shortened only if it names one known thing, of which the fact is then as true as before. */
export function isKnownIndividual({ context }: Draft, { head }: Constituent): boolean {
  const { tree } = context;
  return !tree.shows(head, Feature.Plural) && isDefinite(tree, head);
}

/** "O diretor do filme, *Mohsen Makhmalbaf*, decide": the other name of the same thing. */
export function appositives({ context, clause }: Draft, part: Constituent): Constituent[] {
  const { tree } = context;
  if (part.argument.shape !== Shape.Nominal || clause.antecedent === part.head || clause.link === Link.Verbless)
    return [];
  for (let noun = part.head, steps = 0; noun !== NONE && steps < 3; noun = tree.child(noun, Role.Nominal), steps++) {
    const other = tree.child(noun, Role.Apposition);
    if (other === NONE || !tree.isA(other, Pos.Name) || apposedTo(context, other) !== part.head) continue;
    const named = constituentOf(context, clause, new Argument(other));
    return named === null ? [] : [{ ...named, preposition: part.preposition }];
  }
  return [];
}

export interface InnerCut {
  /** What moves from the argument to the relation. */
  readonly moved: Phrase;
  readonly argument: Constituent;
}

/** (Vera, é diretora de, o hospital): the boundary between relation and argument moves to a phrase inside the argument. */
export function innerCuts(draft: Draft, part: Constituent): InnerCut[] {
  const { tree, words, marks } = draft.context;
  const cuts: InnerCut[] = [];
  if (
    draft.clause.negated ||
    !hasOnlyOwnWords(part) ||
    (part.argument.shape !== Shape.Nominal && isTensed(tree, part.head))
  )
    return cuts;
  for (const place of placesIn(tree, part.body, part.head, draft.context.profile.genitiveCuts === "all")) {
    const head = tree.head(place);
    if (
      tree.isA(place, VERBAL) ||
      !tree.isA(head, Pos.Noun | Pos.Adjective | VERBAL) ||
      words.means(head, Lemma.quantity)
    )
      continue;
    if (!tree.has(place, INTRODUCERS) && !tree.plays(place, Role.Object)) continue;
    const moved = join(marks, part.preposition, clip(marks, part.body, 1, tree.start(place) - 1));
    const isGroup = words.means(head, Lemma.collective);
    for (const argument of isGroup ? draft.whole(new Argument(place)) : draft.parts(new Argument(place)))
      cuts.push({ moved, argument });
  }
  return cuts;
}
