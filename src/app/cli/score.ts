import { Command, Option } from "commander";
import { ALT_MODES, RELATION_SETS, VARIANTS } from "../../score/choices.js";
import { DEFAULT_RESAMPLING, MAX_RESAMPLES } from "../../score/resampling.js";
import { checkTaskOptions, SCORING_TASKS } from "../../score/tasks.js";
import type { ScoreCommandOptions } from "../score/score.js";
import {
  commaList,
  encodingOption,
  fraction,
  languageOption,
  refuseWithout,
  wholeNumber,
  withMessageOptions,
} from "./options.js";

const HELP = `
Measures of --task triples (the default pair is exact and partial):
  exact            the same triple, whatever its letter case, punctuation and contractions; a number keeps its sign
  partial          the same, with up to half a point for a triple that shares words
  exact-joined     as exact, wherever the relation ends and arg2 starts
  carb             CaRB's word overlap at its best threshold, with AUC unless all confidences are equal
  carb-folded      the same, whatever the letter case, punctuation and contractions
  benchie          BenchIE's facts; added to the default pair for its gold
  iberlef-exact    the script of IberLEF 2019
  iberlef-partial  the same; it can pass 1 and rises with every triple added, so never tune with it
Of --task entities: harem and harem-identification for HAREM XML; span and accuracy for BIO files.
Of --task relations: rerelem. Of --task chunks: accuracy and span. Of --task parse: las, uas and upos.

Triples may be in a TSV or CSV file with a header (sentence or sent_id, arg1, rel, arg2), in JSON lines,
or in the layouts of CaRB, BenchIE, IberLEF, OIEC-PT, Re-OIE2016 and LinguaKit. The layout is found from the content.

Examples:
  tripla extract news.conllu | tripla score - --gold gold.tsv
  tripla score ours.jsonl theirs.tsv --gold gold.csv --measure carb-folded --html report.html
  tripla score run.tsv --gold gold.tsv --errors
  tripla score run.tsv --gold gold.tsv --measure exact --fail-under 0.4
  tripla score run.xml --gold harem.xml --task entities --scenario PESSOA:LOCAL --alt relaxed`;

const oneOf = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);

/** A spreadsheet's gold is often in Latin-1 while the run is in UTF-8, so each has its own option. */
const encodingOf = (flags: string, files: string): Option =>
  new Option(flags, `the encoding of ${files}, such as latin1 (default: utf-8, or what XML declares)`).argParser(
    (name) => encodingOption().parseArg?.(name, undefined),
  );

export function scoreCommand(): Command {
  const command = new Command("score");
  command
    .description("score triples, entities, relations, chunks or parses against gold")
    .argument(
      "[run...]",
      "a system's output, or - for standard input (the default); later runs are tested against the first",
    )
    .requiredOption("-g, --gold <file>", "the gold file")
    .addOption(oneOf("-t, --task <name>", "what is scored", Object.keys(SCORING_TASKS)).default("triples"))
    .option("-m, --measure <name>", "a measure from the list below; may be repeated", commaList)
    .optionsGroup("Results:")
    .option("--json", "print JSON in place of the table")
    .option("--errors", "also list what was missed and what is spurious, by kind, with the nearest match")
    .option("--html <file>", "also write a report with curves, tables and errors")
    .option("-o, --output <file>", "write the table or the JSON to this file")
    .option("--force", "replace a file that is not an earlier result")
    .option("--fail-under <f1>", "exit with 1 if the F1 of any measure shown is lower", fraction)
    .option(
      "--resamples <n>",
      "for the intervals and the paired test; 0 leaves them out",
      wholeNumber(0, MAX_RESAMPLES),
      DEFAULT_RESAMPLING.resamples,
    )
    .option("--seed <n>", "for the resampling", wholeNumber(0, 2 ** 32 - 1), DEFAULT_RESAMPLING.seed)
    .optionsGroup("Triples:")
    .addOption(languageOption())
    .option("--sentences <file>", "gives ids their text: parses, or one sentence a line")
    .optionsGroup("Entities and relations in HAREM XML:")
    .option("--scenario <filter>", "2 to 6, or such as 'LOCAL(FISICO{*};HUMANO{*}):PESSOA' (default: all)")
    .addOption(oneOf("--alt <mode>", "how a gold ALT counts (default: strict)", ALT_MODES))
    .addOption(oneOf("--variant <name>", "released has no penalties (default: documented)", VARIANTS))
    .addOption(oneOf("--relations <kinds>", "which count (default: all)", RELATION_SETS))
    .option("--skip-missing", "leave out the gold documents that a run lacks, as HAREM did (default: they are missed)")
    .optionsGroup("Input:")
    .addOption(encodingOf("--encoding <name>", "the gold and --sentences"))
    .addOption(encodingOf("--run-encoding <name>", "the runs"));
  return withMessageOptions(command)
    .addHelpText("after", HELP)
    .action(async (runs: string[], options: ScoreCommandOptions) => {
      checkTaskOptions(options.task, options);
      if (options.resamples === 0) refuseWithout(command, "--resamples above 0", "--seed");
      if (runs.length === 0 && process.stdin.isTTY) command.error("error: name the run to score, or pipe it in");
      const { runScore } = await import("../score/score.js");
      process.exitCode = await runScore(runs.length > 0 ? runs : ["-"], options);
    });
}
