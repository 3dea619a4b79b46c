import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Search } from "../../src/app/page/explore/search.js";
import { inPageWords } from "../../src/app/server/view/wording.js";
import { slicer } from "../../src/input/slice.js";
import { REASONS } from "../../src/output/triples/text.js";
import { BIN } from "../support/command.js";
import { startServer } from "../support/server.js";

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer(BIN);
});
afterAll(() => server.stop());

const post = async (route, request) =>
  (await fetch(`${server.url}api/${route}`, { method: "POST", body: JSON.stringify(request) })).json();

test("a referent is found in its own document, whatever markup and emoji come before it", async () => {
  const life = (name) => `Olá 🙂. Em 1961 🙂, ${name} nasceu em Faro. Casou com Rui Lopes.`;
  const records = ["Marta Reis", "Ana Sousa Pinto"].map((name) => ({ id: "same", text: life(name) }));
  for (const [request, sources] of [
    [{ input: records }, records.map(({ text }) => text)],
    [{ input: life("**Marta Reis**"), file: "a.md" }, [life("**Marta Reis**")]],
  ]) {
    const options = { ...request, resolve: true, minConfidence: 0 };
    const [{ sentences }, { triples }] = [await post("view", options), await post("extract", options)];
    const facts = sentences.flatMap(({ facts }) => facts).filter(({ rel }) => rel === "Casou");
    const lit = facts.map(({ referents: [{ sentence, start, end }] }) => sentences[sentence].text.slice(start, end));
    const referents = triples.filter(({ rel }) => rel === "Casou").map(({ referents }) => referents.arg1);
    expect(lit).toEqual(sources.map((source, i) => slicer(source)(referents[i].start, referents[i].end)));
  }
});

test("only verbs are listed as giving no fact", async () => {
  const parse = (...words) =>
    `${words.map(([form, tag, head, label], i) => `${i + 1}\t${form}\t${form}\t${tag}\t_\t_\t${head}\t${label}\t_\t_`).join("\n")}\n\n`;
  const input =
    parse(["Chove", "VERB", 0, "root"]) +
    parse(["É", "AUX", 2, "cop"], ["verdade", "NOUN", 0, "root"]) +
    parse(["Rui", "PROPN", 0, "root"], [",", "PUNCT", 3, "punct"], ["médico", "NOUN", 1, "appos"]);
  const { sentences } = await post("view", { input, lang: "pt", status: ["denied"] });
  expect(sentences.map(({ silent }) => silent.map(({ verb }) => verb))).toEqual([["Chove"], ["É"], []]);
});

test("an error in typed text has a line and no file", async () => {
  expect(await post("view", { input: '{"miolo": "Chove."}' })).toMatchObject({ file: null, line: 1 });
});

test("a search finds a word in any case and with any accents, and never inside another", () => {
  const word = fc.stringMatching(/^[a-zçéã]{1,8}$/);
  const property = fc.property(word, word, (wanted, other) => {
    const search = new Search(wanted.toUpperCase().normalize("NFD"));
    expect(search.hits(`«${wanted}» ${other}${wanted}`)).toEqual([{ start: 1, end: 1 + wanted.length }]);
    expect([search.finds(`${other}, ${wanted}.`), search.finds(wanted + other)]).toEqual([true, false]);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  [
    "It has no parse. If it is raw text, pass --text.",
    "It has no parse. If it is raw text, set “Read as” to text, under Options.",
  ],
  [
    "It is unknown. Name it with --lang; --rules adds a language.",
    "It is unknown. Name it with “Language”, under Options.",
  ],
  [
    "The columns are odd. Name them in a first line, or in a --scheme file.",
    "The columns are odd. Name them in a first line.",
  ],
  ["Unknown labels: x. A --scheme file can map them (see docs/formats.md).", "Unknown labels: x."],
  ['The id "a --lang --x" is used twice.', 'The id "a --lang --x" is used twice.'],
])("the page rewords or drops advice about a flag: %s", (message, worded) => {
  expect(inPageWords(message)).toBe(worded);
});

test("no reason why a verb gave no fact names a flag on the page", () => {
  expect(Object.values(REASONS).map(inPageWords).join()).not.toContain("--");
});
