import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createEntityFinder } from "../../src/index.js";
import { readBio } from "../../src/input/harem/bio.js";
import { allEntities } from "../../src/input/harem/document.js";
import { readHarem } from "../../src/input/harem/reader.js";
import { entitiesStream } from "../../src/node/library.js";
import { scratchFolder, tripla } from "../support/command.js";
import { byRules, conllu, GAZETTEER, texts, written } from "./support.js";

const run = (args, input) => tripla(["entities", "--engine", "rules", ...args], { input });

async function inPieces(text, size) {
  const found = [];
  const pieces = text.match(new RegExp(`[^]{1,${size}}`, "g"));
  for await (const entity of entitiesStream(pieces, { engine: "rules", from: "harem" })) found.push(entity);
  return found;
}

const PIECES = [
  "Ana",
  "de",
  "Universidade",
  "Évora",
  "1990",
  "em",
  "€",
  "😀",
  "«",
  "»",
  ".",
  ",",
  "|",
  "&",
  "<",
  "presidente",
  "e",
  "\n",
  "\r\n",
  "RTP",
  "3",
];
const prose = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 40 })
  .map((pieces) => `Eis ${pieces.join(" ")}`);

describe("plain text", () => {
  test("offsets count code points, and entities do not overlap", () => {
    fc.assert(
      fc.property(prose, (text) => {
        const found = byRules(text, { from: "text", lang: "pt" });
        for (const entity of found)
          expect(
            [...text]
              .slice(entity.start, entity.end)
              .join("")
              .replace(/\s*\n\s*/g, " "),
          ).toBe(entity.text);
        expect(found.every(({ start }, i) => start >= (found[i - 1]?.end ?? 0))).toBe(true);
      }),
    );
  });

  test("any text, in any format, ends without a crash", () => {
    const from = fc.constantFrom("text", "bio", undefined);
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), from, (text, from) =>
        Array.isArray(byRules(`a ${text}`, { from, lang: "pt", onProblem() {} })),
      ),
    );
  });

  test("decomposed accents give the same entities", () => {
    const text = "José Araújo vive em São Paulo há três anos.";
    expect(texts(text.normalize("NFD")).map((name) => name.normalize())).toEqual(texts(text));
  });

  test("a long file gives the same bytes on one thread and on two, with offsets in the whole file", () => {
    const file = join(scratchFolder(), "long.txt");
    const paragraph = `${"nada a dizer sobre isso, ".repeat(200)}diz Teresa Quintela.\n\n`;
    writeFileSync(file, paragraph.repeat(250));
    const [one, two] = ["1", "2"].map((workers) => run(["--workers", workers, file]).stdout);
    expect(two).toBe(one);
    expect(JSON.parse(one.trim().split("\n")[249]).end).toBe(paragraph.length * 250 - 3);
  });

  test("a name resolves across the parts of a long document", async () => {
    const filler = `${"Não há nada a dizer sobre isso. ".repeat(100)}\n\n`.repeat(100);
    const text = `Falou a escritora Teresa Salgado.\n\n${filler}Todos ouviram Salgado.\n`;
    const [first, last] = byRules(text, { relations: true });
    expect(last).toMatchObject({ category: "PESSOA", relations: [{ type: "ident", target: first.id }] });
    const documents = readHarem(await written("harem", text, { relations: true }));
    expect(documents).toMatchObject([{ text, entities: [{ id: "a_b-1" }, { relations: [{ target: "a_b-1" }] }] }]);
  });

  test("wrapped lines, Markdown, HTML and records give the same entities, each at its place in the source", () => {
    const text = "A Teresa Quintela estudou na Universidade de Évora em Maio de 1990.";
    const sources = [
      ["text", text.replace(/(Teresa|de) /g, "$1\r\n")],
      ["markdown", text.replace("Teresa Quintela", "[$&](http://example.org)")],
      ["html", `<p>${text.replace("Teresa Quintela", "<b>$&</b>")}</p>`],
    ];
    for (const [from, source] of sources) {
      const found = byRules(source, { from });
      expect(found.map((entity) => source.slice(entity.start, entity.end).replace(/\s+/g, " "))).toEqual(texts(text));
      expect(found.map((entity) => entity.text)).toEqual(texts(text));
    }
    expect(byRules(`id,text\nn1,${text}\n`, { from: "csv" })[0]).toMatchObject({ doc_id: "n1", start: 2, end: 17 });
  });
});

