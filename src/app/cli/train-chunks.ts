import { Command, Option } from "commander";
import { ENGINE_NAMES, FEATURE_SETS, MAX_TREES, TRAINING_DEFAULTS } from "../../phrases/options.js";
import { encodingOption, refuseWithout, wholeNumber, withMessageOptions } from "./options.js";

export function trainChunksCommand(): Command {
  const { engine, features, minGain, rounds, forest, seed } = TRAINING_DEFAULTS;
  const command = new Command("chunks")
    .description("learn noun phrases from parses that have NPL=B, I or O in MISC")
    .argument("<input...>", "CoNLL-U or .gz files, or - for standard input")
    .option("-o, --output <file>", "where to write the model (default: standard output)")
    .addOption(new Option("-e, --engine <name>", "boosted trees, or rules").choices(ENGINE_NAMES).default(engine))
    .addOption(
      new Option("--features <set>", "the whole tree, parts of speech alone, or relations alone")
        .choices(FEATURE_SETS)
        .default(features),
    )
    .option("--min-gain <n>", "tbl: how many more words a rule must mend than spoil", wholeNumber(1), minGain)
    .option("--rounds <n>", "trees: the rounds of boosting", wholeNumber(1, MAX_TREES), rounds)
    .option("--forest <n>", "trees: grow this many in each round, on random samples", wholeNumber(1, MAX_TREES), forest)
    .option("--seed <n>", "the same seed and data give the same forest", wholeNumber(0, 2 ** 31), seed)
    .option("--credit <text>", "the data's origin and licence, to keep in the model")
    .addOption(encodingOption());
  return withMessageOptions(command)
    .addHelpText(
      "after",
      `
Examples:
  tripla train chunks labelled.conllu --output my-trees.json
  tripla train chunks labelled.conllu --engine tbl --output my-rules.yaml
  tripla chunks news.conllu --chunk-model my-rules.yaml`,
    )
    .action(async (inputs, options) => {
      if (options.engine === "tbl") refuseWithout(command, "--engine trees", "--rounds", "--forest", "--seed");
      else refuseWithout(command, "--engine tbl", "--min-gain");
      process.exitCode = await (await import("../train/train-chunks.js")).trainChunkModel(inputs, options);
    });
}
