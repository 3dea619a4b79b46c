import { Class } from "../../entities/mention.js";
import { Pos } from "../../language/categories.js";
import { holds, wordsOf } from "../../openie/clause/phrase.js";
import { type ArgumentEntity, mainEntity } from "../../openie/entities/argument.js";
import type { Findings } from "../../openie/findings.js";
import { textOf } from "../../openie/slot.js";
import type { Fact } from "../../openie/triple/triple.js";

/** An argument that says no more than who or what its entity is. */
export interface NamedArgument {
  readonly entity: ArgumentEntity;
  /** The preposition that opens the slot, which the entity's node cannot hold. */
  readonly preposition: string;
}

export const isTimeOrValue = ({ category }: ArgumentEntity): boolean =>
  category === Class.Time || category === Class.Value;

/** "à cantora Mariza" is Mariza; "o Portugal dos anos 60" and "quase em Faro" are not their entities. */
export function namedArgument(findings: Findings, fact: Fact, slot: "arg1" | "arg2"): NamedArgument | undefined {
  const entity = mainEntity(fact.entities?.[slot]);
  if (entity === undefined || isTimeOrValue(entity) || (slot === "arg2" && fact.more.length > 0)) return undefined;
  const { preposition } = slot === "arg1" ? fact.subject : fact.argument;
  const words = wordsOf(fact[slot]);
  const opened = holds(preposition, words[0]);
  const qualified = words.some((word) => !holds(preposition, word) && findings.tree.isA(word, Pos.Adverb));
  const ending = textOf(findings, fact[slot])
    .replace(/["»”]$/, "")
    .slice(-entity.text.length);
  if (qualified || !entity.text.endsWith(ending) || (opened && slot === "arg1")) return undefined;
  return { entity, preposition: opened ? textOf(findings, preposition) : "" };
}
