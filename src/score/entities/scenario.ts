import harem from "../../base/generated/harem.json" with { type: "json" };
import { InputError } from "../../base/problem.js";
import type { HaremLabel } from "../../input/harem/document.js";
import { GRID, onGrid, type Types } from "../../input/harem/grid.js";

/** The categories, types and subtypes that are scored. An empty list leaves its level out. */
export type Scenario = ReadonlyMap<string, Types>;

export const TOTAL: Scenario = GRID;

/** Reads `*`, the number of an official scenario, or `CAT(TYPE{SUB,SUB};TYPE):CAT`. */
export function parseScenario(text: string): Scenario {
  const official: Record<string, string> = harem.scenarios;
  const filter = (Object.hasOwn(official, text) ? official[text] : text).replace(/\s/g, "").toUpperCase();
  if (["*", "1", "TOTAL", "ALL"].includes(filter)) return TOTAL;
  const among = (name: string, known: readonly string[]): string => {
    if (known.includes(name)) return name;
    const syntax = "A scenario is all, a number from 2 to 6, or like LOCAL(HUMANO{PAIS,RUA};FISICO):PESSOA";
    throw new InputError(`The scenario has "${name}" where one of ${known.join(", ")} is expected. ${syntax}.`);
  };
  const typesOf = (list: string, all: Types): Types =>
    new Map(
      list.split(";").map((item) => {
        const [, type, subtypes] = /^(\w+)\{(.+)\}$/.exec(item) ?? [item, item];
        const known = all.get(among(type, [...all.keys()])) as string[];
        return [type, subtypes === "*" ? known : (subtypes?.split(",").map((name) => among(name, known)) ?? [])];
      }),
    );
  return new Map(
    filter.split(":").map((item) => {
      const [, category, types] = /^(\w+)\((.+)\)$/.exec(item) ?? [item, item];
      const all = TOTAL.get(among(category, [...TOTAL.keys()])) as Types;
      return [category, types === "*" ? all : types ? typesOf(types, all) : new Map()];
    }),
  );
}

function inScenario(label: HaremLabel, scenario: Scenario): HaremLabel | [] {
  const { category, type, subtype } = label;
  const types = scenario.get(category);
  if (!types) return [];
  if (type === undefined || types.size === 0) return { category };
  const subtypes = types.get(type);
  if (!subtypes) return [];
  if (subtype === undefined || subtypes.length === 0) return { category, type };
  return subtypes.includes(subtype) ? label : [];
}

/** An entity's labels as the scenario sees them; nothing if it had some and loses them all, and is then removed. */
export function filterLabels(labels: readonly HaremLabel[], scenario: Scenario): HaremLabel[] | undefined {
  const known = labels.flatMap(onGrid);
  const kept = known.flatMap((label) => inScenario(label, scenario));
  return kept.length === 0 && known.length > 0 ? undefined : kept;
}

const LEVELS = [
  ["category", 1],
  ["type", 0.5],
  ["subtype", 0.25],
] as const;

/** What a run's entity earns on a gold one: 1, plus for each right label and less `penalty` for each wrong one. */
export function pairValue(
  gold: readonly HaremLabel[],
  run: readonly HaremLabel[],
  scenario: Scenario,
  penalty = 1,
): number {
  const below = (expected: readonly HaremLabel[], given: readonly HaremLabel[], depth: number): number => {
    if (depth === LEVELS.length) return 0;
    const [level, weight] = LEVELS[depth];
    const types = scenario.get(given[0].category);
    const choices = [scenario.size, types?.size, types?.get(given[0].type ?? "")?.length][depth] as number;
    let value = 0;
    for (const name of new Set(given.flatMap((label) => label[level] ?? []))) {
      const [right, stated] = [expected, given].map((labels) => labels.filter((label) => label[level] === name));
      if (right.length === 0) value -= (penalty * weight) / choices;
      else value += weight * (1 - 1 / choices) + below(right, stated, depth + 1);
    }
    return value;
  };
  return run.length === 0 ? 1 : 1 + below(gold, run, 0);
}
