import structures from "../../base/generated/structures.json" with { type: "json" };
import type { Clause } from "../clause/clause.js";
import { STRUCTURES } from "./triple.js";

/** One line of `patterns/structures.yaml`. The core is the object or the attribute. */
export interface Template {
  readonly coreInRelation: boolean;
  readonly takesComplement: boolean;
}

/** Indexed as `STRUCTURES` is. */
export const TEMPLATES: readonly (readonly Template[])[] = STRUCTURES.map((name) =>
  structures[name].map(([, relation, argument]) => ({
    coreInRelation: relation !== "V",
    takesComplement: argument === "C",
  })),
);

const [SVO, SVC, SVOC, SVA, SVAC, SV] = STRUCTURES.keys();

export function structureOf({ object, attribute, complements }: Clause): number {
  if (object !== null) return complements.length > 0 ? SVOC : SVO;
  if (attribute !== null) return complements.length > 0 ? SVAC : SVA;
  return complements.length > 0 ? SVC : SV;
}
