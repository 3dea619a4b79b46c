import { InputError, noSuch } from "../base/problem.js";
import { readGazetteer } from "../entities/gazetteer/file.js";
import { type ListedName, readNameList } from "../entities/gazetteer/list.js";
import { OwnNames } from "../entities/gazetteer/own-names.js";
import { Tagger } from "../entities/neural/tagger.js";
import { ENGINES, type EngineOptions, type EntityOptions, type EntityTaskOptions } from "../entities/options.js";
import { Recogniser } from "../entities/recogniser.js";
import { type FoundEntity, findWith } from "../pipeline/entities/library.js";
import { createSyntax, type Syntax } from "../pipeline/entities/syntax.js";
import { type Engine, EntityTask } from "../pipeline/entities/task.js";
import type { LibraryOptions } from "../pipeline/records.js";
import { readParserModel } from "../syntax/parser/model.js";
import { readText } from "./files/source.js";
import { readModel, shipped } from "./parser-models.js";

const isModel = (path: string): boolean => /\.safetensors$/i.test(path);

/** Loads the shipped models, or the user's in their place. */
export function openEngine(
  { engine = "neural", model, gazetteer = [], parser }: EngineOptions,
  names: readonly ListedName[] = [],
): Engine {
  if (!ENGINES.includes(engine)) throw noSuch("engine", engine, ENGINES);
  if (engine === "rules" && model !== undefined)
    throw new InputError("The rules engine takes no model. Leave out one of the two options.");
  const compiled = gazetteer.findLast(isModel) ?? shipped("entities-gazetteer");
  const taggerPath = model ?? shipped("entities-pt");
  const parserPath = parser ?? shipped("parser-pt");
  let syntax: Syntax | undefined;
  return {
    recogniser: new Recogniser({
      gazetteer: readGazetteer(readModel(compiled), compiled),
      tagger: engine === "rules" ? undefined : new Tagger(readModel(taggerPath), taggerPath),
      ownNames: names.length === 0 ? undefined : new OwnNames(names),
    }),
    syntax: () => {
      syntax ??= createSyntax(readParserModel(readModel(parserPath), parserPath));
      return syntax;
    },
    files: [...gazetteer, model, parser].filter((path) => path !== undefined),
  };
}

export async function loadEngine(options: EngineOptions): Promise<Engine> {
  const paths = options.gazetteer?.filter((path) => !isModel(path)) ?? [];
  const lists = await Promise.all(paths.map(async (path) => readNameList(await readText(path), path)));
  return openEngine(options, lists.flat());
}

const engines = new Map<EngineOptions["engine"], Engine>();

/** The library loads each shipped engine once. */
export function shippedEngine(engine: EngineOptions["engine"] = "neural"): Engine {
  const opened = engines.get(engine) ?? openEngine({ engine });
  engines.set(engine, opened);
  return opened;
}

/** The entities of Portuguese text, parses, BIO or HAREM XML, by the shipped models. */
export function entities(
  input: string,
  options: EntityOptions & LibraryOptions & Pick<EngineOptions, "engine"> = {},
): FoundEntity[] {
  return findWith(shippedEngine(options.engine))(input, options);
}

export async function createEntityTask(options: EntityTaskOptions): Promise<EntityTask> {
  return new EntityTask(await loadEngine(options), options, options.format);
}
