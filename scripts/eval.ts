// Prints our F1 beside the best peer's on every gold set of ../shared/data/triples. `npm run eval -- SET...` picks some.
import { existsSync, readdirSync } from "node:fs";
import { extract } from "../src/index.js";
import { PROFILE_NAMES, type ProfileName } from "../src/openie/settings.js";
import { type Calibration, calibrationOf, crossValidate, type Example } from "../src/pipeline/train-confidence.js";
import { score } from "../src/score/library.js";
import { figure } from "../src/score/report/tables.js";
import { textTable } from "../src/score/report/text.js";
import type { TripleMeasure } from "../src/score/triples/scorer.js";
import { assertedKeys, CHALLENGE, keyOf, PHENOMENA, tripleKey } from "../test/support/corpora.js";
import { DATA, examplesFrom, goldOf, read, TRAINING_SETS } from "./gold-sets.js";

interface Plan {
  readonly profile: ProfileName;
  readonly lang?: string;
  readonly measures: readonly TripleMeasure[];
}

const USUAL: Plan = { profile: "relational", measures: ["carb-folded", "exact"] };

const PLANS: Record<string, Plan> = {
  pud200: { profile: "relational", lang: "pt", measures: ["carb-folded", "exact"] },
  gamalho: { profile: "relational", lang: "pt", measures: ["carb-folded", "exact"] },
  "reoie-pt": { profile: "clausal", lang: "pt", measures: ["carb-folded"] },
  "reoie-es": { profile: "clausal", lang: "es", measures: ["carb-folded"] },
  carb: { profile: "clausal", lang: "en", measures: ["carb"] },
  benchie: { profile: "minimal", lang: "en", measures: ["benchie"] },
  wiki200: { ...USUAL, lang: "pt" },
  ceten200: { ...USUAL, lang: "pt" },
  "extrahech-es": { ...USUAL, lang: "es" },
  "iberlef-sample": { profile: "exhaustive", lang: "pt", measures: ["iberlef-exact", "iberlef-partial"] },
};

/** Of the peers that were not given the treebank's own trees, since we are not. */
function bestPeer(set: string, measure: string): { name: string; f1: number } | undefined {
  if (!existsSync(`${DATA}${set}/expected-scores.tsv`)) return;
  return read(set, "expected-scores.tsv")
    .split("\n")
    .map((line) => line.split("\t"))
    .filter(([peer, , name]) => name === measure && !peer.endsWith(".gold-ud"))
    .map((row) => ({ name: row[0], f1: Number(row[5]) }))
    .sort((a, b) => b.f1 - a.f1)[0];
}

interface Validated {
  readonly sets: Map<string, (Example & { confidence: number })[]>;
  readonly calibration: Calibration;
}

const validated = new Map<ProfileName, Validated>();

/** A profile's training sets, each triple with the confidence of a model that never saw its sentence. */
function validate(profile: ProfileName): Validated {
  const known = validated.get(profile);
  if (known) return known;
  const names = TRAINING_SETS[profile] ?? [];
  const bySet = names.map((set) => examplesFrom(set, profile));
  const confidences = crossValidate(bySet.flat());
  let at = 0;
  const rated = bySet.map((examples) =>
    examples.map((example) => ({ ...example, confidence: Math.round(100 * confidences[at++]) / 100 })),
  );
  const result = {
    sets: new Map(names.map((set, index) => [set, rated[index]])),
    calibration: calibrationOf(bySet.flat(), confidences),
  };
  validated.set(profile, result);
  return result;
}

function rowsOf(set: string): string[][] {
  const { profile, lang, measures: names } = PLANS[set] ?? USUAL;
  const triples = validate(profile).sets.get(set) ?? extract(read(set, "spacy.conllu"), { profile, onProblem() {} });
  const { measures } = score(triples, goldOf(set), { measures: [...names], lang });
  return names.map((name) => {
    const { precision, recall, f1, intervals } = measures[name];
    const peer = bestPeer(set, name);
    return [
      ...[set, `${profile}`, name],
      ...[precision, recall, f1].map(figure),
      intervals?.f1.map(figure).join(" to ") ?? "",
      figure(peer?.f1),
      peer?.name ?? "",
    ];
  });
}

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

const known = [...new Set([...Object.keys(PLANS), ...readdirSync(DATA)])].filter((set) =>
  existsSync(`${DATA}${set}/spacy.conllu`),
);
const asked = process.argv.slice(2);
for (const set of asked) if (!known.includes(set)) fail(`There is no set ${set}. Choose from: ${known.join(", ")}.`);

const titles = ["set", "profile", "measure", "precision", "recall", "F1", "95% interval", "best peer", ""];
const columns = titles.map((title, at) => ({ title, numeric: at >= 3 && at <= 7 }));
process.stdout.write(textTable({ columns, rows: (asked.length > 0 ? asked : known).flatMap(rowsOf) }));

if (asked.length === 0) {
  const table = (names: string[], rows: string[][]): string =>
    textTable({ columns: names.map((title, at) => ({ title, numeric: at > 0 })), rows });
  const expectations = Object.entries({ challenge: CHALLENGE, phenomena: PHENOMENA }).map(([name, cases]) => {
    let [required, found, faulty] = [0, 0, 0];
    for (const { conllu, must, must_not } of cases) {
      const triples = extract(conllu, { onProblem() {} });
      required += must.length;
      found += must.filter((slots: string[]) => triples.map(tripleKey).includes(keyOf(slots))).length;
      faulty += Number(must_not.some((slots: string[]) => assertedKeys(triples).includes(keyOf(slots))));
    }
    return [name, `${found} of ${required}`, `${faulty} of ${cases.length}`];
  });
  const calibrations = PROFILE_NAMES.filter((profile) => profile in TRAINING_SETS).map((profile) => {
    const { examples, brier, baseline, calibrationError } = validate(profile).calibration;
    return [profile, `${examples}`, ...[brier, baseline, calibrationError].map(figure)];
  });
  process.stdout.write(
    `\n${table(["corpus", "required triples found", "sentences that assert a forbidden one"], expectations)}`,
  );
  process.stdout.write(
    `\n${table(["confidence", "triples", "squared error", "with no model", "calibration error"], calibrations)}`,
  );
}
