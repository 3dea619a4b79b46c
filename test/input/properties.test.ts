import fc from "fast-check";
import { expect, test } from "vitest";
import { TEXT_FORMATS } from "../../src/input/formats.js";
import { slicer } from "../../src/input/slice.js";
import { locate } from "../../src/input/source-map.js";
import { read } from "./support.js";

const PROSE = [
  ..."O Rui saiu de casa .|The cat is on the mat .|Le chat est sur la table .|La niña compró pan".split("|"),
  ...'Sr. etc. art. 5 -250 .5 a A ex- portou segunda- feira -se 2. b) • - ( ) « » " : , ! ... [2] [ ] ² ﬁ 😀 e\u0301 \u00ad'.split(
    " ",
  ),
  ...[
    " ",
    " ",
    " ",
    " ",
    ". ",
    ". ",
    "\n",
    "\n",
    "\r\n",
    "\r",
    "\n\n",
    "\f",
    "\n\n12\n\n\f",
    "12",
    "[nota 1]",
    "<a b=c d>",
    "<br>",
    "\nTopo\n",
    "\t",
    "  ",
  ],
];
const MARKUP = {
  text: [],
  html: "<p> </p> <b> </b> <br> <nav> </nav> <sup> </sup> <code> </code> <q> <!-- --> <script> </script> &amp; &eacute &#x1F600; &nGt; & < > </x>".split(
    " ",
  ),
  markdown: [
    "**",
    "_",
    "`",
    "```\n",
    "# ",
    "> ",
    "](x)",
    "![",
    "<b>",
    "&amp;",
    "\\*",
    "|",
    "\n|-|-|\n",
    "---\n",
    "[^1]",
    "<div>\n",
  ],
  jsonl: ['{"text":"', '{"text":"O Rui saiu."}\n', '"}', '"}\n', "{", "}", "\\", '\\"', ',"id":'],
  csv: ["\n1,", ',"', '"\n', '""', ";", "\n2,O Rui saiu.\n"],
};
const OPENING = { csv: "id,text\n", jsonl: '{"text":""}\n' };

const sources = (format) =>
  fc
    .array(fc.constantFrom(...PROSE, ...MARKUP[format], ...MARKUP[format]), { maxLength: 60, size: "max" })
    .map((units) => (OPENING[format] ?? "") + units.join(""));
const options = fc.record({
  lines: fc.boolean(),
  keepsQuotations: fc.boolean(),
  lang: fc.constantFrom(undefined, undefined, "pt"),
});
const steps = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 5 });
const numRuns = Number(process.env.RUNS ?? 200);

function inPieces(source, sizes) {
  const characters = [...source];
  const pieces = [];
  while (characters.length > 0) pieces.push(characters.splice(0, sizes[pieces.length % sizes.length]).join(""));
  return pieces;
}

const essence = ({ parts, sentences, problems }) => ({
  text: parts.map(({ text }) => text).join(""),
  sentences,
  problems,
});

test.each(TEXT_FORMATS)("%s is read the same however it is split and paused", (format) => {
  fc.assert(
    fc.property(sources(format), options, steps, (source, chosen, sizes) => {
      expect(essence(read(format, inPieces(source, sizes), chosen))).toEqual(essence(read(format, source, chosen)));
    }),
    { numRuns },
  );
});

test.each(["text", "html", "markdown"])("in %s, each plain character leads to itself", (format) => {
  fc.assert(
    fc.property(sources(format), steps, (source, sizes) => {
      const slice = slicer(source);
      for (const { text, map } of read(format, inPieces(source, sizes)).parts) {
        for (const { index, 0: character } of text.matchAll(/[A-Zb-eg-hj-np-z\d]|\u0301|😀/gu)) {
          const { start, end } = locate(map, index, index + character.length);
          // An entity leads to all of itself.
          if (end - start === 1) expect(slice(start, end)).toBe(character);
          else expect(slice(start, end)).toMatch(/^&/);
        }
      }
    }),
    { numRuns },
  );
});

const PARAGRAPH =
  "A Marta fundou a 😀 empre-\nsa em Évora.[1] Disse: «Não sei. Talvez.» O Rui também não sabe nada disso. ";

test.each([
  ["paragraphs", `${PARAGRAPH}\n\n`],
  ["one paragraph", PARAGRAPH],
  ["no punctuation", "uma palavra e depois outra "],
])("a long text of %s is handed on in parts that depend on its content alone", (_, unit) => {
  const source = unit.repeat(Math.ceil(150_000 / unit.length));
  const whole = read("text", source, { keepsQuotations: true });
  expect(whole.parts.map(({ opens, closes }) => `${+opens}${+closes}`).join(" ")).toMatch(/^10 (00 )*01$/);
  for (const { text } of whole.parts) expect(text.split("«").length).toBe(text.split("»").length);
  const paused = read("text", inPieces(source, [7001, 13]), { keepsQuotations: true });
  expect(JSON.stringify(paused.sentences) === JSON.stringify(whole.sentences)).toBe(true);
  expect(read("text", inPieces(source, [7001]), { whole: true }).parts).toHaveLength(1);
});

test("a document that is wanted whole is cut at the same places however it comes", () => {
  const source = `${PARAGRAPH}\n\n`.repeat(3000);
  const lengths = (pieces) => read("text", pieces, { whole: true }).parts.map(({ text }) => text.length);
  expect(lengths(source)).toHaveLength(2);
  expect(lengths(source.match(/[\s\S]{1,9999}/gu))).toEqual(lengths(source));
});

test("slicer cuts at code points, after a byte order mark", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom("a", "😀", "é") }),
      fc.nat(9),
      fc.nat(9),
      fc.boolean(),
      (text, a, b, mark) => {
        expect(slicer(mark ? `\ufeff${text}` : text)(a, a + b)).toBe([...text].slice(a, a + b).join(""));
      },
    ),
  );
});
