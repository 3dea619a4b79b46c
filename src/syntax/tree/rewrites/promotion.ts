import { NONE, type Word, wordColumn } from "../../../input/conll/sentence.js";
import { Role } from "../../../language/categories.js";
import type { Arcs } from "../arcs.js";

/** How one kind of function word gives way to the content word below it. */
export interface Promotion {
  /** Whether a child that has the cue may take its head's place. The first that may, does. */
  readonly succeeds: (arcs: Arcs, child: Word, head: Word) => boolean;
  /** The role of the former head under its heir. */
  readonly roleUnder: (arcs: Arcs, former: Word, heir: Word) => number;
}

const successors = wordColumn();
const heirs = wordColumn();

/**
 * Makes content words the heads. The heir takes over the arc of the former head, and all its children. In a chain such
 * as "pode ter sido vendido" the last word inherits from all, in one pass, so that a long chain costs no more than its length.
 */
export function promote(arcs: Arcs, cue: number, { succeeds, roleUnder }: Promotion): void {
  const { heads, roles, cues } = arcs;
  const { length } = arcs.sentence;
  let found = false;
  for (let word = 0; word <= length; word++) successors[word] = heirs[word] = NONE;
  for (let word = 1; word <= length; word++) {
    const head = heads[word];
    if ((cues[word] & cue) === 0 || head === NONE || successors[head] !== NONE || !succeeds(arcs, word, head)) continue;
    successors[head] = word;
    found = true;
  }
  if (!found) return;

  for (let top = 1; top <= length; top++) {
    if (successors[top] === NONE || heirs[top] !== NONE || successors[heads[top]] === top) continue;
    let heir = top;
    while (successors[heir] !== NONE) heir = successors[heir];
    arcs.attach(heir, heads[top], roles[top]);
    cues[heir] = cues[top];
    for (let former = top; former !== heir; former = successors[former]) {
      heirs[former] = heir;
      arcs.attach(former, heir, roleUnder(arcs, former, heir));
      cues[former] = 0;
    }
  }
  for (let word = 1; word <= length; word++) {
    if (heirs[heads[word]] !== NONE && roles[word] !== Role.Fixed) heads[word] = heirs[heads[word]];
  }
}
