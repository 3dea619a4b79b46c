import { describe, expect, test } from "vitest";
import { Aliases } from "../../src/graph/aliases.js";
import { entityNode, localNode, sharedNode } from "../../src/graph/identity.js";
import { built, edge, graphOf, lines, named } from "./support.js";

describe("across documents", () => {
  test("a full name is one node, with its aliases", () => {
    const graph = graphOf([
      "Marta Reis nasceu em Faro. Reis vive em Braga.",
      "A engenheira Marta Reis visitou Lisboa.",
    ]);
    expect(named(graph, "Marta Reis")).toMatchObject([{ type: "person", aliases: ["Reis"], mentions: 3 }]);
  });

  test("a general concept is one node, with or without its article", () => {
    expect(named(graphOf(["O Brasil exporta soja.", "A China compra a soja."]), "soja")).toMatchObject([
      { type: "concept", mentions: 2 },
    ]);
  });

  test.each([
    ["Sarmelo", "O senhor Sarmelo visitou Faro.", "O senhor Sarmelo visitou Braga."],
    ["APT", "A APT comprou a Lumarte.", "A APT vendeu a Lumarte."],
    ["empresa", "A empresa exporta soja.", "A empresa exporta milho."],
    ["dois navios", "Marta Reis comprou dois navios.", "Rui Lopes comprou dois navios."],
    ["Senado", "O Senado ouviu Marta Reis.", "O Senado ouviu Rui Lopes."],
  ])("%s is a node in each", (name, ...texts) => expect(named(graphOf(texts), name)).toHaveLength(2));

  test("repeats merge with all their evidence, and facts of different times stay apart", () => {
    const { edges } = graphOf([
      "Marta Reis visitou Faro em 1990.",
      "Em 1990, Marta Reis visitou Faro.",
      "Marta Reis visitou Faro em 1995.",
    ]);
    expect(edges.map(({ time, evidence }) => [time.value, evidence.map(({ doc_id }) => doc_id)])).toEqual([
      ["1990", ["d1", "d2"]],
      ["1995", ["d3"]],
    ]);
  });

  test("a time with no value is not that of another document", () => {
    expect(graphOf(["Marta Reis visitou Faro ontem.", "Marta Reis visitou Faro ontem."]).edges).toHaveLength(2);
  });
});

describe("an id", () => {
  const idOf = (name, found) => entityNode({ name, class: found, naming: "named", aliases: [] }, "here").id;

  test("ignores the case, accents and full stops of a name", () => {
    expect(idOf("ANTÔNIO J. SÁ", "person")).toBe(idOf("António J Sá", "person"));
  });

  test("parts names of different types, but a country is always a place", () => {
    expect(idOf("São Paulo", "place")).not.toBe(idOf("São Paulo", "organisation"));
    expect(idOf("Portugal", "organisation")).toBe("place/portugal");
  });

  test.each([
    ["other", "C++", "C"],
    ["other", "Série 1,5", "Série 15"],
    ["concept", "país", "pais"],
    ["other", `${"Longo ".repeat(20)}Um`, `${"Longo ".repeat(20)}Dois`],
  ])("parts the %s %s from %s", (type, one, other) => {
    expect(sharedNode(type, one).id).not.toBe(sharedNode(type, other).id);
  });
});

describe("--about", () => {
  const TEXTS = ["Marta Reis nasceu em Faro. Reis fundou a Lumarte em Évora.", "Rui Lopes vive em Braga."];

  test.each([
    ["marta reis", 2],
    ["Reis", 2],
    ["Evora", 1],
    ["Lopes", 1],
    ["Lope", 0],
  ])("%s has %i edges", (about, count) => expect(graphOf(TEXTS, { about }).edges).toHaveLength(count));
});

describe("aliases", () => {
  const at = (doc_id) => ({ evidence: [{ file: "a.jsonl", doc_id, start: 0, end: 1, sentence: "." }] });
  const [silva, faro] = [sharedNode("person", "João Silva"), sharedNode("place", "Faro")];
  const applied = (table, edges) => built(edges.flatMap((one) => new Aliases(table).apply(one)));

  test("join names, whatever their types and documents", () => {
    const graph = applied("name,node\nJota,João Silva\n", [
      edge(silva, "viver em", faro, at("1")),
      edge(localNode("organisation", "Jota", "2"), "viver em", faro, at("2")),
    ]);
    expect(named(graph, "João Silva")).toMatchObject([{ type: "person", aliases: ["Jota"], mentions: 2 }]);
    expect(graph.edges).toHaveLength(1);
  });

  test("part a name in one document, also in an edge that was merged", () => {
    const both = { evidence: [...at("1").evidence, ...at("2").evidence] };
    const graph = applied("name,node,document\nJoão Silva,João Silva (pintor),2\n", [
      edge(silva, "viver em", faro, both),
    ]);
    expect(lines(graph).sort()).toEqual(["João Silva (pintor) | viver em | Faro", "João Silva | viver em | Faro"]);
  });

  test("part a short name from the full one that it was taken for", () => {
    const graph = graphOf("Marta Reis nasceu em Faro. Reis vive em Braga.", { aliases: "name,node\nReis,Rui Reis" });
    expect(lines(graph).sort()).toEqual(["Marta Reis | nascer em | Faro", "Rui Reis | viver em | Braga"]);
    expect(named(graph, "Marta Reis")[0].aliases).toEqual([]);
  });

  test.each([
    "\uFEFFName;Node\r\n\r\nJoão Silva;Jota\r\n;\r\n",
    "My names\n\nnode\tnotes\tname\nJota\t\t joão silva \n",
    'name,node\r"João Silva","Jota"',
  ])("may be saved as %j", (table) => {
    expect(lines(applied(table, [edge(silva, "viver em", faro)]))).toEqual(["Jota | viver em | Faro"]);
  });

  test.each([
    ["Jota,João Silva", /^a.csv: .*header/],
    ["name,node\nJota,", /^a.csv:2: .*both/],
    ["name,node\nSilva, João,Jota", /^a.csv:2: .*more cells/],
    ['name,node\nA,B\n"Jota,João', /^a.csv:3: .*quotation/],
    ["name,node\nA,B\n\nA,C", /^a.csv:4: Line 2 already/],
    ["name,node\nA,B\nB,C", /^a.csv:2: Line 3 gives/],
  ])("are refused if they read %j", (table, message) => expect(() => new Aliases(table, "a.csv")).toThrow(message));
});
