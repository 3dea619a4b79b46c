import { NONE, type Word } from "../../input/conll/sentence.js";
import { AUXILIARIES, agree, Feature, NOMINAL, PERSON, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import type { Clause } from "./clause.js";
import { INTRODUCERS } from "./grammar.js";

// Verbs that have no subject, and for which none may be supplied.

/** "Há médicos na ilha", "trata-se de um erro", "deve haver um erro", "há que esperar". */
export function isImpersonal(tree: Tree, { predicate }: Clause): boolean {
  const { words } = tree;
  if (tree.has(predicate, AUXILIARIES & ~Role.Auxiliary)) return false;
  // A parser may take what exists for the subject, but that follows the verb.
  const subject = tree.child(predicate, Role.Subject);
  if (subject !== NONE && subject < predicate && tree.isA(subject, NOMINAL)) return false;
  const open = tree.child(predicate, Role.Open);
  if (open !== NONE)
    return (
      subject === NONE &&
      (words.means(open, Lemma.existential)
        ? !tree.has(open, Role.Open)
        : words.means(predicate, Lemma.existential) && words.is(predicate + 1, Form.complementiser))
    );
  if (words.means(predicate, Lemma.existential)) return true;
  const clitic = tree.child(predicate, Role.Expletive);
  return clitic !== NONE && subject === NONE && words.pair(predicate, clitic, Lemma.existential);
}

/** Of a finite verb with no subject in the tree: "vive-se bem", "é preciso sair", "parece que chove", "faz dois anos". */
export function lacksAnySubject(tree: Tree, { predicate, features, verbal, passive }: Clause): boolean {
  const { words } = tree;
  if (!agree(features, Feature.Third, PERSON)) return false;
  const hasClause = tree.has(predicate, Role.Clause);
  if (tree.childIn(predicate, Role.Subject, Form.reflexive) !== NONE) return true;
  if (tree.childIn(predicate, Role.Expletive | Role.Object, Form.reflexive) !== NONE)
    return (
      hasClause ||
      words.means(predicate, Lemma.modal) ||
      ((words.means(predicate, Lemma.transitive) || words.means(predicate, Lemma.intransitive)) &&
        !words.means(predicate, Lemma.pronominal))
    );
  if (features & Feature.Plural) return !verbal && words.means(predicate, Lemma.time);
  if (words.means(predicate, Lemma.existential)) return true;
  if (!verbal) {
    const isJudged = tree.isA(predicate, Pos.Adjective | Pos.Adverb) || !tree.has(predicate, Role.Determiner);
    return (
      words.means(predicate, Lemma.time) ||
      (isJudged &&
        tree.has(predicate, Role.Clause | Role.Open | Role.Adverbial) &&
        isBareClause(tree, tree.child(predicate, Role.Clause | Role.Open | Role.Adverbial)))
    );
  }
  if (passive) return hasClause;
  if (!words.means(predicate, Lemma.impersonal)) return false;
  const object = tree.child(predicate, Role.Object);
  if (object !== NONE) return words.means(object, Lemma.time);
  return hasClause || (tree.has(predicate, Role.Open) && !words.means(predicate, Lemma.linking));
}

/** A clause that could be a subject: an infinitive with no preposition, or a clause after *que*. */
function isBareClause(tree: Tree, clause: Word): boolean {
  const start = tree.start(clause);
  return tree.has(clause, INTRODUCERS)
    ? tree.words.is(start, Form.complementiser)
    : tree.shows(clause, Feature.Infinitive);
}
