import { SCHEMES, TAGSETS } from "../../src/syntax/tree/scheme.js";

/** The head of each word of a sentence that opens with a subject, 1, and its verb, 2. `last` is the last word's id. */
const SHAPES: Record<string, (word: number, last: number) => number> = {
  "a chain to the right": (word) => word - 1,
  "a chain to the left": (word, last) => (word === last ? 2 : word + 1),
  "a list under the verb": () => 2,
  "a list under the object": (word) => (word === 3 ? 2 : 3),
};

export interface Extreme {
  readonly scheme: string;
  readonly label: string;
  readonly shape: string;
  readonly tag: string;
}

const FORMS: Record<string, string> = { Noun: "casa", Verb: "vendido", Preposition: "de", Punctuation: "(" };

/** Every shape under every label that a scheme treats in its own way, with words of a few parts of speech. */
export function extremes(tags: readonly string[] = Object.keys(FORMS)): Extreme[] {
  return Object.entries(SCHEMES).flatMap(([scheme, { labels = {}, rewrites = {} }]) => {
    const cuesOf = (label: string): string =>
      Object.values(rewrites)
        .map((cued) => cued.includes(label))
        .join();
    const kinds = new Map(
      Object.entries(labels).flatMap(([role, list]) => list.map((label) => [role + cuesOf(label), label])),
    );
    const isOwn = (label: string): boolean =>
      scheme === "ud" || cuesOf(label).includes("true") || /^conj|^cc|^CJT/.test(label);
    return [...kinds.values()]
      .filter(isOwn)
      .flatMap((label) => Object.keys(SHAPES).flatMap((shape) => tags.map((tag) => ({ scheme, label, shape, tag }))));
  });
}

export function extremeTree({ scheme, label, shape, tag }: Extreme, words: number): string {
  const { labels = {}, tagsets = ["universal"] } = SCHEMES[scheme];
  const { Subject = ["nsubj"], Object: objects = ["obj"] } = labels;
  const line = (id: number, form: string, name: string, head: number, role: string): string =>
    `${id}\t${form}\t_\t${TAGSETS[tagsets[0]].tags?.[name][0]}\t_\t_\t${head}\t${role}\t_\t_\n`;
  const lines = [line(1, "Rui", "Noun", 2, Subject[0]), line(2, "vendeu", "Verb", 0, label)];
  for (let word = 3; word <= words; word++) {
    const head = SHAPES[shape](word, words);
    const isObject = word === 3 && shape === "a list under the object";
    lines.push(isObject ? line(3, "casa", "Noun", 2, objects[0]) : line(word, FORMS[tag], tag, head, label));
  }
  return `${lines.join("")}\n`;
}
