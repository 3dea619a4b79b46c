import type { Stage } from "../../discourse/statement.js";
import { annotate } from "../../openie/entities/annotator.js";
import { betweenClasses } from "../../openie/entities/classes.js";
import type { ModelStore } from "../models.js";
import type { Options } from "../options/schema.js";
import { openRecogniser } from "./engine.js";

/** Keeps names whole, and tells the entities of each argument. */
export function entityStage(options: Options<"extract">, store: ModelStore): Stage {
  const recogniser = openRecogniser(options, store);
  const keeps = betweenClasses(options.between ?? [], recogniser.categories);
  return (document) => ({ ...document, sentences: annotate(recogniser, document.sentences, keeps) });
}
