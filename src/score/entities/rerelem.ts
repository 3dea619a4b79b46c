import { InputError } from "../../base/problem.js";
import { allEntities, type HaremDocument, type HaremEntity } from "../../input/harem/document.js";
import { type Counts, matches } from "../counts.js";
import { align, groupBy, spanKey } from "./align.js";
import { expand, type Link } from "./expansion.js";

/** The kinds by which relations are counted. A relation and its inverse are of one kind. */
const KINDS = new Map([
  ["ident", "identity"],
  ["inclui", "inclusion"],
  ["incluido", "inclusion"],
  ["sede_de", "location"],
  ["ocorre_em", "location"],
]);
export const kindOf = (type: string): string => KINDS.get(type) ?? "other";

export const RELATION_SCENARIOS = {
  all: ["identity", "inclusion", "location", "other"],
  basic: ["identity", "inclusion", "location"],
  identity: ["identity"],
  inclusion: ["inclusion"],
  location: ["location"],
} as const;
export type RelationScenario = keyof typeof RELATION_SCENARIOS;

/** In the gold, one facet of an entity; in a run, the whole entity. */
export interface Node {
  readonly entity: HaremEntity;
  readonly categories: readonly string[];
}

const categoriesOf = ({ labels }: HaremEntity): string[] => [...new Set(labels.map(({ category }) => category))];
const share = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === 0 || b.length === 0 || a.some((category) => b.includes(category));

function linksOf(document: HaremDocument, byFacet: boolean): Link<Node>[] {
  const entities = allEntities(document);
  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  const nodes = new Map(entities.map((entity) => [entity, new Map<string, Node>()]));
  const nodeOf = (entity: HaremEntity, facet: string | undefined): Node => {
    const categories = byFacet && facet ? [facet] : categoriesOf(entity);
    const known = nodes.get(entity) as Map<string, Node>;
    const node = known.get(categories.join()) ?? { entity, categories };
    known.set(categories.join(), node);
    return node;
  };
  return entities.flatMap((entity) =>
    entity.relations.flatMap(({ type, target, sourceCategory, targetCategory }) => {
      const other = byId.get(target);
      if (!other) return [];
      const [from, to] = [nodeOf(entity, sourceCategory), nodeOf(other, targetCategory)];
      // A gold relation that names a facet which its entity lacks is left out.
      return [from, to].every((node) => share(node.categories, categoriesOf(node.entity))) ? { from, type, to } : [];
    }),
  );
}

/** Expansion is quadratic by definition. The largest document of Second HAREM expands to under 20,000. */
const MAX_RELATIONS = 2_000_000;

/** One side's relations after expansion, between the nodes that `spanOf` places. The key is what must match. */
function* selected(document: HaremDocument, byFacet: boolean, spanOf: (node: Node) => string | undefined) {
  // As in the organisers' program, no relation leaves a vague gold entity whose facet is not named, not even an inverse.
  const expanded = expand(linksOf(document, byFacet), (node) => byFacet && node.categories.length > 1);
  const size = expanded.reduce((total, { from, to }) => total + from.length * to.length, 0);
  if (size > MAX_RELATIONS) {
    throw new InputError(
      `The relations of document ${document.id} expand to ${size}, and the limit is ${MAX_RELATIONS}. Split it into several.`,
    );
  }
  for (const { from: sources, type, to: targets } of expanded) {
    const name = KINDS.has(type) ? type : "outra";
    const ends = targets.map(spanOf);
    for (const from of sources) {
      const start = spanOf(from);
      if (start === undefined) continue;
      for (const [i, to] of targets.entries()) {
        if (from !== to && ends[i] !== undefined) yield { from, type, to, key: `${start} ${name} ${ends[i]}` };
      }
    }
  }
}

export interface RelationOutcomes {
  readonly right: Link<Node>[];
  readonly missed: Link<Node>[];
  readonly spurious: Link<Node>[];
}

/** The expanded relations between entities that the run found, with a right category. With no run, all are missed. */
export function relationOutcomes(gold: HaremDocument, run: HaremDocument | undefined): RelationOutcomes {
  if (run === undefined) {
    const { right, missed } = relationOutcomes(gold, gold);
    return { right: [], spurious: [], missed: [...right, ...missed] };
  }
  const aligned = align(gold, run);
  const sides = [[...aligned.gold, ...aligned.alternatives.flat(2)], aligned.run];
  const [goldLinks, runLinks] = [gold, run].map((document, side) => {
    const spans = new Map(sides[side].map((placed) => [placed.entity, spanKey(placed)]));
    const others = groupBy(sides[1 - side], spanKey);
    return selected(document, side === 0, ({ entity, categories }) => {
      const span = spans.get(entity) ?? "";
      return others.get(span)?.some((other) => share(categories, categoriesOf(other.entity))) ? span : undefined;
    });
  });
  const unused = groupBy(goldLinks, ({ key }) => key);
  const [right, spurious]: Link<Node>[][] = [[], []];
  for (const link of runLinks) (unused.get(link.key)?.pop() ? right : spurious).push(link);
  return { right, spurious, missed: [...unused.values()].flat() };
}

/** ReRelEM's counts for one document, by kind of relation. */
export function rerelemClasses(
  gold: HaremDocument,
  run: HaremDocument | undefined,
  scenario: RelationScenario = "all",
) {
  const { right, missed, spurious } = relationOutcomes(gold, run);
  return new Map<string, Counts>(
    RELATION_SCENARIOS[scenario].map((kind) => {
      const [hits, misses, extras] = [right, missed, spurious].map(
        (links) => links.filter(({ type }) => kindOf(type) === kind).length,
      );
      return [kind, matches(hits, hits + extras, hits + misses)];
    }),
  );
}
