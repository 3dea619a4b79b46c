import { READERS, TEXT_FORMATS } from "../../input/formats.js";
import * as readers from "../../input/readers.js";
import * as cores from "../../openie/cores.js";
import { loadEntities, loadGraph, loadParse, loadPhrases } from "../assemble.js";
import * as entityStage from "../entities/stage.js";
import * as entities from "../entities/task.js";
import { loadCores } from "../extract/formats.js";
import * as resolution from "../extract/resolution.js";
import { loadEntityStage, loadResolution } from "../extract/stages.js";
import * as graph from "../graph/task.js";
import { type Import, type Loading, withModules } from "../modules.js";
import * as parse from "../parse/task.js";
import * as phrases from "../phrases/task.js";
import * as text from "../text.js";
import { loadText } from "../tree-task.js";

/** All that the library's functions may ask for. They give objects, so they need no writer. */
const AT_HAND = new Map<Import, unknown>([
  [loadText, text],
  [text.loadReaders, readers],
  [loadParse, parse],
  [loadGraph, graph],
  [loadPhrases, phrases],
  [loadCores, cores],
  [loadEntities, entities],
  [loadEntityStage, entityStage],
  [loadResolution, resolution],
  ...TEXT_FORMATS.map((format) => [READERS[format], readers.LOADED_READERS[format]] as const),
]);

export const atOnce = <Result>(work: Loading<Result>): Result => withModules(AT_HAND, work);
