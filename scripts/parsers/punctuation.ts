import type { Row, Sentence } from "./rows.js";

const PAIRS: Record<string, string> = { "(": ")", "[": "]", "«": "»", '"': '"', "“": "”", "¿": "?", "¡": "!" };

const isMark = (word: Row): boolean => word.upos === "PUNCT";
const isUnder = (word: Row | undefined, top: Row): boolean =>
  word !== undefined && (word === top || isUnder(word.head, top));

/**
 * Attaches punctuation as UD's guidelines ask: a pair to the head of what it encloses, and any other mark to the lower
 * of the two phrases beside it. A mark keeps its head if that lies on the edge of this phrase.
 */
export function attachPunctuation(words: Sentence): void {
  const paired = new Map<Row, "opens" | "closes">();
  for (const [start, opening] of words.entries()) {
    if (!isMark(opening) || paired.has(opening) || !Object.hasOwn(PAIRS, opening.form)) continue;
    const end = words.findIndex((word, i) => i > start && word.form === PAIRS[opening.form] && !paired.has(word));
    const inside = words.slice(start + 1, Math.max(end, 0)).filter((word) => !isMark(word));
    const tops = inside.filter(({ head }) => !head || !inside.includes(head));
    if (tops.length === 0) continue;
    [opening.head, words[end].head] = [tops[0], tops[tops.length - 1]];
    paired.set(opening, "opens").set(words[end], "closes");
  }
  /** The words that end (`step` -1) or start (`step` 1) a phrase at the mark, from the lowest up. */
  const edge = (place: number, step: number): Row[] => {
    let at = place + step;
    for (; words[at] && isMark(words[at]); at += step)
      if (paired.get(words[at]) === (step < 0 ? "opens" : "closes")) return [];
    const isBeyond = (word: Row) => (words.indexOf(word) - place) * step < 0;
    const path: Row[] = [];
    for (let word: Row | undefined = words[at]; word && !isBeyond(word); word = word.head) {
      path.push(word);
      const top = word;
      if (words.some((other) => !isMark(other) && isBeyond(other) && isUnder(other, top))) break;
    }
    return path;
  };
  for (const [place, mark] of words.entries()) {
    if (!isMark(mark) || paired.has(mark) || !mark.head) continue;
    const [left, right] = [edge(place, -1), mark.form === "." ? [] : edge(place, 1)];
    const [leftTop, rightTop] = [left.at(-1), right.at(-1)];
    const path = !leftTop
      ? right
      : !rightTop || isUnder(leftTop, rightTop)
        ? left
        : isUnder(rightTop, leftTop)
          ? right
          : [...right, ...left];
    if (!path.includes(mark.head)) mark.head = path.at(-1) ?? mark.head;
  }
}
