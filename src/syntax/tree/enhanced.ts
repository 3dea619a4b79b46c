import { NONE, type Word } from "../../input/conll/sentence.js";
import type { Tree } from "./tree.js";

const BAR = 0x7c;

/** The arcs of the DEPS column that the basic tree lacks, such as the subject that two verbs share. */
export class EnhancedArcs {
  private readonly tree: Tree;
  private dependents: Map<number, Word> | null = null;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  /** The first word that has this role for `head` in the enhanced graph only. */
  dependent(head: Word, role: number): Word {
    const { sentence } = this.tree;
    if (sentence.lacks(head, sentence.layout.deps)) return NONE;
    this.dependents ??= this.read();
    return this.dependents.get(key(head, role)) ?? NONE;
  }

  private read(): Map<number, Word> {
    const { sentence, scheme } = this.tree;
    const { table, layout } = sentence;
    const dependents = new Map<number, Word>();
    for (let word = sentence.length; word > 0; word--) {
      const cell = sentence.cell(word, layout.deps);
      let at = table.start(cell);
      while (at < table.end(cell) && table.bytes[at] !== BAR) at++;
      if (at === table.end(cell)) continue;
      for (const arc of table.cellText(cell).split("|")) {
        const colon = arc.indexOf(":");
        const head = Number(arc.slice(0, colon));
        if (Number.isInteger(head) && head !== sentence.head(word)) {
          dependents.set(key(head, scheme.roleOf(arc.slice(colon + 1))), word);
        }
      }
    }
    return dependents;
  }
}

const key = (head: Word, role: number): number => head * 32 + Math.clz32(role);
