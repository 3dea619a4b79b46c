import type { Word } from "../../input/conll/sentence.js";
import { Mark, type Punctuation } from "../../syntax/tree/punctuation.js";
import type { Phrase } from "./phrase.js";
import { NO_OMISSIONS, type Omission, type Rule, withOmission } from "./rule.js";

/** The most words in one argument. It bounds the work, and the depth of recursion, on a tree of any shape. */
export const MAX_ARGUMENT_WORDS = 200;

/** "chumbo *(Peru),* prata": without the parenthesis the list would lose its comma, so it stays. */
function endsItem(marks: Punctuation, last: Word, next: Word): boolean {
  return (
    marks.kind(last + 1) === Mark.OpenBracket &&
    marks.kind(next - 1) === Mark.Comma &&
    marks.partner(last + 1) === next - 2
  );
}

/** Gathers runs of words in any order into a phrase. Marks that lie between two runs join them. */
export class Runs {
  /** What was left out since `clear`. */
  omissions: readonly Omission[] = NO_OMISSIONS;

  private readonly bounds = new Int32Array(2 * MAX_ARGUMENT_WORDS);
  private size = 0;
  private words = 0;

  clear(): void {
    this.size = this.words = 0;
    this.omissions = NO_OMISSIONS;
  }

  /** Notes that a rule leaves out a subtree. False if there is no such rule. */
  omits(rule: Rule | null, word: Word): boolean {
    if (rule !== null) this.omissions = withOmission(this.omissions, rule, word);
    return rule !== null;
  }

  /** False once the limit is passed. */
  add(first: Word, last: Word): boolean {
    this.words += last - first + 1;
    if (this.words > MAX_ARGUMENT_WORDS) return false;
    const { bounds } = this;
    let at = this.size;
    for (; at > 0 && bounds[at - 2] > first; at -= 2) {
      bounds[at] = bounds[at - 2];
      bounds[at + 1] = bounds[at - 1];
    }
    bounds[at] = first;
    bounds[at + 1] = last;
    this.size += 2;
    return true;
  }

  /** Null if the limit was passed. */
  finish(marks: Punctuation): Phrase | null {
    if (this.words > MAX_ARGUMENT_WORDS) return null;
    const { bounds } = this;
    const phrase = [bounds[0], bounds[1]];
    for (let at = 2; at < this.size; at += 2) {
      if (marks.rank(bounds[at]) === marks.rank(bounds[at - 1]) + 1 || endsItem(marks, bounds[at - 1], bounds[at]))
        phrase[phrase.length - 1] = bounds[at + 1];
      else phrase.push(bounds[at], bounds[at + 1]);
    }
    return phrase;
  }
}
