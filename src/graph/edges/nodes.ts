import type { Entity } from "../../discourse/references/mention.js";
import type { FoundNode } from "../graph.js";
import { type Bearer, entityNode, localNode, sharedNode, timeNode } from "../identity.js";
import type { End } from "./ends.js";

/** Two texts that stand for a document and for a sentence of it, in the ids of the nodes that are only theirs. */
export interface Origin {
  readonly document: string;
  readonly sentence: string;
}

/** `bearerOf` may correct what is known of a named entity. */
export function nodeOf(end: End, origin: Origin, bearerOf = (entity: Entity): Bearer => entity): FoundNode {
  const placeOf = ({ id }: Entity): string => `${origin.document} ${id}`;
  const here = `${origin.document} at ${origin.sentence}`;
  switch (end.kind) {
    case "entity":
      return { ...entityNode(bearerOf(end.entity), placeOf(end.entity)), written: end.written };
    case "unnamed": {
      const { entity, name } = end;
      if (entity === null) return localNode("unnamed", name, here);
      return { ...localNode("unnamed", entity.name, placeOf(entity)), name };
    }
    case "concept":
      return sharedNode("concept", end.name);
    case "event":
      return localNode("event", end.name, here);
    case "time":
      return end.value === null ? localNode("time", end.name, here) : timeNode(end.value, end.name);
  }
}
