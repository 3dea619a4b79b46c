import { Command, Option } from "commander";
import { ENGINE_NAMES, FEATURE_SETS, MAX_TREES, TRAINING_DEFAULTS } from "../chunk/options.js";
import { encodingOption, wholeNumber } from "./options.js";

const ENGINE_OF_OPTION = { "min-gain": "tbl", rounds: "trees", forest: "trees" };

export function trainChunksCommand(): Command {
  const { engine, features, minGain, rounds, forest, seed } = TRAINING_DEFAULTS;
  return new Command("chunks")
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
    .addOption(encodingOption())
    .option("--strict", "stop at the first bad or unlabelled sentence")
    .option("-q, --quiet", "print only errors and warnings")
    .addHelpText(
      "after",
      `
Examples:
  tripla train chunks labelled.conllu --output my-trees.json
  tripla train chunks labelled.conllu --engine tbl --output my-rules.yaml
  tripla chunks news.conllu --chunk-model my-rules.yaml`,
    )
    .action(async (inputs, options, command: Command) => {
      for (const option of command.options) {
        const needed = ENGINE_OF_OPTION[option.name() as keyof typeof ENGINE_OF_OPTION] ?? options.engine;
        if (needed !== options.engine && command.getOptionValueSource(option.attributeName()) === "cli") {
          command.error(`error: option '${option.long}' needs '--engine ${needed}'`);
        }
      }
      process.exitCode = await (await import("../io/train-chunks.js")).trainChunkModel(inputs, options);
    });
}
