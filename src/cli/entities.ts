import { Command, Option } from "commander";
import { ENGINES, type EntityTaskOptions, INPUT_FORMATS, OUTPUT_FORMATS } from "../entity/options.js";
import { runCommand, withRunOptions } from "./options.js";

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const engineOption = (): Option =>
  new Option("--engine <name>", "how entities are found (default: neural)").choices(ENGINES);

export const gazetteerOption = (): Option =>
  new Option("--gazetteer <file>", "your own names, one a line with a tab and a label; may be repeated").argParser(
    collect,
  );

function taskOptions(given: EntityTaskOptions): EntityTaskOptions {
  const { engine, model, gazetteer, parser, format, from, lines, relations, labels } = given;
  return { engine, model, gazetteer, parser, format, from, lines, relations, labels };
}

export function entitiesCommand(): Command {
  const command = new Command("entities")
    .description("find named entities in Portuguese text, parses, BIO files or HAREM XML")
    .addOption(engineOption())
    .addOption(new Option("-f, --format <name>", "the output format").choices(OUTPUT_FORMATS).default("jsonl"))
    .option("--relations", "link the entities of a document: identity, inclusion, location and others")
    .option("--labels", "use the labels PER, PLC, ORG, TME and VAL, and leave out other entities")
    .addOption(gazetteerOption())
    .option("--model <file>", "use a model made by tripla train entities")
    .option("--parser <file>", "where a parse is needed, use a model made by tripla train parser")
    .addOption(
      new Option("--from <format>", "the input's format (default: found from its first lines)").choices(INPUT_FORMATS),
    )
    .addOption(new Option("--lines", "the input is text with one document a line").conflicts("from"))
    .addOption(new Option("-l, --lang <code>", "the language of the input").choices(["pt"]));
  return withRunOptions(command)
    .addHelpText(
      "after",
      `
Examples:
  echo "Ana Lima nasceu em Faro em 1980." | tripla entities
  tripla entities notícias.txt --relations
  tripla entities news.conllu --labels --format conll
  tripla entities collection.xml --engine rules --format harem --output run.xml`,
    )
    .action((_inputs, options) => runCommand(command, { name: "entities", options: taskOptions(options) }));
}
