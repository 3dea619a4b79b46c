import { readFileSync, statSync } from "node:fs";
import { TEXT_ENDINGS } from "../../src/input/formats.js";
import { PROFILE_NAMES } from "../../src/openie/settings.js";
import { TRIPLE_FORMATS } from "../../src/pipeline/options/schema.js";
import { startServer } from "../../test/support/server.js";
import { against, BIN, compare, program, type Run, tripla } from "../measure.js";
import * as samples from "../samples.js";
import { settings } from "../settings.js";
import { atMost, type Row } from "../table.js";

/** One kind of work. Its options are named as in the library and the HTTP API. */
interface Work {
  readonly command: "extract" | "score" | "parse" | "entities" | "chunks" | "graph";
  readonly options: Readonly<Record<string, string | true>>;
  readonly inputs: readonly samples.Sample[];
}

/** For each interface that offers the work, the seconds at each size. */
type Times = Record<string, number[]>;

const DIALECTS = {
  ud1: "formats/ud1-pt-bosque.conllu",
  dptoie: "formats/dptoie-pt-ceten.conll",
  spacy: "triples/carb/spacy-clearnlp.conllu",
  floresta: "formats/conllx-derived.dev.conll",
  linguakit: "formats/linguakit-pt.conll",
};
const TRIPLE_MEASURES = "exact partial exact-joined carb carb-folded iberlef-exact iberlef-partial".split(" ");
/** A start is so short that one run of it is mostly noise. */
const START_ROUNDS = 10;

function allWork(): Work[] {
  const [parses, text, triples, harem] = [samples.treebanks(), samples.rawText(), samples.triples(), samples.harem()];
  const news = { en: samples.news("en"), es: samples.news("es"), gl: samples.news("gl") };
  const labelled = samples.selfScored("chunks/npl-derived.dev.conllu");
  const work = (command: Work["command"], inputs: Work["inputs"], options = {}): Work => ({ command, inputs, options });
  const jsonl = (options: object, inputs = parses): Work => work("extract", inputs, { format: "jsonl", ...options });
  return [
    ...TRIPLE_FORMATS.map((format) => work("extract", parses, { format })),
    ...PROFILE_NAMES.filter((name) => name !== "standard").map((profile) => jsonl({ profile })),
    ...Object.entries(DIALECTS).map(([scheme, file]) => jsonl({ scheme }, samples.dialect(file))),
    jsonl({ lemmas: true }),
    jsonl({ core: true }),
    jsonl({ text: true }, text),
    jsonl({ text: true, entities: true }, text),
    jsonl({ text: true, resolve: true }, text),
    jsonl({ resolve: true }),
    ...(["md", "html", "jsonl", "csv"] as const).map((ending) =>
      jsonl({ from: TEXT_ENDINGS[ending] }, samples.documents(ending)),
    ),
    ...Object.entries(news).map(([lang, inputs]) => jsonl({ from: "jsonl", resolve: true, lang }, inputs)),
    ...["json", "graphml", "ttl"].map((format) => work("graph", samples.documents("jsonl"), { from: "jsonl", format })),
    ...TRIPLE_MEASURES.map((measure) => work("score", triples, { measure })),
    work("score", samples.facts(), { measure: "benchie" }),
    work("score", harem, { task: "entities" }),
    work("score", harem, { task: "relations" }),
    work("score", samples.selfScored("entities/lener-br/dev.conll"), { task: "entities", measure: "span" }),
    work("score", labelled, { task: "chunks" }),
    work("score", labelled, { task: "parse" }),
    work("parse", text),
    work("entities", text),
    work("entities", text, { engine: "rules" }),
    work("entities", news.en, { from: "jsonl", lang: "en" }),
    work("chunks", parses),
    work("chunks", parses, { engine: "tbl" }),
  ];
}

const argumentsOf = ({ command, options }: Work): string[] => [
  command,
  ...Object.entries(options).flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, value])),
];
const titleOf = (work: Work): string => `\`${argumentsOf(work).join(" ")}\``;

