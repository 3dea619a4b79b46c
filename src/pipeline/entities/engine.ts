import { InputError } from "../../base/problem.js";
import { readGazetteer } from "../../entities/gazetteer/file.js";
import { OwnNames } from "../../entities/gazetteer/own-names.js";
import { Tagger } from "../../entities/neural/tagger.js";
import { Recogniser } from "../../entities/recogniser.js";
import { type ModelStore, modelsOf } from "../models.js";
import type { Options } from "../options/schema.js";
import { modelsIn } from "../setup.js";

/** Finds entities with the shipped models, or the user's in their place. */
export function openRecogniser(options: Pick<Options<"entities">, "engine">, store: ModelStore): Recogniser {
  const models = modelsIn(options);
  const [tagger, names] = [modelsOf(models, "entities").at(-1), modelsOf(models, "names").flat()];
  if (options.engine === "rules" && tagger !== undefined) {
    throw new InputError("The rules engine takes no model. Leave out one of the two options.");
  }
  const shipped = <Made>(name: string, make: (bytes: Uint8Array, file: string) => Made): Made =>
    store.once(name, () => {
      const { bytes, file } = store.read(name);
      return make(bytes, file);
    });
  return new Recogniser({
    gazetteer: modelsOf(models, "gazetteer").at(-1) ?? shipped("entities-gazetteer", readGazetteer),
    tagger:
      options.engine === "rules"
        ? undefined
        : (tagger ?? shipped("entities-pt", (bytes, file) => new Tagger(bytes, file))),
    ownNames: names.length === 0 ? undefined : new OwnNames(names),
  });
}
