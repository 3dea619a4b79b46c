import type { Counts } from "../../base/counts.js";
import { Output } from "../../base/output.js";
import type { Remark } from "../../base/problem.js";
import { InputError } from "../../base/problem.js";
import { cutAfterSentences, guessPositionAfter } from "../../input/conll/boundaries.js";
import { ABSENT } from "../../input/conll/layout.js";
import { resolveSettings } from "../../openie/settings.js";
import { writeLabelled } from "../../output/phrases/conllu.js";
import { PhraseWriter } from "../../output/phrases/jsonl.js";
import { countTerms, topTerms } from "../../output/phrases/terms.js";
import { Labeller } from "../../phrases/labeller.js";
import type { ChunkTaskOptions } from "../../phrases/options.js";
import { remarksOnScheme } from "../../syntax/tree/remarks.js";
import { type Dialect, TreeReader } from "../../syntax/tree/tree-reader.js";
import type { Task } from "../task.js";

const LINE_FEED = 0x0a;

function remarksOn({ sentences = 0, phrases = 0 }: Counts): Remark[] {
  if (sentences === 0 || phrases > 0) return [];
  return [{ message: "No noun phrases. They need words that are tagged as nouns or names.", warning: true }];
}

/** `--top` writes nothing until all is counted: then a table or, on request, JSON lines. */
function ranking(top: number, asJson: boolean): Pick<Task, "header" | "extension" | "footer"> {
  return {
    header: asJson ? "" : "count\tterm\n",
    extension: asJson ? "jsonl" : "tsv",
    footer: (counts) =>
      topTerms(counts, top)
        .map((row) => `${asJson ? JSON.stringify(row) : `${row.count}\t${row.term}`}\n`)
        .join(""),
  };
}

/** Noun phrases from bytes to bytes. The command, its workers and the library all run this. */
export function chunkTask(options: ChunkTaskOptions): Task<Dialect> {
  const { lang, scheme, model, top, format = "jsonl" } = options;
  const { lexicon, language } = resolveSettings({ lang });
  // The shipped models know contractions as two words. One of a user's knows them as the user's files have them.
  const trees = new TreeReader(lexicon, language, { scheme, splitsTokens: model === undefined });
  const { tree, reader } = trees;
  const { sentence } = tree;
  const labeller = new Labeller(options);
  const out = new Output();

  return {
    ...(top === undefined ? { header: "", extension: format } : ranking(top, options.format === "jsonl")),
    cut: cutAfterSentences,
    guessNext: guessPositionAfter,
    remarks: (counts, dialect) => [...remarksOnScheme(counts, dialect), ...remarksOn(counts)],
    settle(first) {
      const dialect = trees.settle(first);
      if (format === "conllu" && dialect.layout.misc === ABSENT) {
        throw new InputError("This file has no MISC column to hold the labels. Use --format jsonl.");
      }
      return dialect;
    },
    run(chunk, dialect) {
      const terms: Counts = {};
      const writer = new PhraseWriter(out, trees, chunk.file);
      let sentences = 0;
      let phrases = 0;
      let copied = 0;
      let usedPosition = false;
      out.take();
      trees.open(chunk, dialect);
      while (trees.next()) {
        labeller.read(tree);
        sentences++;
        phrases += labeller.count;
        if (format === "conllu") copied = writeLabelled(out, sentence, labeller.labels, copied);
        if (format === "conllu" || labeller.count === 0) continue;
        trees.surface.update();
        if (top !== undefined) countTerms(terms, trees, labeller);
        else {
          writer.write(labeller);
          usedPosition ||= sentence.idComment.start === sentence.idComment.end || !reader.knowsDocument;
        }
      }
      if (format === "conllu" && chunk.bytes.length > 0) {
        out.copy(sentence.table.view, copied, chunk.bytes.length);
        if (chunk.bytes.at(-1) !== LINE_FEED) out.byte(LINE_FEED);
      }
      const counts = Object.assign(terms, { sentences, phrases }, trees.schemes.takeCounts());
      const { problems, lineFeeds } = reader;
      return { output: out.take(), problems, lines: lineFeeds, counts, next: reader.position(), usedPosition };
    },
  };
}
