// A graph sets each edge beside those of other documents, so an edge must say who or what it is about.

import type { OpenEdge } from "./edges.js";
import { type End, isNamed, isVague } from "./ends.js";
import type { Survey } from "./survey.js";

/** A document of no more words has no context for an edge to lose. */
const NOTE_WORDS = 60;
/** In one of no more, "Rui vetou *a lei*" is clear enough, since little else can have been said of the law. */
const SHORT_WORDS = 120;
/** A phrase is a node only if it starts and ends in the right place, so it needs a surer parse than a name does. */
const PHRASE_CONFIDENCE = 0.75;

const isAnchored = (end: End): boolean => isNamed(end) || (end.kind === "unnamed" && end.holdsName);

/** Whether an edge means something without its document. "A vítima não viu o ladrão" does not. */
function isClear(edge: OpenEdge, survey: Survey): boolean {
  const { source, relation, target, qualifiers, time, confidence, isFromHeadline } = edge;
  const isShort = survey.words <= SHORT_WORDS;
  const isLost = (end: End): boolean => end.kind === "unnamed" && (isShort ? end.isVague : isVague(end));
  if (isVague(source) || isLost(target) || qualifiers.some(({ node }) => isLost(node))) return false;
  if (!isShort) {
    const isBetweenNames = isNamed(source) && (isNamed(target) || target.kind === "time");
    // A headline drops the words that tell a name from a thing, and its article says the same in full.
    if (!isBetweenNames && isFromHeadline) return false;
    if (
      confidence < PHRASE_CONFIDENCE &&
      (source.kind === "unnamed" || (target.kind === "unnamed" && !target.holdsName))
    )
      return false;
    // "Rui ficou furioso" and "Rui saiu" leave one asking when and why.
    const isBare = target.kind === "concept" ? target.isQuality : target.kind === "event" && !survey.isDeath(relation);
    if (isBare && time === null && qualifiers.length === 0) return false;
  }
  if (isAnchored(source)) return true;
  if (source.kind === "concept") return isAnchored(target) || survey.isTopic(source.name);
  // "Um sismo abalou Lisboa" tells of Lisboa; "o acidente foi em Lisboa" leaves one asking which.
  return source.kind === "unnamed" && !source.isDefinite && isAnchored(target);
}

/** An edge without the qualifiers that only its document explains. Null if it is still not clear. */
export function clarified(edge: OpenEdge, survey: Survey): OpenEdge | null {
  if (survey.words <= NOTE_WORDS) return edge;
  const qualifiers = edge.qualifiers.filter(({ node }) => !(node.kind === "unnamed" && node.isSpare && isVague(node)));
  const plain = { ...edge, qualifiers };
  return isClear(plain, survey) ? plain : null;
}
