import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findTextLanguage } from "../../src/input/text/language.js";
import { MAX_TOKENS, SentenceSplitter } from "../../src/input/text/sentences.js";
import { SPACE } from "../../src/input/text/tokeniser.js";
import { tokenRules } from "../../src/language/token-rules.js";
import { WordSplitter } from "../../src/syntax/parser/multiword.js";

const split = (language, text, lines = false) => new SentenceSplitter(tokenRules(language), lines).split(text);
/** Tokens with a space between, and sentences with a bar. */
const shown = (...args) =>
  split(...args)
    .map(({ tokens }) => tokens.map(({ form }) => form).join(" "))
    .join(" | ");

describe("tokens and sentences", () => {
  test.each([
    ["pt", "O Sr. Lima saiu. A Dra. Rita ficou.", "O Sr. Lima saiu . | A Dra. Rita ficou ."],
    ["pt", "Leu J. R. Gomes, art. 5.º, n.º 2.", "Leu J. R. Gomes , art. 5.º , n.º 2 ."],
    ["pt", "Vende pão, leite etc. O dono é Rui.", "Vende pão , leite etc . | O dono é Rui ."],
    ["es", "Ana Gil (Lugo, 1921-Madrid, 1990) pintó.", "Ana Gil ( Lugo , 1921 - Madrid , 1990 ) pintó ."],
    ["pt", "Mora em Olinda, PE. Trabalha muito.", "Mora em Olinda , PE . | Trabalha muito ."],
    ["pt", "Pagou R$1.234,50 (3,5%) às 10:30.", "Pagou R$ 1.234,50 ( 3,5 % ) às 10:30 ."],
    ["pt", "Disse: «Vou já.» Depois saiu... e voltou!", "Disse : « Vou já . » | Depois saiu ... e voltou !"],
    ["pt", "— Vens? — perguntou. — Vou.", "— Vens ? — perguntou . | — Vou ."],
    ["pt", "Saiu (eram dez. Ou onze) de casa.", "Saiu ( eram dez . Ou onze ) de casa ."],
    ["pt", "Veja https://a.pt/b?c=1, ou rui@a.pt.", "Veja https://a.pt/b?c=1 , ou rui@a.pt ."],
    ["pt", "O guarda-chuva d'Ávila\r\nficou\r\n\r\nFim", "O guarda-chuva d'Ávila ficou | Fim"],
    ["pt", "Leve:\n- pão\n• leite.\n2. Pague já.", "Leve : | - pão | • | leite . | 2 . | Pague já ."],
    ["pt", "Viu J. A. Lima e D. O. Reis.", "Viu J. A. Lima e D. O. Reis ."],
    ["en", "Mr. Li's well-known e-mail cost $5.", "Mr. Li's well - known e-mail cost $ 5 ."],
    ["en", "The U.S. Army left the U.K. It was late.", "The U.S. Army left the U.K . | It was late ."],
    ["en", 'She said "No." He took No. 5.', 'She said " No . " | He took No. 5 .'],
  ])("%s: %j", (language, text, expected) => expect(shown(language, text)).toBe(expected));

  test("with lines, a line is a sentence whatever it holds", () => {
    expect(shown("pt", "Saiu. Voltou\n\ne ficou\r\n", true)).toBe("Saiu . Voltou | e ficou");
  });

  test("a sentence past the limit is divided after a comma", () => {
    const parts = split("pt", "um dois três quatro cinco seis, ".repeat(60));
    expect(parts.map(({ overlong }) => overlong)).toEqual([true, false]);
    expect(parts[0].tokens.length).toBeLessThanOrEqual(MAX_TOKENS);
    expect(parts[0].tokens.at(-1).form).toBe(",");
  });

  test("every character but white space is in exactly one token, at its offset", () => {
    const unit = fc.oneof(fc.constantFrom(..."aA1.,-'@ \n", "Sr.", "e-"), fc.string({ unit: "binary", maxLength: 2 }));
    fc.assert(
      fc.property(fc.constantFrom("pt", "en"), fc.array(unit, { maxLength: 40, size: "max" }), (language, units) => {
        const text = units.join("");
        const tokens = split(language, text).flatMap((sentence) => sentence.tokens);
        expect(tokens.map(({ form }) => form).join("")).toBe(text.replace(new RegExp(`[${SPACE}]`, "g"), ""));
        for (const { form, start, end } of tokens) expect(form || "no empty token").toBe(text.slice(start, end));
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ["pt", "foi à escola", "a a"],
  ["pt", ". Naquele dia", "Em aquele"],
  ["pt", "CASA DO POVO", "DE O"],
  ["pt", "vive nos últimos", "em os"],
  ["pt", "vive nos EUA", "em os"],
  ["pt", "vive nos quatro", "em os"],
  ["pt", "não nos viu", undefined],
  ["pt", "não nos vimos", undefined],
  ["pt", "o pelo do", undefined],
  ["pt", "passou pelo rio", "por o"],
  ["pt", "ele deu-se-lhe todo", "deu se lhe"],
  ["pt", "quis vendê-lo já", "vendê lo"],
  ["pt", "ele vender-se-á já", "venderá se"],
  ["pt", "ele fá-lo-ia já", "faria lo"],
  ["pt", "cantou la-la-la-la alto", undefined],
  ["pt", "o dia-a-dia é", undefined],
  ["pt", "em Palmas-TO há", undefined],
  ["en", "I can’t go", "ca n’t"],
  ["en", "he shouldn't've gone", "should n't 've"],
  ["en", "Mr O'Neill left", undefined],
])("the words of the middle token in %s: %s", (language, text, words) => {
  const [previous, form, next] = text.split(" ");
  expect(new WordSplitter(tokenRules(language)).split(form, previous, next)?.join(" ")).toBe(words);
});

test.each([
  ["pt", "A fundação doou computadores à escola."],
  ["pt", "Lisboa"],
  ["pt", "A equipa de Los Angeles ganhou."],
  ["en", "Obama visited Paris."],
  ["en", "The fund gave a school computers."],
  ["es", "La fundación donó ordenadores a la escuela."],
  ["gl", "A fundación non doou ordenadores a unha escola."],
])("text is found to be %s: %s", (language, text) => expect(findTextLanguage(text).language).toBe(language));
