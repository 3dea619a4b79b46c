import { describe, expect, test } from "vitest";
import { describeBinary, guessFormat } from "../../src/input/sniff.js";
import { withUsualCase } from "../../src/input/text/case.js";
import { read, shown, written } from "./support.js";

describe("plain text as it comes", () => {
  test.each([
    ["A firma ex-\nportou pão.", "A firma exportou pão ."],
    ["Os computa-\r\n   dores guarda-\nram tudo.", "Os computadores guardaram tudo ."],
    ["Ele dis-\nse que o ex-\npresidente vendeu-\nse.", "Ele disse que o ex-presidente vendeu-se ."],
    ["Na segunda-\nfeira e na terça-\n-feira.", "Na segunda-feira e na terça-feira ."],
    ["O guarda-\nchuva da Grã-\nBretanha e a COVID-\n19.", "O guarda-chuva da Grã-Bretanha e a COVID-19 ."],
    ["A EMPRE-\nSA FECHOU.", "A EMPRESA FECHOU ."],
    ["A empre\u00adsa ex\u00ad\nporta a ﬁbra.", "A empresa exporta a fibra ."],
    ["Nasceu em 1998.[2][3] Vive em Faro[nota 1].", "Nasceu em 1998 . | Vive em Faro ."],
    ["Reis et al. [2011] e Lima [3, 4] viram [0, 1].", "Reis et al. e Lima viram [ 0 , 1 ] ."],
    ["Tem 20 km² de área.³ A cidade⁴ cresceu.", "Tem 20 km² de área . | A cidade cresceu ."],
    ["Foi para a\n\n12\n\n\fRelatório anual\n\ncasa dele.", "Foi para a casa dele ."],
    ["A obrigatori-\n2\n\fRelatório\nedade acabou em toda a parte.", "A obrigatoriedade acabou em toda a parte ."],
    ["Fim.\n2\n\fRelatório\nO Rui saiu de casa muito cedo.", "Fim . | 2 | Relatório | O Rui saiu de casa muito cedo ."],
    ["<p>A <b>Lumarte</b> \x1b[32mcresceu\x1b[0m</p><a href='x y'>Se a < b > c", "A Lumarte cresceu | Se a < b > c"],
    ["Fundou a\n\n\fLumarte em Évora.", "Fundou a Lumarte em Évora ."],
    ["Fim do texto\n\n\fCapítulo dois\n\nO Rui saiu.", "Fim do texto | Capítulo dois | O Rui saiu ."],
    ["Compras\n1. Pão\n2. Leite;\nb) ovos", "Compras | 1 . | Pão | 2 . | Leite ; | b ) | ovos"],
    ["Saiu no dia\n7. Voltou no art.\n5 da lei.", "Saiu no dia 7 . | Voltou no art. 5 da lei ."],
    ["o sr. j. lima saiu. a ana ficou! sim", "o sr. j . lima saiu . | a ana ficou ! | sim"],
    ["O SR. LIMA SAIU. A ANA FICOU.", "O SR. LIMA SAIU . | A ANA FICOU ."],
    ["É -250, −3,5 (+2%) ou .5 mm e -R$ 4.", "É -250 , −3,5 ( +2 % ) ou .5 mm e -R$ 4 ."],
    ["De 10%-20% em 1990-95 - 3 vezes.", "De 10 % - 20 % em 1990-95 - 3 vezes ."],
  ])("%j", (source, expected) => expect(shown("text", source)).toBe(expected));

  test("whether a hyphen is real depends on the language", () => {
    expect(shown("text", "The well-\nknown com-\npany fell -3.5km.", { lang: "en" })).toBe(
      "The well - known company fell -3.5 km .",
    );
    expect(shown("text", "Onte a xunta non se reuniu e decidiu-\nse.", { lang: "gl" })).toContain("decidiuse");
  });

  test("a repaired word leads to all that was written for it, and no more", () => {
    expect(written("text", "😀 ﬁm ex-\r\nportou[1] e\u0301.")).toEqual(["😀", "ﬁm", "ex-\r\nportou", "e\u0301", "."]);
  });

  test("lines are counted with any ending", () => {
    expect(read("text", "Um.\r\n\r\nDois.\rTrês.\nQuatro.").sentences.map(({ line }) => line)).toEqual([1, 3, 4, 5]);
  });

  test("the pieces of an overlong line share a number, and are told of once", () => {
    const { sentences, problems } = read("text", `${"um dois, ".repeat(200)}\nFim.`, { lines: true });
    expect(sentences.map(({ number, overlong }) => `${number} ${overlong}`)).toEqual([
      "1 true",
      "1 true",
      "1 false",
      "2 false",
    ]);
    expect(problems).toMatchObject([{ code: "sentence-split", line: 1, skipped: false }]);
  });

  test.each([
    ["O Rui saiu.\n\n", {}],
    ["Rui saiu\n\n", {}],
    ["O Rui não saiu. A Ana ficou em casa", {}],
    ["O Rui saiu\n", { lines: true }],
  ])("a pause hands on the sentence that %j settles", (start, options) => {
    const [first] = read("text", [start, " mais"], options).parts;
    expect(first).toMatchObject({ closes: false, paragraphs: [{ sentences: [{ number: 1 }] }] });
  });
});

