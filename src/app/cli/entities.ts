import { Command, Option } from "commander";
import {
  ENGINES,
  type EngineOptions,
  type EntityTaskOptions,
  INPUT_FORMATS,
  OUTPUT_FORMATS,
} from "../../entities/options.js";
import { collect, runCommand, withRunOptions } from "./options.js";

const engineOption = (): Option =>
  new Option("-e, --engine <name>", "how entities are found (default: neural)").choices(ENGINES);

const gazetteerOption = (): Option =>
  new Option("--gazetteer <file>", "your own names, one a line with a tab and a label; may be repeated").argParser(
    collect,
  );

/** Adds `--entities` and its options to `extract`. */
export const withEntityOptions = (command: Command): Command =>
  command
    .optionsGroup("Named entities, in Portuguese:")
    .option("--entities", "add each argument's entities and their classes, and never cut a name in two")
    .option(
      "--between <pair>",
      "keep only triples between these classes, as in PESSOA:LOCAL,ORG or PER:*; may be repeated",
      collect,
    )
    .addOption(engineOption())
    .addOption(gazetteerOption())
    .option("--entity-model <file>", "use a model made by tripla train entities");

/** Undefined if no entities are wanted. Each of these options implies `--entities`. */
export function entityOptions(command: Command): (EngineOptions & { between?: string[] }) | undefined {
  const { entities, between, engine, gazetteer, entityModel: model } = command.opts();
  return entities || between || engine || gazetteer || model ? { between, engine, gazetteer, model } : undefined;
}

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
