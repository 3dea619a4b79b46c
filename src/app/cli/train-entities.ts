import { Command, Option } from "commander";
import { collect, encodingOption, refuseWithout, wholeNumber } from "./options.js";

const TAGGER_OPTIONS = ["--dev", "--base", "--unlabelled", "--auxiliary", "--pos", "--epochs", "--seed"];

export function trainEntitiesCommand(): Command {
  return new Command("entities")
    .description("train an entity tagger on BIO or HAREM files, or compile name lists into a gazetteer")
    .argument("[labelled...]", "BIO or HAREM XML files, with any labels")
    .requiredOption("-o, --output <file>", "where to write the model")
    .option("--dev <file>", "a labelled file to report span F1 on")
    .option("--base <file>", "the model to go on from (default: the shipped one)")
    .addOption(new Option("--vectors <file>", "start anew from word vectors in word2vec text format").conflicts("base"))
    .option("--nearest <file>", "lines of two words and a tab: the first borrows the vector of the second")
    .option("--unlabelled <file>", "plain text for Cross-View Training; may be repeated", collect)
    .option(
      "--auxiliary <file>",
      "a labelled file with other labels, which only helps to learn; may be repeated",
      collect,
    )
    .option("--pos", "take parts of speech as input; the model then runs the parser on plain text")
    .option("--parser <file>", "with --pos, a model made by tripla train parser")
    .option("--epochs <n>", "passes over the labelled files", wholeNumber(1, 1000), 12)
    .option("--seed <n>", "the same seed and data give the same model", wholeNumber(0, 2 ** 31), 1)
    .option(
      "--names <file>",
      "make a gazetteer, not a tagger, from lines of name, label, count and place; may be repeated",
      collect,
    )
    .addOption(encodingOption())
    .option("-q, --quiet", "print only errors")
    .addHelpText(
      "after",
      `
Examples:
  tripla train entities train.conll --dev dev.conll --output legal.safetensors
  tripla entities --entity-model legal.safetensors acórdão.txt
  tripla train entities --names names.tsv --vectors pt.vec.gz --output gazetteer.safetensors`,
    )
    .action(async (labelled: string[], options, command: Command) => {
      if (!options.vectors) refuseWithout(command, "--vectors", "--nearest");
      if (!options.pos) refuseWithout(command, "--pos", "--parser");
      if (labelled.length > 0 === (options.names !== undefined)) {
        command.error("error: give either labelled files, for a tagger, or '--names', for a gazetteer");
      }
      if (options.names) refuseWithout(command, "labelled files", ...TAGGER_OPTIONS);
      const { compileGazetteer, trainEntities } = await import("../train/train-entities.js");
      await (options.names ? compileGazetteer(options) : trainEntities(labelled, options));
    });
}
