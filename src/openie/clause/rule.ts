/** Something that the extractor did or saw. `--explain` prints the id, and the confidence model weighs it. */
export interface Rule {
  readonly id: string;
  /** Its place in `RULES`. */
  readonly index: number;
}

const rules: Rule[] = [];

/** Every rule, in the order of declaration. `docs/rules.md` has an example of each. */
export const RULES: readonly Rule[] = rules;

export function rule(id: string): Rule {
  const declared = { id, index: rules.length };
  rules.push(declared);
  return declared;
}
