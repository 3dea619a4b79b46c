import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decodeHTML } from "entities";
import fc from "fast-check";
import { expect, test } from "vitest";
import { extract, slicer } from "../../dist/node.js";
import { scratchFolder, tripla } from "../support/command.js";
import { describeWithData, sharedData } from "../support/shared.js";

const NAME = /(?<= )\p{Lu}\p{Ll}{3,}(?= )/gu;
const wrapped = (text, width) => text.replace(new RegExp(`(.{1,${width}}|\\S+)(?: |$)`, "gu"), "  $1\r\n");
const inMarkdown = (text) => text.replace(/[\\`*_[\]<&~]/g, "\\$&").replace(NAME, "[**$&**](https://a.pt)");
const inHtml = (text) => text.replace(/[&<é"😀]/gu, (mark) => `&#${mark.codePointAt(0)};`).replace(NAME, "<b>$&</b>");

/** The same paragraphs in each format, by the name of a file. */
const filesOf = (paragraphs, width) => ({
  "a.txt": paragraphs.join("\n\n"),
  "wrapped.txt": `\ufeff${paragraphs.map((text) => wrapped(text, width)).join("\r\n")}`,
  "a.md": paragraphs.map(inMarkdown).join("\n\n"),
  "a.html": `<nav>O Rui saiu.</nav>${paragraphs.map((text) => `<p>${wrapped(inHtml(text), width)}</p>`).join("")}`,
  "a.jsonl": paragraphs.map((text) => JSON.stringify({ text })).join("\n"),
  "a.csv": `Text;n\r\n${paragraphs.map((text) => `"${text.replaceAll('"', '""')}";0\r\n`).join("")}`,
});
const FORMATS = { txt: "text", md: "markdown", html: "html", jsonl: "jsonl", csv: "csv" };

const factOf = ({ arg1, rel, arg2, status, negated }) =>
  [arg1, rel, arg2, status, negated].join("|").replace(/\s+/g, " ");
const withoutMarkup = (written) =>
  decodeHTML(written.replace(/<\/?b>|\[\*\*|\*\*\]\(https:\/\/a\.pt\)/g, "")).replace(/\\(.)/g, "$1");

function expectSpansToLeadBack(triples, source, paragraphs) {
  const sliceOfFile = slicer(source);
  for (const { doc_id, doc_spans, spans, sentence } of triples) {
    const slice = doc_id ? slicer(paragraphs[doc_id - 1]) : sliceOfFile;
    for (const slot of ["arg1", "rel", "arg2"]) {
      const words = spans[slot].map((span) => slicer(sentence)(...span).replace(/\s+/g, " "));
      expect(doc_spans[slot].map((span) => withoutMarkup(slice(...span)).replace(/\s+/g, " "))).toEqual(words);
    }
  }
}

const SENTENCES = [
  "Marta Reis fundou a Lumarte em Évora em 1998.",
  "O café 😀 do José abriu na segunda-feira.",
  "A fundação doou computadores à escola de São Tomé.".normalize("NFD"),
  "O saldo da Lima & Filhos é -250 euros.",
  'O Sr. Lopes disse que o filme "Aurora" não ganhou o prémio.',
  "A empresa vendeu-o ao Banco Central por 3,5 milhões.",
];

test("the same text gives the same facts in every format, and each span leads back to its words", () => {
  const paragraph = fc
    .array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 4 })
    .map((some) => some.join(" "));
  fc.assert(
    fc.property(
      fc.array(paragraph, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 20, max: 80 }),
      (paragraphs, width) => {
        const [plain, ...others] = Object.entries(filesOf(paragraphs, width)).map(([name, source]) => {
          const triples = extract(source, { from: FORMATS[name.split(".")[1]] });
          expectSpansToLeadBack(triples, source, paragraphs);
          return triples.map(factOf);
        });
        expect(plain.length).toBeGreaterThan(0);
        for (const facts of others) expect(facts).toEqual(plain);
      },
    ),
    { numRuns: 15 },
  );
});

describeWithData("400 sentences of news", () => {
  test("give the same facts in every format", () => {
    const treebank = gunzipSync(readFileSync(sharedData("treebanks/pt_bosque/dev.conllu.gz"))).toString();
    const sentences = treebank.match(/(?<=^# text = )\p{Lu}.*\.$/gmu).slice(0, 400);
    const paragraphs = Array.from({ length: 100 }, (_, i) => sentences.slice(4 * i, 4 * i + 4).join(" "));
    const files = filesOf(paragraphs, 40);
    const cwd = scratchFolder();
    for (const [name, source] of Object.entries(files)) writeFileSync(join(cwd, name), source);
    const { stdout, stderr, status } = tripla(["extract", "-f", "jsonl", "-j", "1", ...Object.keys(files)], { cwd });
    expect(status, stderr).toBe(0);
    const byFile = Object.keys(files).map((name) => {
      const triples = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
        .filter(({ file }) => file === name);
      expectSpansToLeadBack(triples, files[name], paragraphs);
      return new Set(triples.map(factOf));
    });
    const [plain] = byFile;
    expect(plain.size).toBeGreaterThan(400);
    const shares = byFile.map(
      (facts) => [...plain].filter((fact) => facts.has(fact)).length / Math.max(plain.size, facts.size),
    );
    expect(Math.min(...shares)).toBeGreaterThanOrEqual(0.99);
  });
});
