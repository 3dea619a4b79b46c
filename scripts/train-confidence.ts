// Trains the built-in confidence models. Run it after any change to the rules or the parsers: `npm run train:confidence`.
// With --unjudged it only lists the triples of the judged passages that have no label yet.
import { writeFileSync } from "node:fs";
import type { Weights } from "../src/openie/confidence/model.js";
import type { ProfileName } from "../src/openie/settings.js";
import { FOLDS, fit, modelText, predict, type Sample } from "../src/pipeline/train-confidence.js";
import { isTrue, judgedExamples, type Labelled, treebankExamples } from "./confidence/examples.js";
import { type Rated, reportAgreement, reportRanking, reportTruth } from "./confidence/report.js";
import type { Views } from "./confidence/text.js";
import { examplesFrom, TRAINING_SETS } from "./gold-sets.js";

/** How hard weights are pulled toward 0, and then toward those of the first step, in examples. */
const PENALTY = 10;
const SECOND_PENALTY = 50;

const found = judgedExamples();
if (process.argv.includes("--unjudged")) {
  for (const { source, label, row } of found) if (label === undefined) console.log(`${source}\t${row}`);
} else train(found.filter(({ label }) => label !== undefined));

function samplesOf(examples: readonly Labelled[], view: keyof Views): Sample[] {
  return examples.map((example) => ({ ...example[view], target: Number(isTrue(example)) }));
}

/** The treebanks have the numbers to teach what doubt means. The judged triples then teach which mistakes matter. */
function fitText(judged: readonly Labelled[], parsed: readonly Labelled[]): Weights {
  const first = fit(samplesOf([...parsed, ...judged], "text"), {}, PENALTY);
  return fit(samplesOf(judged, "text"), first, SECOND_PENALTY);
}

function fitParses(judged: readonly Labelled[]): Weights {
  return fit(samplesOf(judged, "parses"), {}, PENALTY);
}

function write(name: string, text: string): void {
  writeFileSync(new URL(`../src/openie/confidence/${name}.json`, import.meta.url), text);
}

function train(judged: readonly Labelled[]): void {
  const { examples: parsed, wanted } = treebankExamples();
  const benchmarks = Object.entries(TRAINING_SETS).map(([profile, sets]) => [
    profile,
    fit(sets.flatMap((set) => examplesFrom(set, profile as ProfileName))),
  ]);
  write("weights", modelText({ standard: fitParses(judged), ...Object.fromEntries(benchmarks) }));
  write("text-weights", `${JSON.stringify(fitText(judged, parsed), null, 1)}\n`);
  console.log(`${judged.length} of the ${found.length} triples of the judged passages have a label.`);

  const models = Array.from({ length: FOLDS }, (_, fold) => {
    const [some, others] = [judged, parsed].map((all) => all.filter(({ number }) => number % FOLDS !== fold));
    return { text: fitText(some, others), parses: fitParses(some) };
  });
  const rate = (examples: readonly Labelled[], view: keyof Views): Rated[] =>
    examples.map((example) => ({
      ...example,
      confidence: predict(models[example.number % FOLDS][view], { ...example[view], target: null }),
    }));
  const [rated, agreed] = [rate(judged, "text"), rate(parsed, "text")];
  const from = (all: readonly Rated[], name: RegExp): Rated[] => all.filter(({ source }) => name.test(source));
  reportRanking({
    text: rated,
    "text, asserted": rated.filter(({ isUsual }) => isUsual),
    ...Object.fromEntries(["pt", "en", "es", "gl"].map((lang) => [`text, ${lang}`, from(rated, RegExp(`^${lang}`))])),
    "without doubts": rate(judged, "parses"),
  });
  reportTruth("News and encyclopaedia", from(rated, /news|wikipedia/));
  reportTruth("Technical and legal", from(rated, /technical|legal/));
  for (const name in wanted) reportAgreement(name, from(agreed, RegExp(name)), wanted[name]);
}