/** The library and the HTTP API give objects where the command gives JSON lines. */
function callOptions({ options: { format, measure, ...options } }: Work): Record<string, unknown> {
  return {
    ...options,
    format: format === "jsonl" || format === "json" ? undefined : format,
    measures: measure && [measure],
  };
}

function processes(work: Work, { path, gold }: samples.Sample): Record<string, Run> {
  const args = [...argumentsOf(work), ...(gold ? ["--gold", gold] : ["--workers", "1", "--max-skipped", "1000"])];
  const options = callOptions(work);
  const library = program("library", work.command, JSON.stringify(options), path, ...(gold ? [gold] : []));
  return {
    command: tripla(...args, path),
    pipe: { ...tripla(...args), piped: path },
    ...(options.format === undefined && { library }),
  };
}

/** By the wall clock, on a server that is running and has done this work before. */
async function requestSeconds(url: string, work: Work, { path, gold }: samples.Sample): Promise<number> {
  const [input, goldText] = [path, gold].map((file) => file && readFileSync(file, "utf8"));
  const body = Buffer.from(JSON.stringify({ ...callOptions(work), input, gold: goldText }));
  const times: number[] = [];
  for (let round = 0; round <= settings.rounds; round++) {
    const start = performance.now();
    const response = await fetch(`${url}api/${work.command}`, { method: "POST", body });
    if (!response.ok) throw new Error(`${titleOf(work)} over HTTP: ${await response.text()}`);
    await response.body?.pipeTo(new WritableStream());
    times.push((performance.now() - start) / 1000);
  }
  return Math.min(...times);
}

async function timesOf(url: string, work: Work): Promise<Times> {
  const times: Times = {};
  for (const sample of work.inputs) {
    const costs = {
      ...(await compare(processes(work, sample))),
      HTTP: { seconds: await requestSeconds(url, work, sample) },
    };
    for (const [name, { seconds }] of Object.entries(costs)) times[name] = [...(times[name] ?? []), seconds];
  }
  return times;
}

async function start(): Promise<Row> {
  const runs = { node: { args: ["--eval", ""] }, two: tripla("extract", samples.twoSentences()) };
  const { node, two } = await compare(runs, START_ROUNDS * settings.rounds);
  return atMost(
    "Two sentences through `extract`, to Node's own start",
    two.seconds / node.seconds,
    3,
    against(two, node),
  );
}

const worst = (measure: string, ratios: readonly (readonly [number, string])[], target: number): Row => {
  const [ratio, where] = ratios.reduce((a, b) => (b[0] > a[0] ? b : a));
  return atMost(measure, ratio, target, where);
};

function targets(results: ReadonlyMap<Work, Times>): Row[] {
  const library = [...results].flatMap(([work, { library = [], command }]) =>
    library.map((seconds, size) => [seconds / command[size], `${titleOf(work)}, size ${size + 1}`] as const),
  );
  const growth = (name: string): Row => {
    const ratios = [...results].flatMap(([work, { [name]: times }]) => {
      const [, usual, large] = work.inputs.map(({ path }) => statSync(path).size);
      return times ? [[times[2] / times[1] / (large / usual), titleOf(work)] as const] : [];
    });
    return worst(`Growth of the time to growth of the input, at worst: ${name}`, ratios, 1);
  };
  return [
    worst("The library to the command, at worst", library, 2),
    ...["command", "pipe", "library", "HTTP"].map(growth),
  ];
}

/** Every command through every interface, at three sizes. */
export default async function (): Promise<Row[]> {
  const first = await start();
  const results = new Map<Work, Times>();
  const server = await startServer(BIN, ["--workers", "1"]);
  try {
    for (const work of allWork()) results.set(work, await timesOf(server.url, work));
  } finally {
    await server.stop();
  }
  const milliseconds = (times: number[]): string => times.map((seconds) => Math.ceil(1000 * seconds)).join(", ");
  const rows = [...results].map(([work, times]) => ({
    measure: titleOf(work),
    value: `${Object.entries(times)
      .map(([name, seconds]) => `${name} ${milliseconds(seconds)}`)
      .join("; ")} ms`,
  }));
  return [first, ...targets(results), ...rows];
}
