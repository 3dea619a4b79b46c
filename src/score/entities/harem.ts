import type { HaremDocument, HaremLabel } from "../../input/harem/document.js";
import type { AltMode, Variant } from "../choices.js";
import { addTo, type Counts, matches } from "../counts.js";
import { align, Coverage, groupBy, type Placed, spanKey } from "./align.js";
import { filterLabels, pairValue, type Scenario, TOTAL } from "./scenario.js";

export interface HaremSettings {
  readonly scenario?: Scenario;
  /** `strict` weighs each of k readings by 1/k; `relaxed` keeps the reading that suits the run best. */
  readonly alt?: AltMode;
  /** `released` is the 2010 program, which never subtracts the penalty for a wrong label that its manual describes. */
  readonly variant?: Variant;
}

export interface Labelled extends Placed {
  readonly labels: readonly HaremLabel[];
}

/** A gold entity, a run's entity, or both on one span, and the weight with which they count. */
export interface Outcome {
  readonly gold?: Labelled;
  readonly run?: Labelled;
  readonly weight: number;
}

const united = (same: readonly Labelled[]): Labelled => ({ ...same[0], labels: same.flatMap(({ labels }) => labels) });

/** Drops the readings that have no entity, and merges those that are cut alike. */
function distinctReadings(readings: readonly Labelled[][]): Labelled[][] {
  const alike = groupBy(
    readings.filter(({ length }) => length > 0),
    (reading) => reading.map(spanKey).join(),
  );
  return [...alike.values()].map((same) => same[0].map((_, i) => united(same.map((reading) => reading[i]))));
}

/** What became of each entity of one document. */
export function outcomesOf(
  goldDocument: HaremDocument,
  runDocument: HaremDocument,
  settings: HaremSettings = {},
): Outcome[] {
  const { scenario = TOTAL, alt = "strict", variant = "documented" } = settings;
  const filtered = (entities: readonly Placed[]): Labelled[] =>
    entities.flatMap((placed) => {
      const labels = filterLabels(placed.entity.labels, scenario);
      return labels ? { ...placed, labels } : [];
    });
  const aligned = align(goldDocument, runDocument);
  const plain = filtered(aligned.gold);
  const alternatives = aligned.alternatives.map((readings) => distinctReadings(readings.map(filtered)));
  const candidates = groupBy(filtered(aligned.run), spanKey);
  const outcome = (gold: Labelled, weight: number): Outcome => {
    const same = candidates.get(spanKey(gold));
    return { gold, run: same && united(same), weight };
  };
  const worth = (reading: readonly Labelled[]): number =>
    reading.reduce((total, gold) => total + countsOf(outcome(gold, 1), scenario, variant).recallCredit, 0);
  const best = (readings: readonly Labelled[][]): Labelled[] =>
    readings.reduce(
      (a, b) => ((Math.abs(worth(b) - worth(a)) > 1e-9 ? worth(b) > worth(a) : b.length >= a.length) ? b : a),
      [],
    );

  const outcomes = plain.map((gold) => outcome(gold, 1));
  for (const readings of alternatives) {
    if (alt === "relaxed") outcomes.push(...best(readings).map((gold) => outcome(gold, 1)));
    else outcomes.push(...readings.flat().map((gold) => outcome(gold, 1 / readings.length)));
  }

  const inReadings = alternatives.flat(2);
  const goldSpans = new Set([...plain, ...inReadings].map(spanKey));
  const underGold = new Coverage(aligned.length, [...plain, ...inReadings]);
  const forgiven = new Coverage(
    aligned.length,
    alt === "relaxed" ? alternatives.filter(({ length }) => length > 1).flat(2) : [],
  );
  for (const [key, same] of candidates) {
    if (goldSpans.has(key)) continue;
    // An entity that overlaps several gold ones is charged to the first, and is free if that is in a relaxed ALT.
    if (forgiven.touches(same[0]) && forgiven.firstIn(same[0]) === underGold.firstIn(same[0])) continue;
    if (aligned.omitted.touches(same[0]) && !underGold.touches(same[0])) continue;
    for (const run of same) outcomes.push({ run, weight: 1 });
  }
  return outcomes;
}

function countsOf({ gold, run, weight }: Outcome, scenario: Scenario, variant: HaremSettings["variant"]): Counts {
  const value = (a?: Labelled, b?: Labelled): number =>
    a && b ? weight * pairValue(a.labels, b.labels, scenario, variant === "released" ? 0 : 1) : 0;
  return matches(value(gold, run), value(run, run), value(gold, gold));
}

export interface HaremCounts {
  readonly classification: Counts;
  readonly identification: Counts;
}

/** Second HAREM's measure for one document. Sum the counts over documents, then take `scoreOf`. */
export function haremCounts(gold: HaremDocument, run: HaremDocument, settings: HaremSettings = {}): HaremCounts {
  const [classification, identification] = [matches(0, 0, 0), matches(0, 0, 0)];
  for (const outcome of outcomesOf(gold, run, settings)) {
    const { gold, run, weight } = outcome;
    addTo(classification, countsOf(outcome, settings.scenario ?? TOTAL, settings.variant));
    addTo(identification, matches(gold && run ? weight : 0, run ? weight : 0, gold ? weight : 0));
  }
  return { classification, identification };
}
