import type { Gazetteer } from "../gazetteer/gazetteer.js";
import { Class, hasLabel, isTime, type Mention, overlay } from "../mention.js";
import { applyRules } from "../rules/engine.js";
import type { Labelled } from "./train.js";

const isValue = (mention: Mention): boolean => hasLabel(mention, Class.Value);

/**
 * Brings a document of First HAREM near to the guidelines of the Second, where a time takes in its preposition and
 * needs no digit or capital, and a value takes in its hedge. The rules supply the times, and the edges of the values.
 */
export function toSecondHarem(document: Labelled, gazetteer: Gazetteer): Labelled {
  const { excerpt, mentions } = document;
  const ruled = applyRules(excerpt, gazetteer).mentions;
  const values = mentions.filter(isValue);
  const confirmed = ruled.filter(
    (found) => isValue(found) && values.some(({ start, end }) => start < found.end && end > found.start),
  );
  const names = mentions.filter((mention) => !isTime(mention) && !isValue(mention));
  const relabelled = [ruled.filter(isTime), confirmed, values].reduce<Mention[]>(overlay, names);
  return { ...document, mentions: relabelled };
}
