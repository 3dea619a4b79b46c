import { fileURLToPath } from "node:url";
import { type Corpus, corpus } from "../inputs.js";
import { against, type Cost, compare, program, tripla } from "../measure.js";
import { atLeast, type Row } from "../table.js";

const MAX_MEGABYTES = 250;

const size = ({ bytes }: Corpus): string => `${Math.round(bytes / 1e6)} MB`;

function speed(measure: string, { sentences, bytes }: Corpus, { seconds }: Cost): Row {
  const rate = (Math.round(sentences / seconds / 100) * 100).toLocaleString("en");
  return { measure, value: `${rate} sentences/s, ${Math.round(bytes / seconds / 1e6)} MB/s` };
}

/** Extraction against a reader that does nothing else, and two threads against one. */
export default async function (): Promise<Row[]> {
  const medium = corpus(200);
  const { reader, tsv, jsonl } = await compare({
    reader: program("conllu-stream", medium.path),
    tsv: tripla("extract", medium.path, "--workers", "1"),
    jsonl: tripla("extract", medium.path, "--workers", "1", "--format", "jsonl"),
  });
  const large = corpus(600);
  const { one, two } = await compare({
    one: tripla("extract", large.path, "--workers", "1"),
    two: tripla("extract", large.path, "--workers", "2"),
  });
  const { node, sample } = await compare({
    node: { args: ["--eval", ""] },
    sample: tripla("extract", fileURLToPath(new URL("../../corpora/challenge.conllu", import.meta.url))),
  });

  return [
    speed(`\`conllu-stream\`, only reading ${size(medium)}`, medium, reader),
    speed(`\`tsv\`, one thread, ${size(medium)}`, medium, tsv),
    speed(`\`tsv\`, two threads, ${size(large)}`, large, two),
    atLeast("Speed of `tsv` on one thread to `conllu-stream`", reader.seconds / tsv.seconds, 4, against(tsv, reader)),
    atLeast("The same for `jsonl`", reader.seconds / jsonl.seconds, 3, against(jsonl, reader)),
    atLeast("Speed of two threads to one", one.seconds / two.seconds, 1.6, against(two, one)),
    {
      measure: `Peak memory, two threads, ${size(large)}`,
      value: `${Math.round(two.peakMegabytes)} MB`,
      target: `under ${MAX_MEGABYTES} MB`,
      met: two.peakMegabytes < MAX_MEGABYTES,
    },
    { measure: "The sample corpus, against Node's own start", value: against(sample, node) },
  ];
}
