import type { WordView } from "../../../server/view/types.js";

const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

/** These match the style sheets. */
const FONTS = {
  word: "16px Charter, Georgia, serif",
  label: "10.5px system-ui, sans-serif",
};

export function widthOf(text: string, font: keyof typeof FONTS): number {
  pen.font = FONTS[font];
  return pen.measureText(text).width;
}

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly middle: number;
}

const GAP = 10;
/** What an arc needs beyond its label, for its corners. */
const ARC_ROOM = 26;

/** Sets the words in a line, with room for each one's tag, and for the label of an arc between neighbours. */
export function placeWords(words: readonly WordView[], left: number): Box[] {
  const boxes: Box[] = [];
  for (const [i, { form, tag, head, label }] of words.entries()) {
    const half = Math.max(widthOf(form, "word"), widthOf(tag, "label") - 4, 8) / 2 + 3;
    const before = boxes.at(-1);
    const between = head === i ? label : words[i - 1]?.head === i + 1 ? words[i - 1].label : undefined;
    const forArc = before && between ? before.middle + widthOf(between, "label") + ARC_ROOM : 0;
    const middle = Math.max((before ? before.right + GAP : left) + half, forArc);
    boxes.push({ left: middle - half, right: middle + half, middle });
  }
  return boxes;
}

export interface Arc {
  readonly word: number;
  readonly head: number;
  /** From 1. An arc lies above all the shorter ones that it meets. */
  readonly level: number;
}

/** Words count from 0 here. A final full stop's arc would only raise the picture, so marks have none. */
export function stackArcs(words: readonly WordView[]): Arc[] {
  const heights = new Array<number>(words.length).fill(0);
  return words
    .flatMap(({ head, tag }, word) => (head > 0 && tag !== "" ? { word, head: head - 1 } : []))
    .sort((a, b) => Math.abs(a.word - a.head) - Math.abs(b.word - b.head))
    .map(({ word, head }) => {
      const [from, to] = [Math.min(word, head), Math.max(word, head)];
      const level = 1 + Math.max(...heights.slice(from, to));
      heights.fill(level, from, to);
      return { word, head, level };
    });
}

/** Words as runs of neighbours, each its first and last word. */
export function runsOf(words: readonly number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (last?.[1] === word - 1) last[1] = word;
    else runs.push([word, word]);
  }
  return runs;
}
