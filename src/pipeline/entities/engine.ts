import { InputError } from "../../base/problem.js";
import { readGazetteer } from "../../entities/gazetteer/file.js";
import { OwnNames } from "../../entities/gazetteer/own-names.js";
import { Tagger } from "../../entities/neural/tagger.js";
import { Recogniser } from "../../entities/recogniser.js";
import type { ParserFor } from "../../entities/token-tree.js";
import { type ModelStore, modelsOf } from "../models.js";
import type { Options } from "../options/schema.js";
import { hasModel, modelsIn } from "../setup.js";
import { Parsers } from "../text.js";

/** Finds entities with the shipped models, or the user's in their place. The tagger is read when Portuguese is first met. */
export function openRecogniser(options: Pick<Options<"entities">, "engine">, store: ModelStore): Recogniser {
  const models = modelsIn(options);
  const [own, names] = [modelsOf(models, "entities").at(-1), modelsOf(models, "names").flat()];
  if (options.engine === "rules" && own !== undefined) {
    throw new InputError("The rules engine takes no model. Leave out one of the two options.");
  }
  const shipped = <Made>(name: string, make: (bytes: Uint8Array, file: string) => Made): Made =>
    store.once(name, () => {
      const { bytes, file } = store.read(name);
      return make(bytes, file);
    });
  return new Recogniser({
    gazetteer: modelsOf(models, "gazetteer").at(-1) ?? shipped("entities-gazetteer", readGazetteer),
    get tagger() {
      if (options.engine === "rules") return undefined;
      return own ?? shipped("entities-pt", (bytes, file) => new Tagger(bytes, file));
    },
    isOwnTagger: own !== undefined,
    ownNames: names.length === 0 ? undefined : new OwnNames(names),
  });
}

/**
 * The parser that serves entities in each language. Portuguese can do without one, as in a browser that was given none.
 * Another language needs one that knows names, so the shipped one stands in for a user's that does not.
 */
export function entityParsers(options: object, store: ModelStore, recogniser: Recogniser): ParserFor {
  const parsers = new Parsers(options, store);
  const shipped = new Parsers({}, store);
  return (language) => {
    if (recogniser.reads(language)) {
      const isAtHand = store.hasFiles || hasModel(options, "parser") || recogniser.needsTags;
      return isAtHand ? parsers.of(language) : undefined;
    }
    const parser = parsers.of(language);
    if (parser.knowsNames) return parser;
    if (shipped.languages.includes(language)) return shipped.of(language);
    throw new InputError(
      `The parser for "${language}" knows no names. Train a tagger with tripla train entities, and name it with --entity-model.`,
    );
  };
}
