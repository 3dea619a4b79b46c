import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cutAfterPassages, PASSAGE_BYTES, passagesIn } from "../../src/entities/formats/boundaries.js";
import { createEntityFinder } from "../../src/index.js";
import { START } from "../../src/input/chunk.js";
import { readBio } from "../../src/input/harem/bio.js";
import { allEntities } from "../../src/input/harem/document.js";
import { readHarem } from "../../src/input/harem/reader.js";
import { openRecogniser } from "../../src/pipeline/entities/engine.js";
import { EntityTask } from "../../src/pipeline/entities/task.js";
import { scratchFolder, tripla } from "../support/command.js";
import { store } from "../support/tasks.js";
import { byRules, conllu, GAZETTEER, texts } from "./support.js";

const run = (args, input) => tripla(["entities", "--engine", "rules", ...args], { input });

function written(format, text, options = {}) {
  const task = new EntityTask({ recogniser: openRecogniser({ engine: "rules" }, store) }, options, format);
  const chunk = { bytes: Buffer.from(text), file: "in", position: START };
  return task.header + Buffer.from(task.run(chunk, task.settle(chunk)).output) + (task.footer ?? "");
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
        const found = byRules(text, { from: "text" });
        for (const entity of found) expect([...text].slice(entity.start, entity.end).join("")).toBe(entity.text);
        expect(found.every(({ start }, i) => start >= (found[i - 1]?.end ?? 0))).toBe(true);
      }),
    );
  });

  test("any text, in any format, ends without a crash", () => {
    const from = fc.constantFrom("text", "bio", undefined);
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), from, (text, from) =>
        Array.isArray(byRules(`a ${text}`, { from, onProblem() {} })),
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

  test("passages do not depend on how much of the file has arrived", () => {
    const bytes = Buffer.from(`${"1\ta\n2\tb\n\n".repeat(PASSAGE_BYTES / 4)}# newdoc\n1\tc\n\n`);
    const ends = [0];
    for (const passage of passagesIn({ bytes, file: "-", position: START }))
      ends.push(ends.at(-1) + passage.bytes.length);
    expect(ends).toHaveLength(5);
    fc.assert(
      fc.property(fc.nat(bytes.length), (length) => ends.includes(cutAfterPassages(bytes.subarray(0, length)))),
      { numRuns: 20 },
    );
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

  test("any text comes back from it unchanged, with relations that point at its entities", () => {
    const engine = { recogniser: { recogniser: openRecogniser({ engine: "rules" }, store) }.recogniser };
    fc.assert(
      fc.property(prose, (text) => {
        const task = new EntityTask(engine, { relations: true }, "harem");
        const { output } = task.run({ bytes: Buffer.from(text), file: "a b", position: START }, { format: "text" });
        const [document] = readHarem(Buffer.from(output).toString());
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

  test("other XML is refused", () => {
    expect(() => byRules('<?xml version="1.0"?><html>Angola</html>')).toThrow(/not HAREM's/);
  });
});

describe("tokenised input", () => {
  test("a BIO file keeps its tokens and gets new tags", () => {
    const [sentence] = readBio(written("conll", "Viu O\r\nTeresa O\r\nQuintela B-X\r\n. O\r\n"));
    expect(sentence.words).toEqual(["Viu", "Teresa", "Quintela", "."]);
    expect(sentence.tags).toEqual(["O", "B-PESSOA", "I-PESSOA", "O"]);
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
