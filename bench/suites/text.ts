import { paragraphs, writtenAs } from "../documents.js";
import { against, compare, type Run, tripla } from "../measure.js";
import { settings } from "../settings.js";
import { python, spacy, WITHOUT_SPACY } from "../spacy.js";
import { atLeast, atMost, type Row } from "../table.js";
import { wordRate } from "../text.js";

const MAX_MEGABYTES = 250;

const on = (workers: number, ...args: string[]): Run =>
  tripla(...args, "--workers", String(workers), "--max-skipped", "1000");

/** From raw text to facts and to a graph, against spaCy and against each other. */
export default async function (): Promise<Row[]> {
  const prose = paragraphs(2e6);
  const words = prose.join(" ").split(" ").length;
  const [text, records] = [writtenAs("txt", prose), writtenAs("jsonl", prose)];
  const { one, two, plain, resolved, graph } = await compare({
    one: on(1, "extract", text),
    two: on(2, "extract", text),
    plain: on(1, "extract", records),
    resolved: on(1, "extract", records, "--resolve"),
    graph: on(1, "graph", records),
  });
  const rows: Row[] = [
    { measure: `\`extract\`, ${words.toLocaleString("en")} words, one thread`, value: wordRate(words, one.seconds) },
    { measure: "`extract --resolve`", value: wordRate(words, resolved.seconds) },
    { measure: "`graph`", value: wordRate(words, graph.seconds) },
    atLeast("Speed of two threads to one", one.seconds / two.seconds, 1.8, against(two, one)),
    atMost("Time of `--resolve` to plain extraction", resolved.seconds / plain.seconds, 1.5, against(resolved, plain)),
    {
      measure: "Peak memory of `extract`, one language, one thread",
      value: `${Math.round(one.peakMegabytes)} MB`,
      target: `under ${MAX_MEGABYTES} MB`,
      met: one.peakMegabytes < MAX_MEGABYTES,
    },
  ];
  if (!python) return [...rows, WITHOUT_SPACY];
  const [parsing, both] = (["parse", "both"] as const).map((task) =>
    Array.from({ length: settings.rounds }, () => spacy(task, text)).reduce((a, b) => (b.seconds < a.seconds ? b : a)),
  );
  return [
    ...rows,
    atLeast("Speed of `extract` to spaCy only parsing", parsing.seconds / one.seconds, 3, against(one, parsing)),
    atLeast("Speed of `graph` to spaCy's parser and NER", both.seconds / graph.seconds, 2, against(graph, both)),
  ];
}
