import { InputError } from "../../base/problem.js";
import { readLabel } from "../../entities/gazetteer/list.js";
import { categoryOf, isUnder, type Label } from "../../entities/mention.js";
import { type ArgumentEntities, type ArgumentEntity, mainEntity } from "./argument.js";

const ANY = "*";

/**
 * A test for triples between given classes. A pair is `PESSOA:LOCAL,ORGANIZACAO`; `*` is any argument. `categories`
 * are those that the engine can give.
 */
export function betweenClasses(
  pairs: readonly string[],
  categories: readonly string[],
): (entities: ArgumentEntities) => boolean {
  function labelsOf(side: string): Label[] {
    return side.split(",").map((written) => {
      const label = categories.includes(written.trim()) ? written.trim() : readLabel(written);
      if (label === ANY || categories.includes(categoryOf(label))) return label;
      throw new InputError(
        `There is no class "${written}". Choose from ${categories.join(", ")}, or * for any argument.`,
      );
    });
  }
  const sides = pairs.map((pair) => {
    if (pair.split(":").length === 2) return pair.split(":").map(labelsOf);
    throw new InputError(`"${pair}" is not a pair of classes. Write those of arg1 and arg2, as in PESSOA:LOCAL.`);
  });
  const fits = (wanted: readonly Label[], slot: readonly ArgumentEntity[]): boolean =>
    wanted.some((parent) => parent === ANY || mainEntity(slot)?.labels.some((label) => isUnder(label, parent)));
  return ({ arg1, arg2 }) =>
    sides.length === 0 || sides.some(([first, second]) => fits(first, arg1) && fits(second, arg2));
}
