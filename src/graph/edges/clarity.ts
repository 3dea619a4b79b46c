// A graph sets each edge beside those of other documents, so an edge must say who or what it is about.

import type { GraphEdge } from "../graph.js";
import { type End, isNamed, isVague } from "./ends.js";

const isAnchored = (end: End): boolean => isNamed(end) || (end.kind === "unnamed" && end.holdsName);

/**
 * Whether an edge means something without its document. "A vítima não viu o ladrão" does not. Nor does "Rui vetou *a
 * lei*", unless it is from a document that `isShort`, and so can have said little else of the law. A concept is the subject
 * of a general truth if it `isTopic`.
 */
export function isClear(
  { source, target, qualifiers }: GraphEdge<End>,
  isShort: boolean,
  isTopic: (name: string) => boolean,
): boolean {
  const isLost = (end: End): boolean => isVague(end) && !(isShort && end.kind === "unnamed" && !end.isVague);
  if (isVague(source) || isLost(target) || qualifiers.some(({ node }) => isLost(node))) return false;
  if (isAnchored(source)) return true;
  if (source.kind === "concept") return isAnchored(target) || isTopic(source.name);
  if (source.kind !== "unnamed") return false;
  // "Um sismo abalou Lisboa" tells of Lisboa; "o acidente foi em Lisboa" leaves one asking which.
  return !source.isDefinite && isAnchored(target);
}
