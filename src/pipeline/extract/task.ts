import { Output } from "../../base/output.js";
import { cutAfterSentences, guessPositionAfter } from "../../input/conll/boundaries.js";
import { Extractor } from "../../openie/extractor.js";
import { resolveSettings, type Settings } from "../../openie/settings.js";
import { loadRules } from "../../openie/user-rules/load.js";
import type { Format, FormatOptions } from "../../output/triples/format.js";
import { checkFormatOptions, FORMATS } from "../../output/triples/formats.js";
import { remarksOnScheme } from "../../syntax/tree/remarks.js";
import type { Dialect } from "../../syntax/tree/tree-reader.js";
import type { Task } from "../task.js";
import type { ExtractOptions, ExtractTaskOptions } from "./options.js";
import { remarksOn } from "./remarks.js";
import { Tally } from "./tally.js";

/** Its rows have no place for a status, so by default they hold only what reads rightly without one. */
const AS_LINGUAKIT: ExtractOptions = { profile: "relational", status: ["asserted", "modal"] };

/** Extraction from bytes to bytes. The command, its workers and the library all run this. */
export function extractTask(settings: Settings, format: Format): Task<Dialect> {
  const extractor = new Extractor(settings);
  const { sentence, surface } = extractor;
  const { reader } = extractor.trees;
  const out = new Output();

  return {
    header: format.header,
    extension: format.extension,
    dependencies: settings.rules?.file === undefined ? [] : [settings.rules.file],
    cut: cutAfterSentences,
    guessNext: guessPositionAfter,
    settle: (first) => extractor.trees.settle(first),
    remarks: (counts, dialect) => [...remarksOnScheme(counts, dialect), ...remarksOn(counts, settings)],
    run(chunk, dialect) {
      const tally = new Tally();
      let usedPosition = false;
      out.take();
      extractor.open(chunk, dialect);
      while (extractor.next()) {
        tally.add(extractor);
        if (extractor.facts.length === 0) {
          if (!format.showsEverySentence) continue;
          surface.update();
        }
        format.write(out, extractor);
        usedPosition ||= format.showsSentenceId && sentence.idComment.start === sentence.idComment.end;
        usedPosition ||= format.showsSentenceNumber === true;
        usedPosition ||= format.showsDocumentId && !reader.knowsDocument;
      }
      const { lexicon } = settings;
      return {
        output: out.take(),
        problems: reader.problems,
        lines: reader.lineFeeds,
        counts: { ...tally.counts([...lexicon.languages, lexicon.unknown]), ...extractor.trees.schemes.takeCounts() },
        next: reader.position(),
        usedPosition,
      };
    },
  };
}

/** What `extractTask` takes, from the command's options. */
export async function prepareExtraction(
  options: ExtractTaskOptions & FormatOptions,
): Promise<{ settings: Settings; format: Format }> {
  checkFormatOptions(options);
  const format = await FORMATS[options.format ?? "tsv"](
    options.core ? (await import("../../openie/cores.js")).withCores(options) : options,
  );
  const rules = options.ruleFile ? await loadRules(options.ruleFile.text, options.ruleFile) : options.rules;
  const defaults = options.format === "linguakit" ? AS_LINGUAKIT : {};
  const { profile = defaults.profile, status = defaults.status } = options;
  return {
    settings: resolveSettings({ ...options, rules, profile, status }),
    format: options.header === false ? { ...format, header: "" } : format,
  };
}

export async function createExtractTask(options: ExtractTaskOptions): Promise<Task<Dialect>> {
  const { settings, format } = await prepareExtraction(options);
  return extractTask(settings, format);
}
