import { describe, expect, test } from "vitest";
import { entities, extract, parse } from "../../src/node/library.js";

const found = (text, options = {}) => entities(text, options).map(({ text, category }) => `${text}=${category}`);

const TEXTS = {
  en: "Mary Johnson worked for the United Nations in London in May 1990.",
  es: "María González trabajó para el Banco Central en Madrid en mayo de 1990.",
  gl: "María González traballou para a Xunta de Galicia en Lugo en maio de 1990.",
};

describe.each(Object.entries(TEXTS))("in %s", (lang, text) => {
  test("people, organisations, places and times have HAREM's categories", () => {
    expect(entities(text, { lang }).map(({ category, value }) => value ?? category)).toEqual([
      "PESSOA",
      "ORGANIZACAO",
      "LOCAL",
      "1990-05",
    ]);
  });

  test("a parse gives the same entities as its text", () => {
    expect(found(parse(text, { lang }), { lang })).toEqual(found(text, { lang }));
  });

  test("in five classes, a time has no preposition", () => {
    expect(found(text, { lang, labels: true }).at(-1)).toMatch(/^ma.*1990=TME$/i);
  });

  test("classes choose triples", () => {
    const triples = extract(text, { text: true, lang, between: ["PER:ORG"] });
    expect(triples.map(({ entities }) => entities.arg1[0].text)).toContain(text.split(" ", 2).join(" "));
    expect(extract(text, { text: true, lang, between: ["PLC:PER"] })).toEqual([]);
  });
});

test("each paragraph is read in its own language", () => {
  const text = `A Teresa Quintela não vive em Angola, mas gosta muito do país.\n\n${TEXTS.en}\n`;
  expect(found(text).slice(0, 3)).toEqual(["Teresa Quintela=PESSOA", "Angola=LOCAL", "Mary Johnson=PESSOA"]);
});

test("a surname leads to its full name", () => {
  const [, surname] = entities("Mary Johnson was elected. Later, Johnson resigned.", { lang: "en", relations: true });
  expect(surname.relations).toMatchObject([{ type: "ident", target_text: "Mary Johnson" }]);
});
