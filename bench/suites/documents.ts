import { readFileSync } from "node:fs";
import { TEXT_ENDINGS } from "../../src/input/formats.js";
import { LOADED_READERS } from "../../src/input/readers.js";
import { LANGUAGES } from "../../src/language/registry.js";
import { type Ending, paragraphs, WRITERS, writtenAs } from "../documents.js";
import { against, type Cost, compare, measure, type Run, tripla } from "../measure.js";
import { settings } from "../settings.js";
import { atMost, type Row } from "../table.js";
import { written } from "../text.js";

const BLOCK = 32 << 10;

const extract = (...args: string[]): Run => tripla("extract", ...args, "--workers", "1", "--max-skipped", "10000");
const memory = (a: Cost, b: Cost): string =>
  `${Math.round(a.peakMegabytes)} MB against ${Math.round(b.peakMegabytes)} MB`;

/** The reader alone, in this process: markup, cleaning, languages, sentences and tokens. */
function readingSeconds(ending: Ending, path: string): number {
  const text = readFileSync(path, "utf8");
  const start = performance.now();
  const reader = LOADED_READERS[TEXT_ENDINGS[ending]](
    { file: path, languages: LANGUAGES },
    { document() {}, problem() {} },
  );
  for (let at = 0; at < text.length; at += BLOCK) reader.push(text.slice(at, at + BLOCK));
  reader.end();
  return (performance.now() - start) / 1000;
}

async function reading(): Promise<Row[]> {
  const prose = paragraphs(1e6);
  const rows: Row[] = [];
  for (const ending of Object.keys(WRITERS) as Ending[]) {
    const path = writtenAs(ending, prose);
    const { seconds } = await measure(extract(path));
    const alone = Math.min(...Array.from({ length: settings.rounds }, () => readingSeconds(ending, path)));
    const detail = `${alone.toFixed(2)} s of ${seconds.toFixed(2)} s`;
    rows.push(atMost(`Share of reading in \`extract\`: ${ending}`, alone / seconds, 0.1, detail));
  }
  return rows;
}

async function shortRecords(): Promise<Row[]> {
  const count = 1e6 * settings.scale;
  const texts = Array.from({ length: count }, (_, i) => `A loja vendeu ${i} livros.`);
  const { many, few, one } = await compare(
    {
      many: extract(written("many.jsonl", WRITERS.jsonl(texts, 1))),
      few: extract(written("few.jsonl", WRITERS.jsonl(texts.slice(0, count / 10), 1))),
      one: extract(written("many.txt", WRITERS.txt(texts))),
    },
    1,
  );
  return [
    atMost(
      `Time of ${count.toLocaleString("en")} short records to the same text in one file`,
      many.seconds / one.seconds,
      1.3,
      against(many, one),
    ),
    atMost(
      "Their peak memory, to that of a tenth of them",
      many.peakMegabytes / few.peakMegabytes,
      1.3,
      memory(many, few),
    ),
  ];
}

async function longDocument(): Promise<Row[]> {
  const [small, large] = [2e6, 10e6].map((size) => extract(writtenAs("txt", paragraphs(size)), "--resolve"));
  const { a, b } = await compare({ a: small, b: large }, 1);
  return [
    atMost("Time of `--resolve` on one document of 10 MB, to one of 2 MB", b.seconds / a.seconds, 5.5, against(b, a)),
    atMost("Peak memory of the same", b.peakMegabytes / a.peakMegabytes, 1.3, memory(b, a)),
  ];
}

/** What each kind of document costs to read, and how time and memory grow with records and with one long document. */
export default async function (): Promise<Row[]> {
  return [...(await reading()), ...(await shortRecords()), ...(await longDocument())];
}
