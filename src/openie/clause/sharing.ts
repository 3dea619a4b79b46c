import { NONE } from "../../input/conll/sentence.js";
import { AUXILIARIES, Role } from "../../language/categories.js";
import { type Argument, argumentCount, type Clause, Link } from "./clause.js";
import type { ClauseRule } from "./context.js";
import { isSetOff } from "./grammar.js";
import { rule } from "./rule.js";
import { isPassive, takesObject } from "./valency.js";

// The arguments that coordinated verbs have in common.

/** The most complements that one verb lends to another. */
const MAX_SHARED = 8;

/** "builds and repairs *violins*": what follows both verbs belongs to both. */
export const sharedArguments: ClauseRule = {
  rule: rule("argument.shared"),
  apply({ tree, enhanced }, clause) {
    const { predicate, first } = clause;
    if (first === null || clause.subject !== first.subject || !clause.verbal) return false;
    const isShared = ({ head }: Argument): boolean => head > predicate && tree.head(head) === first.predicate;
    const before = argumentCount(clause);
    if (clause.object === null && first.object !== null) {
      const isRelative = first.object.omitted !== NONE && !tree.has(predicate, Role.Clause | Role.Open) && before === 0;
      if (isShared(first.object) || isRelative || enhanced.dependent(predicate, Role.Object) === first.object.head)
        clause.object = first.object;
    }
    if (before === 0 && first.complements.length < MAX_SHARED)
      clause.complements.push(...first.complements.filter(isShared));
    return argumentCount(clause) > before;
  },
};

/**
 * "*compra*, *repara* e vende bicicletas", "was *written* and directed by Ana": bare verbs wait for what follows the
 * last.
 */
export const awaitedArguments: ClauseRule = {
  rule: rule("argument.awaited"),
  apply({ tree }, clause) {
    const { predicate, object, subject } = clause;
    if (clause.first === null || !clause.verbal) return false;
    const passive = isPassive(tree, predicate) && (clause.passive || clause.link !== Link.Main);
    const following = clause.complements
      .filter(({ head }) => head > predicate && !isSetOff(tree, head))
      .slice(0, MAX_SHARED);
    const waiting: Clause[] = [];
    for (
      let next = clause, bare = clause.previous;
      bare !== null && waiting.length < MAX_SHARED;
      next = bare, bare = bare.previous
    ) {
      const isBare = bare.verbal && bare.object === null && bare.attribute === null && bare.subject === subject;
      if (
        !isBare ||
        tree.marks.rank(next.predicate) - tree.marks.rank(bare.predicate) > 2 ||
        tree.has(next.predicate, AUXILIARIES)
      )
        break;
      waiting.push(bare);
    }
    if (passive) {
      if (following.length === 0) return false;
      for (const bare of waiting) bare.complements.push(...following.filter((one) => !bare.complements.includes(one)));
    } else {
      if (object === null || object.head < predicate) return false;
      // Any verb between two that take the object takes it too.
      waiting.length = waiting.findLastIndex((bare) => takesObject(tree, bare)) + 1;
      for (const bare of waiting) bare.object = object;
    }
    for (const bare of waiting) bare.rules.push(awaitedArguments.rule);
    return waiting.length > 0;
  },
};
