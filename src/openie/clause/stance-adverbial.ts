import type { Word } from "../../input/conll/sentence.js";
import { Feature, Role } from "../../language/categories.js";
import { Form, type FormList } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Clause, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { inflectedWord, isIntroducedBy, isPredicate, isSetOff, isTensed } from "./grammar.js";
import { namesSource } from "./reports.js";
import { rule } from "./rule.js";
import { CONDITION, EXCLUSION, inherit, type StanceRule, takeFirst, UNREAL } from "./stance-rule.js";

// What the word that introduces an adverbial clause says of its truth.

/** "*se bem que* choveu", "*even when* it rains", but not "*mesmo que* chova". */
function concedesFact(tree: Tree, word: Word): boolean {
  const start = tree.start(word);
  return start !== word && tree.words.expression(start, Form.concession) > tree.words.expression(start, Form.condition);
}

/** "*se chover*", "*quando chove*", "*had he known*". */
export function isCondition(tree: Tree, word: Word): boolean {
  if (concedesFact(tree, word)) return false;
  if (isIntroducedBy(tree, word, Form.condition)) {
    // "*no caso de* Rui" only names a case.
    const namesCase =
      !isPredicate(tree, word) && tree.has(word, Role.Determiner) && !tree.contains(word, Role.Attributive);
    return !namesCase && !isIntroducedBy(tree, word, Form.unreal);
  }
  if (!tree.plays(word, Role.Adverbial) || !isPredicate(tree, word)) return false;
  const inflected = inflectedWord(tree, word);
  if (isIntroducedBy(tree, word, Form.habit)) {
    return (
      tree.shows(inflected, Feature.Subjunctive) ||
      (tree.shows(inflected, Feature.Present) && tree.shows(inflected, Feature.Finite))
    );
  }
  const isInverted = inflected === tree.start(word) && inflected !== word && tree.child(word, Role.Subject) > inflected;
  return (
    isInverted &&
    isTensed(tree, word) &&
    (tree.words.language.grammar.invertsConditions || tree.shows(inflected, Feature.Subjunctive))
  );
}

/** The introducer may be the clause's head: "*antes* que chova", "em *vez* de vender". */
function opensWith(tree: Tree, predicate: Word, governor: Clause | null, list: FormList): boolean {
  if (isIntroducedBy(tree, predicate, list)) return true;
  const head = tree.head(predicate);
  return head !== governor?.predicate && head < predicate && tree.words.opens(tree.start(head), list);
}

const after =
  (list: FormList): StanceRule["fits"] =>
  ({ tree }, { predicate }, governor) =>
    opensWith(tree, predicate, governor, list);

/** "*se chover*". */
const condition: StanceRule = {
  rule: CONDITION,
  stance: Stance.Conditional,
  fits: ({ tree }, { predicate }, governor) =>
    isCondition(tree, predicate) ||
    (opensWith(tree, predicate, governor, Form.condition) &&
      !opensWith(tree, predicate, governor, Form.unreal) &&
      !concedesFact(tree, predicate)),
};

/** "*sem que os sócios aprovassem*". */
const exclusion: StanceRule = { rule: EXCLUSION, stance: Stance.Denied, fits: after(Form.exclusion) };

/** "*antes de o juiz marcar a audiência*". */
const unreal: StanceRule = { rule: UNREAL, stance: Stance.Modal, fits: after(Form.unreal) };

/** "*para que os sócios encham o estádio*". */
const purpose: StanceRule = { rule: rule("status.purpose"), stance: Stance.Modal, fits: after(Form.purpose) };

/** "não saiu *levando as chaves*". */
const deniedManner: StanceRule = {
  rule: EXCLUSION,
  stance: Stance.Denied,
  fits: ({ tree }, { predicate }, governor) =>
    governor !== null &&
    (governor.negated || (governor.stance & Stance.Denied) !== 0) &&
    predicate > governor.predicate &&
    !isTensed(tree, predicate) &&
    !isSetOff(tree, predicate),
};

/**
 * "como se o lago *estivesse* seco": a past subjunctive supposes, whatever the parse made of its conjunction. A
 * concession does not.
 */
const supposition: StanceRule = {
  rule: UNREAL,
  stance: Stance.Modal,
  fits: ({ tree }, { predicate, features }, governor) =>
    (features & Feature.Subjunctive) !== 0 &&
    (features & Feature.Present) === 0 &&
    !opensWith(tree, predicate, governor, Form.concession),
};

/** The first that fits decides. */
const ADVERBIAL_RULES: readonly StanceRule[] = [condition, exclusion, unreal, purpose, deniedManner, supposition];

export function adjoin(context: Context, clause: Clause, governor: Clause | null): void {
  // "segundo *informou* o ministério" is not itself the ministry's claim.
  const withheld = namesSource(context.tree, clause.predicate) ? Stance.Denied | Stance.Attributed : Stance.Denied;
  if (governor !== null) inherit(clause, governor, governor.stance & ~withheld);
  takeFirst(ADVERBIAL_RULES, context, clause, governor);
}
