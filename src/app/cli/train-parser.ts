import { Command, InvalidArgumentError } from "commander";
import { encodingOption, refuseWithout, wholeNumber } from "./options.js";

function fraction(value: string): number {
  if (Number(value) > 0 && Number(value) <= 1) return Number(value);
  throw new InvalidArgumentError("A number here is above 0 and up to 1.");
}

const shares = (value: string): number[] => value.split(",").map(fraction);

export function trainParserCommand(): Command {
  return new Command("parser")
    .description("train a tagger, lemmatiser, parser and finder of names on UD treebanks")
    .argument("<treebank...>", "CoNLL-U or .gz files; the model imitates the first, and the others help it learn")
    .requiredOption("-o, --output <file>", "where to write the model")
    .option("-l, --lang <code>", "the treebank's language, whose token rules are used (default: found from its words)")
    .option("--dev <file>", "a treebank to report accuracy on after each epoch")
    .option("--vectors <file>", "pretrained word vectors in word2vec text format, frequent words first")
    .option("--nearest <file>", "lines of two words and a tab: the first borrows the vector of the second")
    .option("--base <file>", "a parser model to start from, of this language or a related one")
    .option(
      "--shares <list>",
      "the share of each further treebank that an epoch takes, as in 1,0.2 (default: 0.5)",
      shares,
    )
    .option("--rate <n>", "the highest learning rate (default: 0.005, or 0.004 with --base)", fraction)
    .option("--epochs <n>", "passes over the first treebank", wholeNumber(1, 1000), 30)
    .option("--seed <n>", "the same seed and data give the same model", wholeNumber(0, 2 ** 31), 1)
    .option("--resume", "go on from OUTPUT.checkpoint, which is written after each epoch")
    .addOption(encodingOption())
    .option("-q, --quiet", "print only errors")
    .addHelpText(
      "after",
      `
Examples:
  tripla train parser ca_ancora-ud-train.conllu --dev ca_ancora-ud-dev.conllu --lang ca --output ca.safetensors
  tripla extract --model ca.safetensors noticies.txt`,
    )
    .action(async (treebanks, options, command: Command) => {
      if (!options.vectors) refuseWithout(command, "--vectors", "--nearest");
      if (options.shares && options.shares.length !== treebanks.length - 1) {
        command.error(
          `error: --shares needs one number for each treebank after the first, which is ${treebanks.length - 1}.`,
        );
      }
      await (await import("../train/train-parser.js")).trainParser(treebanks, options);
    });
}
