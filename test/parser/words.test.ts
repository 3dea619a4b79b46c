import { expect, test } from "vitest";
import { tokenRules } from "../../src/language/token-rules.js";
import { respelling } from "../../src/syntax/parser/hosts.js";
import { WordSplitter } from "../../src/syntax/parser/multiword.js";

const KNOWN = new Set("ver dar haz diga oír parte par mar facer foi vexo tería modelo análise".split(" "));
const split = (language, form, previous = "", next = "") =>
  new WordSplitter(tokenRules(language), (word) => KNOWN.has(word)).split(form, previous, next)?.join(" ") ?? form;

test.each([
  ["es", "Del", "De el"],
  ["es", "celebrarlos", "celebrar los"],
  ["es", "verte", "ver te"],
  ["es", "oírlo", "oír lo"],
  ["es", "dárselo", "dar se lo"],
  ["es", "DICIÉNDOLE", "DICIENDO LE"],
  ["es", "Hazlo", "Haz lo"],
  ["es", "dígame", "diga me"],
  ["gl", "cunha", "con unha"],
  ["gl", "pola", "por la"],
  ["gl", "Trátase", "Trata se"],
  ["gl", "constrúese", "constrúe se"],
  ["gl", "acompañouno", "acompañou no"],
  ["gl", "amósasenos", "amosa se nos"],
  ["gl", "realizarase", "realizará se"],
  ["gl", "enfrontámonos", "enfrontamos nos"],
  ["gl", "facelo", "facer lo"],
  ["gl", "véxoa", "vexo a"],
  ["gl", "teríao", "tería o"],
  ["gl", "foise", "foi se"],
])("%s: %s is %s", (language, form, words) => {
  expect(split(language, form)).toBe(words);
  expect(split(language, form.normalize("NFD"))).toBe(words);
});

test.each([
  ["es", "parte charla perlas suerte"],
  ["gl", "modelo síntese énfase análise falase tribuna"],
])("%s: plain words that end like a pronoun stay whole: %s", (language, forms) => {
  expect(forms.split(" ").map((form) => split(language, form))).toEqual(forms.split(" "));
});

test("neighbours tell a name or a plain word from a token of several", () => {
  expect(split("es", "Marte", "a")).toBe("Marte");
  expect([split("gl", "polo", "o", "norte"), split("gl", "polo", "foi", "río")]).toEqual(["polo", "por lo"]);
  expect([split("en", "its", "", "tail"), split("en", "Its", "", "a")]).toEqual(["its", "It s"]);
});

test.each([
  ["comprá la", "comprar la"],
  ["Vendê los", "Vender los"],
  ["vendeu a", "vendeu la"],
  ["de a", "de a"],
  ["fê lo", "fez lo"],
  ["di lo", "diz lo"],
  ["pedi lo", "pedir lo"],
  ["pedi lhe", "pedi lhe"],
  ["fizemo lo", "fizemos lo"],
])("the network reads %s as %s", (written, read) => {
  expect(respelling(tokenRules("pt"))(written.split(" ")).join(" ")).toBe(read);
});