describe("HAREM XML", () => {
  const XML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<colHAREM><DOC DOCID="a"><P>A <EM ID="1">Universidade</EM> de Évora &amp; eu</P><P>Angola</P></DOC>
<DOC DOCID="empty"></DOC></colHAREM>`;

  test("is read in its declared encoding, and keeps its documents, paragraphs and text", () => {
    const { stdout, status } = run(["--format", "harem"], Buffer.from(XML, "latin1"));
    const kept = ({ id, text, paragraphs }) => ({ id, text, paragraphs });
    expect(status).toBe(0);
    expect(readHarem(stdout).map(kept)).toEqual(readHarem(XML).map(kept));
    expect(readHarem(stdout)[0].alternatives[0].readings.map(({ length }) => length)).toEqual([1, 2]);
  });

  test("any text comes back from it unchanged, with relations that point at its entities", async () => {
    await fc.assert(
      fc.asyncProperty(prose, async (text) => {
        const [document] = readHarem(await written("harem", text, { relations: true, lang: "pt" }));
        const ids = allEntities(document).map(({ id }) => id);
        expect(document.text).toBe(text);
        expect(new Set(ids).size).toBe(ids.length);
        for (const { target } of allEntities(document).flatMap(({ relations }) => relations))
          expect(ids).toContain(target);
      }),
    );
  });

  test("an external entity is never opened, and costs only its document", () => {
    const file = join(scratchFolder(), "outside.txt");
    writeFileSync(file, "Moçambique");
    const xml = `<?xml version="1.0"?>\n<!DOCTYPE colHAREM [<!ENTITY x SYSTEM "${file}">]>\n<colHAREM>\n<DOC DOCID="a">&x;</DOC>\n<DOC DOCID="b">Angola</DOC></colHAREM>`;
    const { stdout, stderr, status } = run([], xml);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^-:4: .*Document skipped/m);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).text),
    ).toEqual(["Angola"]);
  });

  test("gives the same entities wherever it is cut", async () => {
    for (const size of [1, 7]) expect(await inPieces(XML, size)).toEqual(byRules(XML));
  });

  test("other XML is refused", () => {
    expect(() => byRules('<?xml version="1.0"?><news>Angola</news>')).toThrow(/not HAREM's/);
  });
});

describe("tokenised input", () => {
  test("a BIO file keeps its tokens and gets new tags", async () => {
    const [sentence] = readBio(await written("conll", "Viu O\r\nTeresa O\r\nQuintela B-X\r\n. O\r\n"));
    expect(sentence.words).toEqual(["Viu", "Teresa", "Quintela", "."]);
    expect(sentence.tags).toEqual(["O", "B-PESSOA", "I-PESSOA", "O"]);
  });

  test.each([
    ["with full stops", "Viu O\nAngola O\n. O\n"],
    ["without any", "viu O\nAngola O\ne O\n"],
  ])("a BIO file with no blank lines, %s, gives output in proportion", async (_, lines) => {
    const [small, large] = await Promise.all([1000, 4000].map((count) => written("jsonl", lines.repeat(count))));
    expect(large.split("\n")).toHaveLength(4001);
    expect(large.length / small.length).toBeLessThan(4.1);
    expect(readBio(await written("conll", lines.repeat(1000)))).toHaveLength(1);
  });

  test.each(["\r\n", "\r", "\r\r\n"])("lines of a BIO file may end in %j", (end) => {
    const text = "Viu O\nAngola O\n\nViu O\nCuba O\n";
    expect(byRules(text.replaceAll("\n", end))).toEqual(byRules(text));
  });

  test("a BIO line that never ends is refused", () => {
    expect(() => byRules("a".repeat(20_000), { from: "bio" })).toThrow(/line 1: This line has more than/);
  });

  test("a bad BIO line costs its sentence, and is reported", () => {
    const problems = [];
    const found = byRules("Viu O\nAngola O\n\nViu O\nFaro\n\nViu O\nCuba O\n", {
      onProblem: (problem) => problems.push(problem),
    });
    expect(found.map(({ text, sent_id }) => [text, sent_id])).toEqual([
      ["Angola", "1"],
      ["Cuba", "3"],
    ]);
    expect(problems).toMatchObject([{ line: 5, skipped: true }]);
  });

  test("a parse with contractions apart and names joined is read as it was written", () => {
    const parse = conllu(
      "Rui_Quintela PROPN 2 nsubj",
      "saiu VERB 0 root",
      "de ADP 5 case",
      "o DET 5 det",
      "Brasil PROPN 2 obl",
    );
    for (const { sentence, start, end, text } of byRules(parse)) expect(sentence.slice(start, end)).toBe(text);
    expect(byRules(parse).at(-1)).toMatchObject({
      text: "Brasil",
      sentence: expect.stringContaining("saiu do Brasil"),
    });
  });

  test("in a parse, offsets index the sentence, and each document keeps its id", () => {
    const sentence = conllu("😀 SYM 2 nsubj", "visitou VERB 0 root", "Angola PROPN 2 obj");
    expect(byRules(`# newdoc id = a\n${sentence}# newdoc id = b\n${sentence}`)).toMatchObject([
      { doc_id: "a", sent_id: "1", start: 10, end: 16, sentence: "😀 visitou Angola" },
      { doc_id: "b", sent_id: "2", start: 10, end: 16 },
    ]);
  });
});

