import { NONE } from "../../input/conll/sentence.js";
import { type Clause, Link, Stance } from "../../openie/clause/clause.js";
import type { Speaker, Stated } from "../statement.js";
import { type Revise, under } from "./revise.js";
import { speakerOf } from "./speaker.js";

const CARRIED = Stance.Denied | Stance.Attributed;

/** The denied or reported clause that a piece of an overlong sentence leaves unfinished. */
function unfinishedClause({ tree, clauses }: Stated): Clause | undefined {
  const carrying = clauses.filter(
    ({ stance, link }) => stance & CARRIED && (link === Link.Complement || link === Link.Main),
  );
  let word = tree.length;
  while (word > 1 && tree.marks.kind(word) !== 0) word--;
  for (; word !== NONE; word = tree.head(word)) {
    const clause = carrying.find(({ predicate }) => predicate === word);
    if (clause !== undefined) return clause;
  }
  // The parser hangs the items of so long a list anywhere, so what the first verb governs is taken to run to the end.
  const opening = clauses.find(({ link }) => link !== Link.Verbless);
  return carrying.find((clause) => clause === opening || clause.governor === opening);
}

/** "É falso que A, que B, …": what holds at the end of the first piece holds for the others. */
export function carryOver(sentences: readonly Stated[], revise: Revise): void {
  let stance = 0;
  let speaker: Speaker | undefined;
  for (const [index, sentence] of sentences.entries()) {
    if (stance !== 0) revise(index, (fact) => under(fact, stance, speaker));
    if (!sentence.unfinished) stance = 0;
    else if (stance === 0) {
      const clause = unfinishedClause(sentence);
      const frame = { member: { index, sentence, edges: 0 }, first: 1, last: sentence.tree.length };
      stance = (clause?.stance ?? 0) & CARRIED;
      speaker = clause && speakerOf(frame, clause, clause.source);
      if (clause !== undefined)
        revise(index, (fact) => (fact.clause.predicate > clause.predicate ? under(fact, stance, speaker) : fact));
    }
  }
}
