import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { readTreebank, textOf } from "../../src/parser/treebank.js";
import { DATA, scratch } from "../inputs.js";
import { against, type Cost, measure, tripla } from "../measure.js";
import { settings } from "../settings.js";
import { atLeast, atMost, type Row } from "../table.js";

// SPACY_PYTHON names a Python that has spaCy and pt_core_news_md.

const SPACY = fileURLToPath(new URL("../programs/spacy-parse.py", import.meta.url));
export const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };

export function written(name: string, text: string): string {
  writeFileSync(scratch(name), text);
  return scratch(name);
}

/** The dev splits of the Portuguese treebanks, five sentences to a paragraph. No sentence comes twice. */
export function devText(): { path: string; words: number } {
  const all = ["pt_bosque", "pt_gsd", "pt_porttinari", "pt_petrogold"].flatMap((name) =>
    readTreebank(gunzipSync(readFileSync(join(DATA, "treebanks", name, "dev.conllu.gz"))).toString()),
  );
  const sentences = all.slice(0, all.length * settings.scale);
  const text = sentences.map((sentence, i) => textOf(sentence) + (i % 5 === 4 ? "\n\n" : " ")).join("");
  return { path: written("dev.txt", text), words: sentences.reduce((sum, { words }) => sum + words.length, 0) };
}

/** The whole process, and the seconds of it that went into parsing. */
function spacy(python: string, path: string): Cost & { parsing: number } {
  const start = performance.now();
  const env = { ...process.env, ...ONE_THREAD };
  const { parsing, cpu, peakMegabytes } = JSON.parse(
    execFileSync(python, [SPACY, path, settings.clock], { env, encoding: "utf8" }),
  );
  return { seconds: settings.clock === "cpu" ? cpu : (performance.now() - start) / 1000, parsing, peakMegabytes };
}

const fastest = <Item extends Cost>(costs: Item[]): Item => costs.reduce((a, b) => (b.seconds < a.seconds ? b : a));

export default async function (): Promise<Row[]> {
  const python = process.env.SPACY_PYTHON;
  const { path, words } = devText();
  const sentence = written("sentence.txt", "A fundação doou computadores à escola.\n");
  const runs = [
    tripla("parse", "--workers", "1", path),
    tripla("parse", sentence),
    tripla("parse", path),
    tripla("extract", "--workers", "1", path),
  ];
  const ours: Cost[][] = runs.map(() => []);
  const theirs: ReturnType<typeof spacy>[][] = [[], []];
  for (let round = 0; round < settings.rounds; round++) {
    for (const [i, run] of runs.entries()) ours[i].push(await measure(run));
    if (python) for (const [i, input] of [path, sentence].entries()) theirs[i].push(spacy(python, input));
  }

  const [whole, first, pooled, extracting] = ours.map(fastest);
  const rate = (seconds: number): string => `${Math.round(words / seconds).toLocaleString("en")} words/s`;
  const rows: Row[] = [
    { measure: `parse, ${words.toLocaleString("en")} words, one thread, with start-up`, value: rate(whole.seconds) },
    { measure: "the same with the pool", value: rate(pooled.seconds) },
    { measure: "extract from the same text, one thread", value: rate(extracting.seconds) },
  ];
  if (!python) return [...rows, { measure: "against spaCy", value: "skipped: SPACY_PYTHON is not set" }];
  const [peer, peerFirst] = theirs.map(fastest);
  const parsing = whole.seconds - first.seconds;
  const memory = `${whole.peakMegabytes.toFixed(0)} MB against ${peer.peakMegabytes.toFixed(0)} MB`;
  return [
    ...rows,
    atLeast(
      "speed against spaCy, start-up left out",
      peer.parsing / parsing,
      2,
      `${rate(parsing)} against ${rate(peer.parsing)}`,
    ),
    atMost("time to the first sentence", first.seconds / peerFirst.seconds, 0.33, against(first, peerFirst)),
    atMost("peak memory", whole.peakMegabytes / peer.peakMegabytes, 0.5, memory),
  ];
}
