import type { Rewrite } from "../arcs.js";
import { chainedConjuncts, coordinatorHeads, trailingCoordinators } from "./coordination.js";
import { partialParses, relativeWords, verbHeads } from "./fragments.js";
import { auxiliaryHeads, conjunctionHeads, copulaHeads, prepositionHeads } from "./heads.js";
import { clausalArguments, infinitiveMarkers, modifiersByTag, nominalsOfVerbs, passiveAuxiliaries } from "./roles.js";
import { properNouns } from "./tags.js";

/** The rewrites that a scheme may name. They run in this order, whatever the order in its file. */
export const REWRITES: Readonly<Record<string, Rewrite>> = {
  "proper-nouns": properNouns,
  "verb-heads": verbHeads,
  "coordinator-heads": coordinatorHeads,
  "trailing-coordinators": trailingCoordinators,
  "chained-conjuncts": chainedConjuncts,
  "infinitive-markers": infinitiveMarkers,
  "auxiliary-heads": auxiliaryHeads,
  "passive-auxiliaries": passiveAuxiliaries,
  "relative-words": relativeWords,
  "conjunction-heads": conjunctionHeads,
  "preposition-heads": prepositionHeads,
  "modifiers-by-tag": modifiersByTag,
  "nominals-of-verbs": nominalsOfVerbs,
  "clausal-arguments": clausalArguments,
  "copula-heads": copulaHeads,
  "partial-parses": partialParses,
};
