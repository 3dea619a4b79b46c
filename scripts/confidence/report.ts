// The tables of docs/confidence.md.
import { LEAST_CONFIDENCE } from "../../src/openie/confidence/withholding.js";
import { calibrationOf } from "../../src/pipeline/train-confidence.js";
import { isTrue, type Labelled } from "./examples.js";

/** An example with the confidence of a model that did not see its document. */
export type Rated = Labelled & { readonly confidence: number };

const THRESHOLDS = [...new Set([0, 0.5, 0.6, LEAST_CONFIDENCE, 0.7, 0.8, 0.9])].sort();

const round = (number: number): number => Number(number.toFixed(3));
const share = (rated: readonly Rated[], test: (example: Rated) => boolean): number =>
  round(rated.filter(test).length / rated.length);

/** The chance that a true triple has more confidence than one that is not. */
function areaUnderCurve(rated: readonly Rated[]): number {
  const wrong = rated.filter((example) => !isTrue(example));
  let wins = 0;
  for (const { confidence } of rated.filter(isTrue)) {
    for (const other of wrong) wins += (1 + Math.sign(confidence - other.confidence)) / 2;
  }
  return round(wins / wrong.length / (rated.length - wrong.length));
}

const isKept = ({ confidence, isExempt }: Rated, least: number): boolean => isExempt || confidence >= least;

export function reportRanking(groups: Readonly<Record<string, readonly Rated[]>>): void {
  const rows = Object.entries(groups).map(([name, rated]) => {
    const samples = rated.map((example) => ({ ...example.parses, target: Number(isTrue(example)) }));
    const confidences = rated.map(({ confidence }) => confidence);
    const calibration = round(calibrationOf(samples, confidences).calibrationError);
    return [name, { triples: rated.length, area: areaUnderCurve(rated), "calibration error": calibration }];
  });
  console.table(Object.fromEntries(rows));
}

export function reportTruth(name: string, rated: readonly Rated[]): void {
  const usual = rated.filter(({ isUsual }) => isUsual);
  const good = usual.filter(({ label }) => label === "good");
  console.log(`${name}: ${usual.length} asserted triples`);
  console.table(
    THRESHOLDS.map((least) => {
      const kept = usual.filter((example) => isKept(example, least));
      return {
        least,
        false: share(kept, ({ label }) => label === "false"),
        "false or garbled": share(kept, (example) => !isTrue(example)),
        "good ones kept": share(good, (example) => isKept(example, least)),
      };
    }),
  );
}

/** `wanted` is how many triples the gold trees give. */
export function reportAgreement(name: string, rated: readonly Rated[], wanted: number): void {
  console.log(`${name}: ${wanted} asserted triples from the gold trees`);
  console.table(
    THRESHOLDS.map((least) => {
      const kept = rated.filter((example) => example.isUsual && isKept(example, least));
      return { least, precision: share(kept, isTrue), recall: round(kept.filter(isTrue).length / wanted) };
    }),
  );
}
