import type { Counts } from "../base/counts.js";
import { InputError, type Remark } from "../base/problem.js";
import type { Chunk } from "../input/chunk.js";
import { cutAfterSentences, guessPositionAfter } from "../input/conll/boundaries.js";
import { ParseDocuments } from "../input/conll/documents.js";
import { cutterBetweenQuotations } from "../input/conll/runs.js";
import type { Sentence } from "../input/conll/sentence.js";
import type { Document } from "../input/document.js";
import type { Language, Lexicon } from "../language/lexicon.js";
import { ParsedInput } from "../syntax/from-parses.js";
import type { DocumentParse } from "../syntax/parse-documents.js";
import type { Analysis, TreeSentence } from "../syntax/parsed.js";
import { remarksOnScheme } from "../syntax/tree/remarks.js";
import { type Dialect, TreeReader } from "../syntax/tree/tree-reader.js";
import { type Loading, use } from "./modules.js";
import type { InputOptions } from "./options/schema.js";
import { Results } from "./results.js";
import type { Setup } from "./setup.js";
import { type DocumentWork, type Item, type ItemsResult, isProblem, type Pace, type Task, Totals } from "./task.js";

export const loadText = () => import("./text.js");

/** Whole documents of parses cost more than single sentences do, so threads repay their start sooner. */
const DOCUMENT_PACE: Pace = { chunkBytes: 256 << 10, poolBytes: 2 << 20 };

/** What a command does with sentences that have trees, wherever these came from. */
export interface TreeWork extends Pick<Task, "header" | "footer" | "extension" | "gather"> {
  readonly lexicon: Lexicon;
  /** Null if each sentence's language is to be found. */
  readonly language: Language | null;
  /** Whether a contraction that a parse has as one word becomes two. */
  readonly splitsTokens: boolean;
  /** Whether the sentences of a quotation must come together. */
  readonly keepsQuotations?: boolean;
  /** Whether the sentences of parses must have their names. Those of text always do. */
  readonly needsNames?: boolean;
  /** Whether the sentences of text must have the parser's doubts. */
  readonly needsDoubts?: boolean;
  /** Whether the output has no place for the ids of records. */
  readonly losesIds?: boolean;
  /**
   * Takes a parsed sentence that stands alone, in buffers that the next one uses again, and with its `surface` not yet up
   * to date. Work that lacks this gets whole documents only, and the parts of a long one in order.
   */
  sentence?(sentence: TreeSentence, results: Results): void;
  /** `parsed` is what the built-in parser made of it, if it is text. */
  document(document: Analysis<TreeSentence>, results: Results, parsed?: DocumentParse): void;
  /** Whether what was written of a sentence rests on its place in the file. */
  usesPosition?(sentence: Sentence, knowsDocument: boolean): boolean;
  /** Throws an `InputError` if parses of this dialect are of no use. */
  accept?(dialect: Dialect): void;
  /** Called at the end of each chunk, and of each batch of documents. */
  finish(results: Results, chunk?: Chunk): void;
  remarks(counts: Counts, isText: boolean): Remark[];
}

/** Brings parses and raw text alike to a piece of work on trees. */
export function* treeTask(
  setup: Omit<Setup, "options"> & { options: InputOptions },
  work: TreeWork,
): Loading<Task<Dialect>> {
  const { options, store, hasText } = setup;
  const { header, footer, extension, gather, lexicon, language, splitsTokens, keepsQuotations, losesIds } = work;
  if (hasText && options.scheme !== undefined) throw new InputError("--scheme needs parses as input, not raw text.");
  const { usesPosition = () => false } = work;
  const whole = work.sentence === undefined;
  const trees = new TreeReader(lexicon, language, { scheme: options.scheme, splitsTokens });
  const { reader, schemes } = trees;
  const parses = new ParsedInput(trees);
  const results = new Results();
  const cut = keepsQuotations ? cutterBetweenQuotations() : cutAfterSentences;

  const module = hasText || work.needsNames ? yield* use(loadText) : undefined;
  const text = module?.textWork(options, store, {
    hasText,
    whole,
    keepsQuotations,
    losesIds,
    needsDoubts: work.needsDoubts,
  });
  const fromText = module && new module.TextInput(trees);

  function runItems(items: readonly Item[], dialect: Dialect | undefined): ItemsResult {
    const totals = new Totals();
    const parsed = text?.parse(items.filter((item): item is Document => "paragraphs" in item)).reverse();
    for (const item of items) {
      if (isProblem(item)) results.problems.push(item);
      else if ("paragraphs" in item) {
        const document = parsed?.pop();
        if (document && fromText) work.document(fromText.read(document), results, document);
      } else if ("bytes" in item) {
        const { document, problems } = parses.read(item, dialect as Dialect);
        for (const problem of problems) results.problems.push(problem);
        totals.add({ counts: {}, census: schemes.takeCensus() });
        work.document(work.needsNames && text ? text.withNames(document) : document, results);
      }
      results.settle();
    }
    work.finish(results);
    return { ...results.take(), census: totals.census };
  }

  const noText = (): never => {
    throw new Error("The task was not assembled for text.");
  };
  const documents: DocumentWork<Dialect> = {
    looksBack: whole,
    formatOf: hasText && text ? text.formatOf : () => undefined,
    openText: text?.openText ?? noText,
    openObjects: text?.openObjects ?? noText,
    openParses: whole ? (file, sink) => new ParseDocuments({ file, date: options.date }, cut, sink) : undefined,
    run: runItems,
  };

  return {
    header,
    footer,
    extension,
    gather,
    pace: module?.TEXT_PACE ?? (whole ? DOCUMENT_PACE : undefined),
    documents: hasText || whole ? documents : undefined,
    cut: whole ? cutAfterSentences : cut,
    guessNext: guessPositionAfter,
    settle(first) {
      const dialect = trees.settle(first);
      work.accept?.(dialect);
      return dialect;
    },
    remarks: ({ counts, census }, dialect) => [
      ...(dialect ? remarksOnScheme(census, counts.sentences ?? 0, dialect) : []),
      ...work.remarks(counts, dialect === undefined),
    ],
    run(chunk, dialect) {
      let usedPosition = false;
      parses.visit(chunk, dialect, {
        sentence(sentence) {
          const before = results.out.length;
          work.sentence?.(sentence, results);
          if (results.out.length > before) usedPosition ||= usesPosition(reader.sentence, reader.knowsDocument);
        },
        run: keepsQuotations
          ? (run) => {
              work.document(run, results);
              for (const { tree } of run.sentences) {
                usedPosition ||= usesPosition(tree.sentence, tree.sentence.docId !== chunk.position.docId);
              }
            }
          : undefined,
      });
      work.finish(results, chunk);
      const outcome = results.take();
      return {
        ...outcome,
        problems: [...reader.problems, ...outcome.problems].sort((a, b) => a.line - b.line),
        census: schemes.takeCensus(),
        lines: reader.lineFeeds,
        next: reader.position(),
        usedPosition,
      };
    },
  };
}
