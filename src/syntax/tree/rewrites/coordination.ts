import { NONE, wordColumn } from "../../../input/conll/sentence.js";
import { Role, VERBAL } from "../../../language/categories.js";
import type { Rewrite } from "../arcs.js";
import { type Promotion, promote } from "./promotion.js";

const COORDINATOR: Promotion = {
  succeeds: (arcs, _, head) => !arcs.isA(head, VERBAL),
  roleUnder: () => Role.Coordinator,
};

/** "*café*, milho e algodão": the first conjunct takes the place of the conjunction. */
export const coordinatorHeads: Rewrite = (arcs, cue) => promote(arcs, cue, COORDINATOR);

const found = wordColumn();

/** "Rui *e* Ana": a conjunction that hangs on an earlier conjunct goes to the one that it introduces. */
export const trailingCoordinators: Rewrite = ({ sentence, heads, roles }) => {
  const nextConjuncts = found;
  for (let word = 0; word <= sentence.length; word++) nextConjuncts[word] = NONE;
  for (let word = sentence.length; word > 0; word--) {
    const head = heads[word];
    if (head === NONE || head > word) continue;
    if (roles[word] === Role.Conjunct) nextConjuncts[head] = word;
    else if (roles[word] === Role.Coordinator && nextConjuncts[head] !== NONE) heads[word] = nextConjuncts[head];
  }
};

/** "coffee, corn and *cotton*": a conjunct that hangs on the one before it goes to the first. */
export const chainedConjuncts: Rewrite = ({ sentence, heads, roles }) => {
  for (let word = 1; word <= sentence.length; word++) {
    const head = heads[word];
    if (roles[word] === Role.Conjunct && roles[head] === Role.Conjunct && head < word && heads[head] !== NONE) {
      heads[word] = heads[head];
    }
  }
};
