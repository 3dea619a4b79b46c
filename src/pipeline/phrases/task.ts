import type { Counts } from "../../base/counts.js";
import { InputError, type Remark } from "../../base/problem.js";
import { ABSENT } from "../../input/conll/layout.js";
import { builtInLexicon } from "../../language/registry.js";
import { languageIn } from "../../openie/settings.js";
import { writeDocument } from "../../output/conllu.js";
import { labelItems, writeLabelled } from "../../output/phrases/conllu.js";
import { PhraseWriter } from "../../output/phrases/jsonl.js";
import { phraseMaker } from "../../output/phrases/objects.js";
import { addTerms, topTerms } from "../../output/phrases/terms.js";
import { Labeller } from "../../phrases/labeller.js";
import type { TreeSentence } from "../../syntax/parsed.js";
import { modelsOf } from "../models.js";
import type { Loading } from "../modules.js";
import type { Results } from "../results.js";
import { modelsIn, type Setup } from "../setup.js";
import type { Task } from "../task.js";
import { treeTask } from "../tree-task.js";

const LINE_FEED = 0x0a;

function remarksOn({ sentences = 0, phrases = 0 }: Counts): Remark[] {
  if (sentences === 0 || phrases > 0) return [];
  return [{ message: "No noun phrases. They need words that are tagged as nouns or names.", warning: true }];
}

/** `--top` writes nothing until all is counted: then a table or, on request, JSON lines. */
function ranking(top: number, asJson: boolean): Pick<Task, "header" | "extension" | "gather"> {
  return {
    header: asJson ? "" : "count\tterm\n",
    extension: asJson ? "jsonl" : "tsv",
    gather() {
      const counts = new Map<string, number>();
      return {
        add(terms) {
          for (const term of terms as string[]) counts.set(term, (counts.get(term) ?? 0) + 1);
        },
        finish: () =>
          topTerms(counts, top).map((row) => `${asJson ? JSON.stringify(row) : `${row.count}\t${row.term}`}\n`),
      };
    },
  };
}

/** Parses or text to noun phrases. */
export function* chunkTask(setup: Setup<"chunks">): Loading<Task> {
  const { options, givesObjects } = setup;
  const { lang, engine, top, format = "jsonl" } = options;
  if (top !== undefined && format === "conllu") throw new InputError("--top has no conllu format.");
  const model = modelsOf(modelsIn(options), "chunks").at(-1);
  const labeller = new Labeller({ engine, model });
  const addPhrases = phraseMaker();
  let writer: PhraseWriter | undefined;
  let counts = { sentences: 0, phrases: 0 };
  /** For `conllu` from parses: how many of the chunk's bytes have been copied. */
  let copied = 0;

  function label({ tree }: TreeSentence): void {
    labeller.read(tree);
    counts.sentences++;
    counts.phrases += labeller.count;
  }

  function write(sentence: TreeSentence, { out, records }: Results): void {
    writer ??= new PhraseWriter(out);
    if (top !== undefined) addTerms(records, sentence, labeller);
    else if (givesObjects) addPhrases(sentence, labeller, records);
    else writer.write(sentence, labeller);
  }

  return yield* treeTask(setup, {
    ...(top === undefined ? { header: "", extension: format } : ranking(top, options.format === "jsonl")),
    lexicon: builtInLexicon(),
    language: languageIn(builtInLexicon(), lang),
    // The shipped models know contractions as two words. One of a user's knows them as the user's files have them.
    splitsTokens: model === undefined,
    remarks: remarksOn,
    usesPosition: ({ idComment }, knowsDocument) =>
      format !== "conllu" && (idComment.start === idComment.end || !knowsDocument),
    accept({ layout }) {
      if (format !== "conllu" || layout.misc !== ABSENT) return;
      throw new InputError("This file has no MISC column to hold the labels. Use --format jsonl.");
    },
    sentence(sentence, results) {
      label(sentence);
      if (format === "conllu") copied = writeLabelled(results.out, sentence.tree.sentence, labeller.labels, copied);
      else if (labeller.count > 0) {
        sentence.surface.update();
        write(sentence, results);
      }
    },
    document({ sentences }, results, parsed) {
      const items = sentences.map((sentence) => {
        label(sentence);
        if (format === "conllu") return labelItems(sentence.tree.sentence, labeller.labels);
        if (labeller.count > 0) write(sentence, results);
        return [];
      });
      if (format === "conllu" && parsed) {
        results.out.text(
          writeDocument(parsed, { ...options, isJoined: setup.isJoined, itemsOf: (index) => items[index] }),
        );
      }
    },
    finish(results, chunk) {
      if (format === "conllu" && chunk?.bytes.length) {
        results.out.append(chunk.bytes.subarray(copied));
        if (chunk.bytes.at(-1) !== LINE_FEED) results.out.byte(LINE_FEED);
      }
      results.count(counts);
      counts = { sentences: 0, phrases: 0 };
      copied = 0;
    },
  });
}
