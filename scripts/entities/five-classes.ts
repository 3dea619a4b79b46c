// Scores `entities --labels` by exact span and class, for the table in models/entities-pt.md.
// Usage: npx tsx scripts/entities/five-classes.ts [DATA]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { shortClass } from "../../src/entities/five-classes.js";
import { readLabelled } from "../../src/entities/formats/labelled.js";
import { readLabel } from "../../src/entities/gazetteer/list.js";
import { entities } from "../../src/node/library.js";
import { scoreOf } from "../../src/score/counts.js";
import { spanCounts } from "../../src/score/span.js";

const [data = "../shared/data"] = process.argv.slice(2);
const SETS = ["uner/pt_bosque-ud-dev.iob2", "lener-br/dev.conll", "harem/mini-harem.dev.xml"];

for (const set of SETS) {
  const { documents } = readLabelled(
    readFileSync(join(data, "entities", set), set.endsWith(".xml") ? "latin1" : "utf8"),
  );
  const gold = documents.flatMap(({ tokens: { starts, ends }, mentions }, i) =>
    mentions.flatMap(({ start, end, labels: [label = ""] }) => {
      const short = shortClass(readLabel(label));
      return short === undefined ? [] : { start: starts[start], end: ends[end - 1], label: `${i} ${short}`, short };
    }),
  );
  const texts = documents.map(({ tokens }, id) => ({ id, text: tokens.text }));
  // BIO files have a sentence on each line of their text.
  const run = entities(texts, { labels: true, lang: "pt", lines: !set.endsWith(".xml"), onProblem() {} }).map(
    ({ start, end, category, doc_id }) => ({ start, end, label: `${doc_id} ${category}`, short: category }),
  );
  const classes = [...new Set(gold.map(({ short }) => short))].sort();
  const f1 = (wanted: readonly string[]): string => {
    const [expected, found] = [gold, run].map((spans) => spans.filter(({ short }) => wanted.includes(short)));
    return (100 * scoreOf(spanCounts(expected, found)).f1).toFixed(1);
  };
  console.log(set, ...classes.map((short) => `${short} ${f1([short])}`), `all ${f1(classes)}`);
}
