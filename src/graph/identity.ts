// Which mentions are one node. Two things made one is worse than one thing left as two.

import { hashOf } from "../base/hash.js";
import type { Entity } from "../discourse/references/mention.js";
import { coreOf, isCountry } from "../entities/identity/spelling.js";
import type { FoundNode, NodeType } from "./graph.js";

/** A longer name is cut short in an id, where a digest then stands for the rest. */
const LONGEST_SLUG = 60;

/** 14 letters and digits that stand for a text. */
export function digestOf(text: string): string {
  const first = hashOf(text);
  return [first, hashOf(text, ~first)].map((half) => half.toString(36).padStart(7, "0")).join("");
}

/** The words of a text in lower case, with hyphens between. "C++" is not "C", and "1,5" is not "15". */
function slugOf(text: string): string {
  const words = text.toLowerCase().match(/(?:[\p{L}\p{M}\p{N}+#%$€£]|(?<=\d)[.,](?=\d))+/gu);
  const slug = words?.join("-") ?? digestOf(text);
  const characters = [...slug];
  return characters.length > LONGEST_SLUG ? `${characters.slice(0, LONGEST_SLUG).join("")}-${digestOf(slug)}` : slug;
}

/** Equal for two spellings of a name that differ only in case, accents and punctuation. */
export const nameKey = (name: string): string =>
  slugOf(name.normalize("NFD").replace(/[\u0300-\u036f]|(?<=\p{L})\./gu, ""));

/** A node that is the same in every document. A common word keeps its accents, since "país" is not "pais". */
export function sharedNode(type: NodeType, name: string, aliases: readonly string[] = []): FoundNode {
  return { id: `${type}/${type === "concept" ? slugOf(name.normalize()) : nameKey(name)}`, name, type, aliases };
}

/** A node of one document. `place` is the same for all its mentions, and for no other thing. */
export function localNode(type: NodeType, name: string, place: string, aliases: readonly string[] = []): FoundNode {
  return { id: `${type}/${nameKey(name)}/${digestOf(place)}`, name, type, aliases };
}

/** A time is one node wherever it has the same value. A date is named by that value, and a length of time by its words. */
export function timeNode(value: string, text: string): FoundNode {
  return { id: `time/${value}`, name: value.startsWith("P") ? text : value, type: "time", aliases: [] };
}

/** What `entityNode` needs to know of an entity. */
export type Bearer = Pick<Entity, "name" | "class" | "naming" | "aliases">;

/** The node of a thing that a document speaks of. `place` is as for `localNode`. */
export function entityNode({ name, class: found, naming, aliases }: Bearer, place: string): FoundNode {
  if (naming === "concept") return sharedNode("concept", name);
  if (naming === "particular") return localNode("unnamed", name, place);
  // A country is a place, also where it acts as a government or a team does.
  const type = found !== "person" && isCountry(coreOf(name.split(" "))) ? "place" : (found ?? "other");
  return naming === "named" ? sharedNode(type, name, aliases) : localNode(type, name, place, aliases);
}
