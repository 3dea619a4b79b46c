import { readFileSync } from "node:fs";
import { join } from "node:path";
import { corpus, DATA, scratch } from "../inputs.js";
import { against, compare, measure, program, tripla } from "../measure.js";
import { atLeast, type Row } from "../table.js";

const TRAIN = join(DATA, "chunks/npl-derived.train.conllu");
const DEV = join(DATA, "chunks/npl-derived.dev.conllu");
const MAX_TRAINING_SECONDS = 120;

/** Each model with its options for `train chunks`, and the least token accuracy and span F1 that are wanted of it. */
const MODELS: readonly { name: string; options: readonly string[]; least?: readonly number[] }[] = [
  { name: "`trees`", options: [], least: [96, 90] },
  { name: "`tbl`", options: ["--engine", "tbl"], least: [92] },
  { name: "`trees`, a forest of 4", options: ["--forest", "4"] },
  { name: "`tbl` on parts of speech alone", options: ["--engine", "tbl", "--features", "tags"] },
  { name: "`tbl` on relations alone", options: ["--engine", "tbl", "--features", "roles"] },
];

async function quality({ name, options, least }: (typeof MODELS)[number]): Promise<Row> {
  const [model, run, scores] = ["chunk-model", "chunk-run.conllu", "chunk-scores.json"].map(scratch);
  const { seconds } = await measure(tripla("train", "chunks", TRAIN, ...options, "--output", model));
  await measure(tripla("chunks", DEV, "--chunk-model", model, "--format", "conllu", "--output", run));
  await measure(tripla("score", run, "--task", "chunks", "--gold", DEV, "--json", "--output", scores));
  const { measures } = JSON.parse(readFileSync(scores, "utf8"));
  const figures = [measures.accuracy, measures.span].map(({ f1 }) => 100 * f1);
  return {
    measure: `${name}: token accuracy, span F1, training`,
    value: [...figures.map((figure) => figure.toFixed(2)), `${seconds.toFixed(1)} s`].join(", "),
    target: least && `${least.join(" and ")} or more, under ${MAX_TRAINING_SECONDS} s`,
    met: least && seconds < MAX_TRAINING_SECONDS && least.every((figure, index) => figures[index] >= figure),
  };
}

/** Each engine trained afresh and scored on the dev file, then its speed against a reader that does nothing else. */
export default async function (): Promise<Row[]> {
  const rows: Row[] = [];
  for (const model of MODELS) rows.push(await quality(model));
  const { path } = corpus(200);
  const chunks = (...options: string[]) => tripla("chunks", path, "--workers", "1", ...options);
  const { reader, ...runs } = await compare({
    reader: program("conllu-stream", path),
    "`trees`": chunks(),
    "`trees --format conllu`": chunks("--format", "conllu"),
    "`trees --top 100`": chunks("--top", "100"),
    "`tbl`": chunks("--engine", "tbl"),
  });
  for (const [name, cost] of Object.entries(runs)) {
    const row = atLeast(
      `Speed of ${name} on one thread to \`conllu-stream\``,
      reader.seconds / cost.seconds,
      3,
      against(cost, reader),
    );
    rows.push(name === "`trees`" ? row : { measure: row.measure, value: row.value });
  }
  return rows;
}
