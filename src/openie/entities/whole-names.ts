import type { WordRange } from "../../syntax/parsed.js";
import { holds, type Phrase, SUPPLIED } from "../clause/phrase.js";
import type { Fact } from "../triple/triple.js";

function touches(phrase: Phrase, { first, last }: WordRange): boolean {
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] !== SUPPLIED && phrase[at] <= last && phrase[at + 1] >= first) return true;
  }
  return false;
}

/** The phrase with the runs that touch a name made into one run that holds all of it. */
function widened(phrase: Phrase, name: WordRange): Phrase {
  const runs: number[] = [];
  let place = -1;
  for (let at = 0; at < phrase.length; at += 2) {
    const run = phrase.slice(at, at + 2);
    if (!touches(run, name)) runs.push(...run);
    else if (place < 0) place = runs.push(Math.min(run[0], name.first), Math.max(run[1], name.last)) - 1;
    else runs[place] = Math.max(runs[place], run[1]);
  }
  return runs;
}

/**
 * A slot that ends within a name takes in the rest of it. A fact that rests on a cut through a name is no fact, and
 * gives nothing: (visitou o Museu, de Arte Antiga), or a clause of the title «Quando Vier a Primavera».
 */
export function withWholeNames<Found extends Fact>(fact: Found, names: readonly WordRange[]): Found | undefined {
  const slots = [fact.arg1, fact.rel, fact.arg2, ...fact.more];
  for (const name of names) {
    const touched = [...slots.keys()].filter((i) => touches(slots[i], name));
    const opened = touched.filter((i) => holds(slots[i], name.first));
    if (opened.length < touched.length) return undefined;
    for (const i of opened) slots[i] = widened(slots[i], name);
  }
  const [arg1, rel, arg2, ...more] = slots;
  return { ...fact, arg1, rel, arg2, more };
}
