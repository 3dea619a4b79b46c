import { type Phrase, SUPPLIED } from "./clause/phrase.js";
import { slotsOf, type Written } from "./slot.js";
import type { Fact } from "./triple/triple.js";

/** Up to this many facts are compared by size first, pair by pair, so that nearly no sentence makes a string. */
const FEW = 16;
const sizes = new Int32Array(FEW);

/** The bytes of a phrase's words. Two phrases with the same text have the same size. */
function sizeOf({ tree }: Written, phrase: Phrase): number {
  const { sentence } = tree;
  let size = 0;
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) size += tree.words.language.suppliedSizes[phrase[at + 1]];
    else for (let word = phrase[at]; word <= phrase[at + 1]; word++) size += sentence.formSize(word);
  }
  return size;
}

function mayRepeat(written: Written, facts: readonly Fact[]): boolean {
  if (facts.length > FEW) return true;
  for (let index = 0; index < facts.length; index++) {
    const { arg1, rel, arg2 } = facts[index];
    const size = (sizeOf(written, arg1) << 20) ^ (sizeOf(written, rel) << 10) ^ sizeOf(written, arg2);
    for (let other = 0; other < index; other++) if (sizes[other] === size) return true;
    sizes[index] = size;
  }
  return false;
}

/** The facts less those whose three slots read as those of an earlier one. */
export function withoutDuplicates(written: Written, facts: readonly Fact[]): readonly Fact[] {
  if (facts.length < 2 || !mayRepeat(written, facts)) return facts;
  const seen = new Set<string>();
  return facts.filter((fact) => seen.size < seen.add(slotsOf(written, fact).join("\t")).size);
}
