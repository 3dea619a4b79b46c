import { type Sentence, type Word, wordColumn } from "../conll/sentence.js";

/** A sentence's arcs while its scheme reshapes them. Once they form a `Tree`, nothing changes them. */
export class Arcs {
  readonly sentence: Sentence;
  readonly heads = wordColumn();
  readonly roles = wordColumn();
  readonly tags = wordColumn();

  constructor(sentence: Sentence) {
    this.sentence = sentence;
  }

  attach(word: Word, head: Word, role: number): void {
    this.heads[word] = head;
    this.roles[word] = role;
  }
}

/** A named change of shape that brings a scheme's trees to ours, with content words as heads. It leaves no cycle. */
export type Rewrite = (arcs: Arcs) => void;