describe("a user's own names", () => {
  const found = (names, text) =>
    createEntityFinder({ gazetteer: GAZETTEER, names })(text).map((entity) => `${entity.text}=${entity.labels}`);

  test.each([
    ["tabs", "ácido fólico\tDRUG\nAngola\tPER\n"],
    ["a spreadsheet's export", '\uFEFFMy names\r\nName;Label\r\n"ácido fólico";drug\r\n;\r\nAngola;Person\r\n'],
    ["columns that a header names", "note\tclass\tname\nx\tDRUG\tácido fólico\n\tPER\tAngola\n"],
    ["commas", "ácido fólico, DRUG\nAngola, PESSOA"],
  ])("win over the engine, from %s", (_, names) => {
    expect(found(names, "Deu Ácido fólico a Angola.")).toEqual(["Ácido fólico=DRUG", "Angola=PESSOA"]);
  });

  test.each([
    ["Pará\tLOCAL", "Para a Ana, o Pará é longe.", ["Pará=LOCAL"]],
    ["maçã\tFOOD", "Comeu a maçã na maca.".normalize("NFD"), ["maçã=FOOD".normalize("NFD")]],
    ["amaro\tFOOD", "Quer amar o amaro.", ["amaro=FOOD"]],
    ["C++\tTOOL", "Usa C e usa C++.", ["C++=TOOL"]],
    ["coca-cola\tFOOD", "Bebe coca cola.", ["coca cola=FOOD"]],
  ])("%j matches only its own spelling", (names, text, expected) => {
    expect(found(names, text).filter((entity) => entity.endsWith(names.split("\t")[1]))).toEqual(expected);
  });

  test("a name with a capital needs one in the text", () => {
    expect(found("Vento\tORG", "O vento não lê a Vento.")).toEqual(["Vento=ORGANIZACAO"]);
  });

  test("a line with no label is refused by file and line", () => {
    const file = join(scratchFolder(), "names.tsv");
    writeFileSync(file, "Angola\tLOCAL\nFaro\n");
    expect(run(["--gazetteer", file], "Faro")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("names.tsv:2:"),
    });
  });
});
