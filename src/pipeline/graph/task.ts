import type { Counts } from "../../base/counts.js";
import type { Remark } from "../../base/problem.js";
import { plural } from "../../base/wording.js";
import { Aliases } from "../../graph/aliases.js";
import { DocumentEdges } from "../../graph/edges/document.js";
import type { Resolved } from "../../graph/edges/sentence.js";
import type { FoundEdge } from "../../graph/graph.js";
import type { Analysis } from "../../syntax/parsed.js";
import { remarksOnLanguage } from "../extract/remarks.js";
import { assembleExtraction } from "../extract/stages.js";
import { Tally } from "../extract/tally.js";
import type { Loading } from "../modules.js";
import type { Options } from "../options/schema.js";
import type { Setup } from "../setup.js";
import type { Task } from "../task.js";
import { treeTask } from "../tree-task.js";
import { gathering } from "./formats.js";
import { withStoredGraphs } from "./inputs.js";

function aliasesIn({ aliases }: Options<"graph">): Aliases | undefined {
  if (aliases === undefined) return undefined;
  return typeof aliases === "string" ? new Aliases(aliases) : new Aliases(String(aliases.text), aliases.file);
}

function remarksOnOmissions({ withheld = 0, "edges.unclear": unclear = 0 }: Counts): Remark[] {
  const doubtful = `${plural(withheld, "doubtful fact")} (--min-confidence 0 keeps them)`;
  const message = `Left out ${doubtful} and ${plural(unclear, "edge")} that need their document (--unclear keeps them).`;
  return withheld + unclear === 0 ? [] : [{ message, warning: false }];
}

/** Parses, text and stored graphs to one graph. Its records are the edges that it finds. */
export function* graphTask(setup: Setup<"graph">): Loading<Task> {
  const { options, store } = setup;
  const { lang, lines, model, rules, minConfidence, status = [] } = options;
  const extraction = yield* assembleExtraction({
    options: {
      lang,
      lines,
      model,
      rules,
      minConfidence,
      resolve: true,
      intransitives: true,
    },
    store,
  });
  const { settings } = extraction;
  const { lexicon, language } = settings;
  const aliases = aliasesIn(options);
  const edges = new DocumentEdges(["asserted", ...status], options.unclear === true);
  let tally = new Tally();

  const recordsOf = (found: readonly FoundEdge[]): FoundEdge[] =>
    found
      .filter(({ confidence }) => confidence >= (minConfidence ?? 0))
      .flatMap((edge) => aliases?.apply(edge) ?? edge);

  const result = yield* gathering(options);
  const task = yield* treeTask(setup, {
    ...result,
    lexicon,
    language,
    splitsTokens: true,
    keepsQuotations: true,
    needsDoubts: settings.textWeights !== undefined,
    needsNames: true,
    document(document, results) {
      const resolved = extraction.document(document, results.problems) as Analysis<Resolved>;
      for (const sentence of resolved.sentences) tally.add(sentence);
      const found = edges.add(resolved, results.problems);
      for (const edge of recordsOf(found.edges)) results.records.push(edge);
      results.count({ "edges.found": found.edges.length, "edges.unclear": found.unclear });
    },
    finish(results) {
      results.count(tally.counts([...lexicon.languages, lexicon.unknown]));
      tally = new Tally();
    },
    remarks: (counts) => [...remarksOnLanguage(counts, settings), ...remarksOnOmissions(counts)],
  });
  return { ...task, ...result, documents: task.documents && withStoredGraphs(task.documents, recordsOf) };
}
