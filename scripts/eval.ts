// Prints our F1 beside the best peer's on every gold set of ../shared/data/triples. `npm run eval -- SET...` picks some.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { extract, type Options } from "../src/extract/library.js";
import { score } from "../src/score/library.js";
import { figure } from "../src/score/report/tables.js";
import { textTable } from "../src/score/report/text.js";
import type { TripleMeasure } from "../src/score/triples/scorer.js";

interface Plan {
  readonly profile: Options["profile"];
  readonly lang?: string;
  /** Each measure, with its target F1 if it has one. */
  readonly measures: { readonly [name in TripleMeasure]?: number | null };
  readonly gold?: string;
}

const USUAL: Plan = { profile: "relational", measures: { "carb-folded": null, exact: null } };

const PLANS: Record<string, Plan> = {
  pud200: { profile: "relational", lang: "pt", measures: { "carb-folded": 0.74, exact: 0.41 } },
  gamalho: { profile: "relational", lang: "pt", measures: { "carb-folded": 0.7, exact: null } },
  "reoie-pt": { profile: "clausal", lang: "pt", measures: { "carb-folded": 0.58 } },
  "reoie-es": { profile: "clausal", lang: "es", measures: { "carb-folded": 0.57 } },
  carb: { profile: "clausal", lang: "en", measures: { carb: 0.61 } },
  benchie: { profile: "minimal", lang: "en", measures: { benchie: 0.52 }, gold: "gold-native.txt" },
  wiki200: { ...USUAL, lang: "pt" },
  ceten200: { ...USUAL, lang: "pt" },
  "extrahech-es": { ...USUAL, lang: "es" },
  "iberlef-sample": { profile: "exhaustive", lang: "pt", measures: { "iberlef-exact": null, "iberlef-partial": null } },
};

const DATA = fileURLToPath(new URL("../../shared/data/triples/", import.meta.url));
const read = (set: string, name: string): string => readFileSync(`${DATA}${set}/${name}`, "utf8");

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

function rowsOf(set: string): string[][] {
  const { profile, lang, measures: targets, gold = "gold.tsv" } = PLANS[set] ?? USUAL;
  const triples = extract(read(set, "spacy.conllu"), { profile, lang });
  const { measures } = score(triples, read(set, gold), { measures: Object.keys(targets) as TripleMeasure[], lang });
  return Object.entries(targets).map(([name, target]) => {
    const { precision, recall, f1, intervals } = measures[name];
    const peer = bestPeer(set, name);
    return [
      ...[set, `${profile}`, name],
      ...[precision, recall, f1].map(figure),
      intervals?.f1.map(figure).join(" to ") ?? "",
      figure(peer?.f1),
      peer?.name ?? "",
      target === null ? "" : `${target.toFixed(2)} ${f1 >= target ? "met" : "missed"}`,
    ];
  });
}

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

if (!existsSync(DATA)) fail("There is nothing to evaluate on: ../shared/data/triples is absent.");
const known = [...new Set([...Object.keys(PLANS), ...readdirSync(DATA)])].filter((set) =>
  existsSync(`${DATA}${set}/spacy.conllu`),
);
const asked = process.argv.slice(2);
for (const set of asked) if (!known.includes(set)) fail(`There is no set ${set}. Choose from: ${known.join(", ")}.`);

const titles = ["set", "profile", "measure", "precision", "recall", "F1", "95% interval", "best peer", "", "target"];
const columns = titles.map((title, at) => ({ title, numeric: at >= 3 && at <= 7 }));
process.stdout.write(textTable({ columns, rows: (asked.length > 0 ? asked : known).flatMap(rowsOf) }));
