import type { Stage } from "../../discourse/statement.js";
import { EntityMaker } from "../../entities/entities.js";
import { textOf, within } from "../../entities/excerpt.js";
import { MentionFinder } from "../../entities/finder.js";
import { documentOfTrees } from "../../entities/formats/parses.js";
import { properName } from "../../entities/name-words.js";
import { syntaxOfTrees } from "../../entities/token-tree.js";
import { placeEntity, withEntities } from "../../openie/entities/annotate.js";
import { betweenClasses } from "../../openie/entities/classes.js";
import type { ModelStore } from "../models.js";
import type { Options } from "../options/schema.js";
import { hasModel } from "../setup.js";
import { entityParsers, openRecogniser } from "./engine.js";

/** Keeps names whole, and tells the entities of each argument. */
export function entityStage(options: Pick<Options<"extract">, "engine" | "between">, store: ModelStore): Stage {
  const recogniser = openRecogniser(options, store);
  const parserFor = entityParsers(options, store, recogniser);
  const keeps = betweenClasses(options.between ?? [], recogniser.categories);
  let finder = new MentionFinder(recogniser, null);
  return (document) => {
    if (document.opens) finder = new MentionFinder(recogniser, document.date);
    const { part, trees } = documentOfTrees(document, recogniser.needsTags);
    // A parser of the user's own may know no names.
    const hasNames = document.sentences[0]?.isFromText && !hasModel(options, "parser");
    const { excerpt, mentions: found } = finder.find(
      part,
      syntaxOfTrees(part, trees, hasNames ? undefined : parserFor),
    );
    const mentions = found.map(({ readings: _readings, ...mention }) => mention);
    const bearers = finder.bearersOf(excerpt, mentions);
    const maker = new EntityMaker();
    const sentences = trees.map((tree, i) => {
      const { sentence } = tree;
      if (sentence.facts.length === 0) return sentence;
      const own = within(mentions, part.sentences[i]);
      const placed = maker.entitiesOf(part, own).map(({ id: _id, ...entity }, k) => {
        const name = bearers.get(own[k])?.name ?? textOf(part, properName(excerpt.words, own[k]));
        return placeEntity(excerpt, tree, own[k], { ...entity, name });
      });
      const facts = withEntities(excerpt, tree, sentence.facts, placed);
      return { ...sentence, facts: facts.filter(({ entities }) => keeps(entities)) };
    });
    return { ...document, sentences };
  };
}
