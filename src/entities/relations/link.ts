import patterns from "../../base/generated/entities.json" with { type: "json" };
import { Class, hasLabel, type Mention } from "../mention.js";
import { Part, type WordForm } from "../word.js";

/** "`source` `type` `target`", as in "Faro `incluido` Portugal". */
export interface Link {
  readonly source: Mention;
  readonly type: string;
  readonly target: Mention;
  /**
   * The text states the link for `name`, `joint`, `cue` and `clause`, and only suggests it for `context`. `geography`
   * is what the gazetteer knows.
   */
  readonly evidence: "name" | "joint" | "cue" | "clause" | "context" | "geography";
}

interface RelationRule {
  readonly type: string;
  readonly from: readonly string[];
  readonly to: readonly string[];
  readonly joints?: readonly string[];
  readonly cues?: readonly string[];
  readonly turned?: readonly string[];
}

export const Relation = {
  Identity: "ident",
  Included: "incluido",
  Located: "ocorre_em",
  Native: "natural_de",
} as const;

const RULES: readonly RelationRule[] = patterns.relations;

export const isSite = (place: Mention): boolean => hasLabel(place, Class.Building) || hasLabel(place, Class.Street);

/** "no Brasil, na Índia" is a list: a country lies only in a region, and a town lies in no building. */
export function canLieIn(place: Mention, around: Mention): boolean {
  if (hasLabel(place, Class.Country)) return hasLabel(around, Class.Region);
  return isSite(place) || !isSite(around);
}

/** "em 2011" dates an event; "poucos dias antes" and "40 anos após" only place it beside another. */
function datesAlone({ time }: Mention): boolean {
  if (time === undefined || !("point" in time.meaning)) return false;
  const { shift } = time.meaning.point;
  return time.value !== null || shift === undefined || shift.origin === "document";
}

function fits({ from, to }: RelationRule, source: Mention, target: Mention): boolean {
  if (!from.some((label) => hasLabel(source, label)) || !to.some((label) => hasLabel(target, label))) return false;
  if (hasLabel(target, Class.Time)) return datesAlone(target);
  return !source.labels[0].startsWith(Class.Place) || canLieIn(source, target);
}

/** The link that a word between `a` and `b` states. */
export function byCue(
  a: Mention,
  between: readonly WordForm[],
  b: Mention,
  evidence: Link["evidence"],
): Link | undefined {
  if (between.some((word) => word.parts & Part.doubts)) return undefined;
  const cued = (cues?: readonly string[]): boolean => between.some((word) => cues?.includes(word.lower));
  for (const rule of RULES) {
    if (fits(rule, a, b) && cued(rule.cues)) return { source: a, type: rule.type, target: b, evidence };
    if (fits(rule, b, a) && cued(rule.turned)) return { source: b, type: rule.type, target: a, evidence };
  }
  return undefined;
}

/** The link that `joint`, all that stands between the two, states. Without one, they are parts of one name. */
export function byJoint(source: Mention, target: Mention, joint?: string): Link | undefined {
  const rule = RULES.find(
    (rule) =>
      rule.joints !== undefined && (joint === undefined || rule.joints.includes(joint)) && fits(rule, source, target),
  );
  return rule && { source, type: rule.type, target, evidence: joint === undefined ? "name" : "joint" };
}
