import { Output } from "../base/output.js";
import type { Word } from "../input/conll/sentence.js";
import type { Surface } from "../input/conll/surface.js";
import { Pos } from "../language/categories.js";
import { joined } from "../syntax/tree/spelling/joined.js";
import type { Tree } from "../syntax/tree/tree.js";
import { type Phrase, SUPPLIED } from "./clause/phrase.js";
import type { Fact } from "./triple/triple.js";

const SPACE = 0x20;

/** A sentence whose phrases can be written. */
export interface Written {
  readonly tree: Tree;
  readonly surface: Surface;
}

/** A run as it was written. Where it starts or ends inside a contraction, it has its own words of it: `a`, not `à`. */
function writeRun(out: Output, { surface }: Written, from: Word, to: Word): void {
  let first = from;
  let last = to;
  for (; first <= last && surface.joinsNext(first - 1); first++) {
    surface.spelling.writeWord(out, first);
    if (first < last && surface.startOf(first + 1) !== surface.endOf(first)) out.byte(SPACE);
  }
  while (last >= first && surface.joinsNext(last)) last--;
  if (first <= last) out.copy(surface.view, surface.startOf(first), surface.endOf(last));
  for (let word = Math.max(first, last + 1); word <= to; word++) {
    if (word > first) out.byte(SPACE);
    surface.spelling.writeWord(out, word);
  }
}

/** Whether a run opens with an article, and follows a preposition that the sentence lacks or has elsewhere. */
function meetsPreposition(tree: Tree, phrase: Phrase, at: number): boolean {
  return (
    tree.isA(phrase[at], Pos.Determiner) && (phrase[at - 2] === SUPPLIED || tree.isA(phrase[at - 1], Pos.Preposition))
  );
}

export function writePhrase(out: Output, written: Written, phrase: Phrase): void {
  const { tree } = written;
  const start = out.length;
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) {
      const { language } = tree.words;
      if (at > 0 && !language.isSuffix(phrase[at + 1])) out.byte(SPACE);
      out.text(language.supplied[phrase[at + 1]]);
    } else if (at > 0 && meetsPreposition(tree, phrase, at)) {
      // "em" and "O prédio" make "no prédio".
      const before = out.takeText(start);
      writeRun(out, written, phrase[at], phrase[at + 1]);
      const after = out.takeText(start);
      out.text(
        joined(tree, before, tree.marks.rank(phrase[at]) === 1 ? after[0].toLowerCase() + after.slice(1) : after),
      );
    } else {
      if (at > 0) out.byte(SPACE);
      writeRun(out, written, phrase[at], phrase[at + 1]);
    }
  }
}

/** arg2, followed by a clausal tuple's further arguments. */
export function writeArguments(out: Output, written: Written, { arg2, more }: Fact, separator: number = SPACE): void {
  writePhrase(out, written, arg2);
  for (const phrase of more) {
    out.byte(separator);
    writePhrase(out, written, phrase);
  }
}

const scratch = new Output();

/** A phrase as a string, for writers that are not in a hurry. */
export function textOf(written: Written, phrase: Phrase): string {
  writePhrase(scratch, written, phrase);
  return scratch.takeText(0);
}

/** The three slots as strings. */
export function slotsOf(written: Written, fact: Fact): [string, string, string] {
  writeArguments(scratch, written, fact);
  const arg2 = scratch.takeText(0);
  return [textOf(written, fact.arg1), textOf(written, fact.rel), arg2];
}

/** A phrase as written, but with no capital that is only there since it opens the sentence. */
export function plainText(written: Written, phrase: Phrase): string {
  const { tree } = written;
  const text = textOf(written, phrase).normalize();
  const opensSentence = tree.marks.rank(phrase[0]) === 1 && !tree.isA(phrase[0], Pos.Name);
  return opensSentence ? text.replace(/^\p{Lu}(?!\p{Lu})/u, (capital) => capital.toLowerCase()) : text;
}