describe("the language", () => {
  const PT = "A fundação doou computadores à escola, mas não pagou a entrega.";
  const EN = "This paper shows that the method is faster than the others.";
  const FR = "Le musée a acheté deux tableaux pour la nouvelle salle.";
  const languages = (source, options) =>
    read("text", source, options)
      .sentences.map(({ language }) => language)
      .join(" ");

  test("is found for each paragraph, and a short one leans on its neighbours", () => {
    expect(languages(["Marta Reis Lima Sousa", EN, "OK.", PT, "Lisboa."].join("\n\n"))).toBe("en en en pt pt");
    expect(languages(`${PT}\n\nLisboa. ${EN}`)).toBe("pt en en");
  });

  test("changes within a paragraph only where that is plain", () => {
    expect(languages(`${PT} The end. ${PT}\n${EN}`)).toBe("pt pt pt en");
  });

  test.each([
    ["pt", "Marta Reis fundou a Lumarte."],
    ["pt", "O RUI NÃO COMPROU A CASA."],
    ["pt", "Rui leu The Lord of the Rings."],
    ["en", "Dogs bark."],
    ["en", "Ana moved to Rio de Janeiro."],
    ["es", "Juan compró pan."],
    ["gl gl", "«O ministro roubou os cartos. O concello sabe a verdade», asegurou Uxía."],
    ["gl", "Xoán mercou unha casa en Lugo."],
    ["gl", "O concello aprobou onte os orzamentos."],
  ])("of a short text is %s: %s", (language, text) => expect(languages(text)).toBe(language));

  test.each([
    ["French", FR],
    ["Italian", "Il museo ha comprato due quadri per la nuova sala."],
    ["German", "Das Museum hat zwei Bilder für den neuen Saal gekauft."],
    ["Catalan", "El museu va comprar dos quadres per a la sala i els va penjar amb cura."],
    ["Russian", "Музей купил две картины, и это было в мае."],
    ["Japanese", "美術館は新しい部屋のために絵を二枚買いました。"],
  ])("%s is named and skipped", (name, text) => {
    const { sentences, problems } = read("text", [PT, text, PT].join("\n\n"));
    expect(sentences.map(({ line }) => line)).toEqual([1, 5]);
    expect(problems).toMatchObject([
      { line: 3, skipped: true, unit: "Paragraph", message: expect.stringContaining(name) },
    ]);
  });

  test("that the user names holds, with one notice where the text contradicts it", () => {
    const { sentences, problems } = read("text", [PT, EN, EN, FR].join("\n\n"), { lang: "pt" });
    expect(sentences.map(({ language }) => language)).toEqual(["pt", "pt", "pt", "pt"]);
    expect(problems).toMatchObject([{ code: "language-contradicted", line: 3, skipped: false }]);
    expect(read("text", `${PT}\n\nThe end.`, { lang: "pt" }).problems).toEqual([]);
  });
});

test.each([
  ["%PDF-1.7\n", /PDF.*pdftotext/],
  ["PK\x03\x04....word/document.xml", /Word.*pandoc/],
  ["PK\x03\x04....xl/workbook.xml", /Excel/],
  ["{\\rtf1", /RTF/],
  ["\x89PNG\r\n\x1a\n\0", /picture/],
  ["\x7fELF\x02\0\0\0", /binary file/],
  ["PK é uma sigla.", /^text$/],
  ["\xff\xfeO\0 \0", /^text$/],
])("a file that starts with %j is named", (start, name) => {
  expect(describeBinary(Buffer.from(start, "latin1")) ?? "text").toMatch(name);
});

test.each([
  ["<!DOCTYPE html><p>", "html"],
  ['{"text": "a"}', "jsonl"],
  ['[\n  {"id": 1', "jsonl"],
  ["id;Text\r\n1;a", "csv"],
  ["<3 o Rui", undefined],
  ["[1] O Rui saiu.", undefined],
  ["Read the text, then answer\n", undefined],
])("the format of %j is guessed", (start, format) => expect(guessFormat(start)).toBe(format));

test.each([
  ["« a maria vive em lisboa »", "« A Maria vive em Lisboa »"],
  ["A ONU NÃO CHEGOU A PORTUGAL .", "A ONU não chegou a Portugal ."],
  ["A maria vive em LISBOA", "A maria vive em LISBOA"],
])("the usual case of %j", (written, usual) => expect(withUsualCase(written.split(" "), "pt").join(" ")).toBe(usual));
