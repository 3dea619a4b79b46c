import { NONE } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma, type LemmaList } from "../../language/word-lists.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { isSaying } from "./attachment.js";
import { type Argument, antecedentArgument, type Clause, Shape, Stance } from "./clause.js";
import type { Context } from "./context.js";
import { isIntroducedBy, isPersonNoun } from "./grammar.js";
import { documentOf } from "./reports.js";
import { rule } from "./rule.js";
import { CLAIM, inherit, QUESTION, type StanceRule, takeFirst } from "./stance-rule.js";

// A complement clause is not asserted, unless the word that governs it is known to make it so.

const DENIAL = rule("status.denial");

const headMeans = ({ tree, words }: Context, { predicate }: Clause, list: LemmaList): boolean =>
  words.means(tree.head(predicate), list);

/** "o facto *de que*" takes its clause for granted, whatever is then said of it. */
function isGranted({ tree, words }: Context, { predicate }: Clause, governor: Clause | null): boolean {
  const head = tree.head(predicate);
  return governor?.predicate !== head && tree.isA(head, Pos.Noun) && words.means(head, Lemma.factive);
}

const isUnderNegation = (context: Context, clause: Clause, governor: Clause | null): boolean =>
  governor?.negated === true && !isGranted(context, clause, governor);

/** "perguntou *se o clube pagou*". */
const question: StanceRule = {
  rule: QUESTION,
  stance: Stance.Question,
  fits(context, clause) {
    const { tree, words } = context;
    const { predicate } = clause;
    const start = tree.start(predicate);
    const opener = tree.head(start);
    const isOwn =
      opener === predicate || (tree.head(opener) === predicate && !tree.plays(opener, Role.Adverbial | Role.Subject));
    const asks = isOwn && !tree.plays(start, Role.Expletive) && words.opens(start, Form.interrogative);
    return asks || headMeans(context, clause, Lemma.asking);
  },
};

/** "não negou *que mentiu*" leaves it open. */
const undenied: StanceRule = {
  rule: DENIAL,
  stance: Stance.Attributed,
  fits: (context, clause, governor) =>
    isUnderNegation(context, clause, governor) && headMeans(context, clause, Lemma.denial),
};

/** "negou *que mentiu*". */
const denial: StanceRule = {
  rule: DENIAL,
  stance: Stance.Denied,
  fits: (context, clause) => headMeans(context, clause, Lemma.denial),
};

/** "não sabia *que chovia*" does not deny the rain. */
const unknown: StanceRule = {
  rule: CLAIM,
  stance: Stance.Attributed,
  fits: (context, clause, governor) =>
    isUnderNegation(context, clause, governor) &&
    headMeans(context, clause, Lemma.factive) &&
    !headMeans(context, clause, Lemma.implicative),
};

/** "não custa lembrar *que choveu*": the negation is of another verb. */
const distantNegation: StanceRule = {
  rule: DENIAL,
  stance: Stance.Attributed,
  fits: (context, clause, governor) => governor?.negatedAfar === true && isUnderNegation(context, clause, governor),
};

/** "não acha *que chova*". */
const negation: StanceRule = { rule: DENIAL, stance: Stance.Denied, fits: isUnderNegation };

/** "quer *que a câmara feche a discoteca*". */
const wish: StanceRule = {
  rule: rule("status.wish"),
  stance: Stance.Modal,
  fits: (context, clause) => headMeans(context, clause, Lemma.wish) || headMeans(context, clause, Lemma.modal),
};

/** "descobriu *que o quadro é falso*". */
const factive: StanceRule = {
  rule: rule("status.factive"),
  stance: 0,
  fits: (context, clause) => headMeans(context, clause, Lemma.factive),
};

/** "acha *que o quadro é falso*". */
const claim: StanceRule = { rule: CLAIM, stance: Stance.Attributed, fits: () => true };

/** The first that fits decides. */
const COMPLEMENT_RULES: readonly StanceRule[] = [
  question,
  undenied,
  denial,
  unknown,
  distantNegation,
  negation,
  wish,
  factive,
  claim,
];

/** Gives a complement clause its stance and its source. */
export function embed(context: Context, clause: Clause, governor: Clause | null): void {
  if (governor !== null)
    inherit(
      clause,
      governor,
      isGranted(context, clause, governor) ? governor.sharedStance & Stance.Attributed : governor.stance,
    );
  if (takeFirst(COMPLEMENT_RULES, context, clause, governor) === factive) return;
  if (governor !== null && !headMeans(context, clause, Lemma.causing))
    clause.source = holderOf(context.tree, clause, governor) ?? clause.source;
}

/**
 * Who makes a claim: the subject of "diz", "está certo de" or "tem a certeza de", the agent of a passive, or a noun's
 * owner.
 */
function holderOf(tree: Tree, { predicate }: Clause, governor: Clause): Argument | null {
  const head = tree.head(predicate);
  const subject = governor.subject?.shape === Shape.Nominal ? governor.subject : null;
  if (head !== governor.predicate) {
    const owner = tree.child(head, Role.Possessor | Role.Nominal);
    const isOwner =
      (tree.isA(owner, Pos.Name) || isPersonNoun(tree, owner)) &&
      (owner < head || isIntroducedBy(tree, owner, Form.of));
    if (isOwner) return antecedentArgument(owner, owner < head ? tree.child(owner, Role.Preposition) : NONE);
    const isTold = tree.head(head) === governor.predicate && isSaying(tree, governor.predicate) && !governor.passive;
    return isTold || head === governor.object?.head ? subject : null;
  }
  if (tree.plays(predicate, Role.Subject)) return null;
  if (governor.passive)
    return governor.complements.find((complement) => isIntroducedBy(tree, complement.head, Form.agent)) ?? null;
  if (subject !== null) return governor.verbal || tree.isA(head, Pos.Adjective) ? subject : null;
  return documentOf(tree, head);
}
