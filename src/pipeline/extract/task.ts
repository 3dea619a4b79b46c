import type { Stated } from "../../discourse/statement.js";
import type { Format } from "../../output/triples/format.js";
import type { TreeSentence } from "../../syntax/parsed.js";
import type { Loading } from "../modules.js";
import type { Results } from "../results.js";
import type { Setup } from "../setup.js";
import type { Task } from "../task.js";
import { treeTask } from "../tree-task.js";
import { formatFor } from "./formats.js";
import { remarksOn } from "./remarks.js";
import { assembleExtraction, wantsEntities } from "./stages.js";
import { Tally } from "./tally.js";

/** Parses or text to triples. `ownFormat` takes the place of the one that the options name. */
export function* extractTask(setup: Setup<"extract">, ownFormat?: Format): Loading<Task> {
  const { options } = setup;
  const format = ownFormat ?? (yield* formatFor(setup, wantsEntities(options)));
  const extraction = yield* assembleExtraction(setup);
  const { settings } = extraction;
  const { lexicon, language } = settings;
  let tally = new Tally();

  function write(sentence: Stated, { out, records }: Results): void {
    tally.add(sentence);
    if (sentence.facts.length > 0 || format.showsEverySentence) format.write(out, sentence, records);
  }

  function alone(sentence: TreeSentence, results: Results): void {
    const stated = extraction.sentence(sentence, results.problems);
    if (stated.facts.length === 0 && format.showsEverySentence) sentence.surface.update();
    write(stated, results);
  }

  return yield* treeTask(setup, {
    header: format.header,
    extension: format.extension,
    lexicon,
    language,
    splitsTokens: true,
    keepsQuotations: true,
    needsDoubts: settings.textWeights !== undefined,
    needsNames: extraction.needsDocuments,
    losesIds: !format.showsDocumentId && format.showsSentenceId && !setup.hasIds,
    sentence: extraction.needsDocuments ? undefined : alone,
    document(document, results) {
      for (const sentence of extraction.document(document, results.problems).sentences) write(sentence, results);
    },
    usesPosition: ({ idComment }, knowsDocument) =>
      (format.showsSentenceId && idComment.start === idComment.end) ||
      format.showsSentenceNumber === true ||
      (format.showsDocumentId && !knowsDocument),
    finish(results) {
      format.finish?.(results.out);
      results.count(tally.counts([...lexicon.languages, lexicon.unknown]));
      tally = new Tally();
    },
    remarks: (counts) => remarksOn(counts, settings),
  });
}
