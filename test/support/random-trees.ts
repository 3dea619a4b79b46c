import fc from "fast-check";
import { CASES } from "./corpora.js";

export const [ID, FORM, LEMMA, UPOS, XPOS, FEATS, , DEPREL] = Array(10).keys();

export const isWord = (cells) => /^\d+$/.test(cells[ID]);
export const rowsOf = (conllu) => conllu.split("\n").map((line) => line.split("\t"));
export const textOfRows = (rows) => rows.map((cells) => cells.join("\t")).join("\n");

const words = CASES.flatMap(({ conllu }) => rowsOf(conllu).filter(isWord));
const anyWord = fc.nat(words.length - 1).map((i) => words[i]);
const anyOf = (column) => fc.constantFrom(...new Set(words.map((cells) => cells[column])));
const mark = fc.constantFrom(...'()«»“”",;:?—').map((form) => ["", form, form, "PUNCT", "_", "_", "", "punct"]);

/** Each word depends on one that comes earlier in a random order, so any tree can arise, projective or not. */
export const randomTree = fc
  .array(
    fc.record({
      word: fc.oneof({ arbitrary: anyWord, weight: 5 }, mark),
      upos: fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, anyOf(UPOS)),
      feats: fc.oneof({ arbitrary: fc.constant(null), weight: 4 }, anyOf(FEATS)),
      label: fc.oneof(fc.constant(null), anyOf(DEPREL), fc.constantFrom("nsubj", "obj", "obl", "conj", "xcomp")),
      rank: fc.nat(),
      head: fc.nat(),
    }),
    { minLength: 1, maxLength: 25, size: "max" },
  )
  .map((nodes) => {
    const order = nodes.toSorted((a, b) => a.rank - b.rank);
    const rows = nodes.map((node, i) => {
      const { word, upos, feats } = node;
      const place = order.indexOf(node);
      const head = place === 0 ? 0 : nodes.indexOf(order[node.head % place]) + 1;
      const label = head === 0 ? "root" : (node.label ?? word[DEPREL]).replace("root", "ccomp");
      return [i + 1, word[FORM], word[LEMMA], upos ?? word[UPOS], "_", feats ?? word[FEATS], head, label, "_", "_"];
    });
    return `# text = ${rows.map((cells) => cells[FORM]).join(" ")}\n${textOfRows(rows)}\n\n`;
  });

/** A real sentence with a few wrong labels, as a parser would give it. These reach deeper rules than random trees. */
export const mislabelledTree = fc
  .tuple(fc.nat(CASES.length - 1), fc.array(fc.tuple(fc.nat(), anyOf(DEPREL)), { maxLength: 3 }))
  .map(([index, changes]) => {
    const rows = rowsOf(CASES[index].conllu);
    const dependents = rows.filter((cells) => isWord(cells) && cells[DEPREL] !== "root");
    for (const [place, label] of changes) dependents[place % dependents.length][DEPREL] = label.replace("root", "dep");
    return textOfRows(rows);
  });
