import { chooseMeasures } from "../choose.js";
import { type Counts, matches, sum } from "../counts.js";
import type { Mistake } from "../scorer.js";
import { addToClass } from "../span.js";
import type { ScorerMaker } from "../tasks.js";
import { groupBy } from "./align.js";
import {
  contextAt,
  type DocumentPair,
  evaluateDocuments,
  hashOfCollection,
  missingSetting,
  readCollection,
  textAt,
} from "./collection.js";
import { kindOf, RELATION_SCENARIOS, type RelationScenario, relationOutcomes, rerelemClasses } from "./rerelem.js";
import { labelProblems, relationProblems } from "./validation.js";

/** Expansion repeats a relation for each pair of mentions, so it is listed once for each pair of names. */
function* mistakesIn({ gold, run }: DocumentPair, kinds: readonly string[]): Generator<Mistake> {
  const outcomes = relationOutcomes(gold, run);
  for (const [side, document] of [["missed", gold] as const, ["spurious", run ?? gold] as const]) {
    const named = outcomes[side]
      .filter(({ type }) => kinds.includes(kindOf(type)))
      .map(({ from, type, to }) => ({
        from,
        item: [textAt(document, from.entity), type, textAt(document, to.entity)],
      }));
    for (const [{ from, item }] of groupBy(named, ({ item }) => item.join("\t")).values()) {
      const context = contextAt(document, from.entity);
      yield { side, kind: kindOf(item[1]), line: from.entity.line ?? 0, context, item, nearest: null };
    }
  }
}

export const relationScorer: ScorerMaker = (source, options) => {
  const { measures, relations = "all", onProblem } = options;
  chooseMeasures(measures, ["rerelem"], []);
  const scenario = relations as RelationScenario;
  const gold = readCollection(source, (problem) => onProblem({ ...problem, file: source.name, skipped: false }));
  return {
    unit: "document",
    settings: { relations, ...missingSetting(options) },
    errorMeasure: "rerelem",
    goldHash: hashOfCollection(gold),
    evaluate(source) {
      const file = source.name;
      const run = readCollection(source, (problem) => onProblem({ ...problem, file }));
      const badCategories = [...labelProblems(run)].filter(({ skipped }) => skipped);
      for (const problem of [...badCategories, ...relationProblems(run)]) onProblem({ ...problem, file });
      return evaluateDocuments(gold, run, options, (pairs) => {
        const classes = new Map<string, Counts>();
        const units = pairs.map((pair) => {
          if (!pair) return matches(0, 0, 0);
          const byKind = rerelemClasses(pair.gold, pair.run, scenario);
          for (const [kind, counts] of byKind)
            if (counts.gold + counts.predicted > 0) addToClass(classes, kind, counts);
          return sum(byKind.values());
        });
        return {
          tallies: { rerelem: { units, classes } },
          *mistakes() {
            for (const pair of pairs) if (pair) yield* mistakesIn(pair, RELATION_SCENARIOS[scenario]);
          },
        };
      });
    },
  };
};
