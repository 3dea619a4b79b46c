import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DuckDBInstance } from "@duckdb/node-api";
import { MultiDirectedGraph } from "graphology";
import { parse as parseGraphml } from "graphology-graphml";
import { Store } from "oxigraph";
import { describe, expect, test } from "vitest";
import { sharedNode } from "../../src/graph/identity.js";
import { graphAsGraphml } from "../../src/output/graph/graphml.js";
import { graphAsJson } from "../../src/output/graph/json.js";
import { graphAsText } from "../../src/output/graph/text.js";
import { turtleWriter } from "../../src/output/graph/turtle.js";
import { BIN, scratchFolder, tripla } from "../support/command.js";
import { startServer } from "../support/server.js";
import { built, edge } from "./support.js";

const ODD = `=1+1 "A" <b>&amp; ]]> 'x' \\ ; , . #😀`;
const [marta, rui] = ["Marta Reis", "Rui Lopes"].map((name) => sharedNode("person", name));
const [lumarte, odd] = ["Lumarte", ODD].map((name) => sharedNode("organisation", name));
const said = (sentence) => [{ file: "a.txt", doc_id: "n1", start: 0, end: 9, sentence }];

const GRAPH = built([
  edge({ ...marta, aliases: ["Reis"] }, "fundar", lumarte, {
    time: { text: "em 1998", value: "1998" },
    qualifiers: [{ role: "em", node: sharedNode("place", "Évora") }],
    evidence: said("Marta Reis fundou a Lumarte em Évora em 1998."),
  }),
  edge(rui, "não vender", lumarte, { negated: true }),
  edge(rui, "vender", lumarte, { status: "attributed", claimed_by: marta }),
  edge(rui, "comprar", odd, { time: { text: "em 1975", value: "1975" }, evidence: said(`${ODD}\u001b[2J\nfim`) }),
]);
const JSON_TEXT = [...graphAsJson(GRAPH)].join("");

test("graphology reads the GraphML", () => {
  const graph = parseGraphml(MultiDirectedGraph, [...graphAsGraphml(GRAPH)].join(""));
  expect(graph.mapNodes((id, { label, type, mentions }) => [id, label, type, mentions])).toEqual(
    GRAPH.nodes.map(({ id, name, type, mentions }) => [id, name, type, mentions]),
  );
  const between = (source, target) => graph.mapEdges(source.id, target.id, (_, attributes) => attributes);
  expect(between(marta, lumarte)).toMatchObject([{ label: "fundar", time: "1998", qualifiers: "em Évora" }]);
  expect(between(rui, lumarte).sort((a, b) => a.negated - b.negated)).toMatchObject([
    { label: "[attributed] vender", claimed_by: "Marta Reis", negated: false },
    { label: "não vender", negated: true },
  ]);
  expect(between(rui, odd)[0].sentences).toBe(`${ODD} [2J fim`);
});

describe("an RDF store reads the Turtle", () => {
  const store = new Store();
  store.load([...turtleWriter("https://example.org/x")(GRAPH)].join(""), { format: "text/turtle" });
  const PREFIXES = `PREFIX rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> PREFIX t: <urn:tripla:>
    PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#> PREFIX prov: <http://www.w3.org/ns/prov#>
    PREFIX r: <https://example.org/x/relation/>`;
  const select = (variables, pattern) =>
    store
      .query(`${PREFIXES} SELECT * { ${pattern} }`)
      .map((row) => [...variables].map((variable) => row.get(variable).value));

  test("an edge is a triple, and a statement with its time, qualifiers and sentence", () => {
    expect(select("ab", "?s r:fundar ?o . ?s rdfs:label ?a ; a t:Person . ?o rdfs:label ?b")).toEqual([
      ["Marta Reis", "Lumarte"],
    ]);
    const pattern =
      "?e rdf:predicate r:fundar ; t:time ?a ; t:qualifier/t:node/rdfs:label ?b ; prov:wasDerivedFrom/t:text ?c";
    expect(select("abc", pattern)).toEqual([["1998", "Évora", "Marta Reis fundou a Lumarte em Évora em 1998."]]);
  });

  test("neither a negation nor a claim gives the plain triple", () => {
    expect(select("s", "?s r:vender ?o")).toEqual([]);
    expect(select("a", "?e rdf:predicate r:vender ; t:claimedBy/rdfs:label ?a")).toEqual([["Marta Reis"]]);
    expect(select("a", "?e t:negated true ; rdf:predicate/rdfs:label ?a")).toEqual([["não vender"]]);
  });

  test("text stays text", () => expect(select("a", "?s r:comprar/rdfs:label ?a")).toEqual([[ODD]]));
});

test("DuckDB reads the JSON and the two files for Neo4j, which replace only themselves", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "graph.json"), JSON_TEXT);
  const write = () => tripla(["graph", "graph.json", "--format", "neo4j", "--output", "import"], { cwd });
  expect([write().status, write().status]).toEqual([0, 0]);
  const database = await (await DuckDBInstance.create()).connect();
  const rows = async (query, ...files) =>
    (
      await database.runAndReadAll(
        query,
        files.map((file) => join(cwd, file)),
      )
    ).getRows();
  const joined = `SELECT s.name, e.":TYPE", t.name, t.":LABEL", e."negated:boolean" FROM read_csv($1) e
    JOIN read_csv($2) s ON s."id:ID" = e.":START_ID" JOIN read_csv($2) t ON t."id:ID" = e.":END_ID" ORDER BY 2`;
  expect(await rows(joined, "import/relationships.csv", "import/nodes.csv")).toEqual([
    ["Rui Lopes", "ATTRIBUTED_VENDER", "Lumarte", "Organisation", false],
    ["Rui Lopes", "COMPRAR", `'${ODD}`, "Organisation", false],
    ["Marta Reis", "FUNDAR", "Lumarte", "Organisation", false],
    ["Rui Lopes", "NÃO_VENDER", "Lumarte", "Organisation", true],
  ]);
  expect(readFileSync(join(cwd, "import/relationships.csv"), "utf8").trimEnd().split("\n")).toHaveLength(5);
  expect(await rows("SELECT n.name FROM (SELECT unnest(nodes) n FROM read_json($1))", "graph.json")).toEqual(
    GRAPH.nodes.map(({ name }) => [name]),
  );

  writeFileSync(join(cwd, "import/nodes.csv"), "my own table\n");
  expect(write()).toMatchObject({ status: 2, stderr: expect.stringContaining("nodes.csv") });
  expect(tripla(["graph", "graph.json", "--format", "neo4j"], { cwd }).stderr).toContain("Name a folder");
}, 30_000);

test("text lists the edges in order of time, each with its sentence, and drives no terminal", () => {
  expect([...graphAsText(GRAPH)].join("").split("\n")).toEqual([
    `1975  Rui Lopes | comprar | ${ODD}`,
    `    ${ODD} [2J fim  [a.txt#n1:0-9]`,
    "1998  Marta Reis | fundar | Lumarte | em Évora",
    "    Marta Reis fundou a Lumarte em Évora em 1998.  [a.txt#n1:0-9]",
    "undated  Rui Lopes | não vender | Lumarte",
    "    A frase.  [a.txt:0-9]",
    "undated  Rui Lopes | [attributed] vender | Lumarte  (claimed by Marta Reis)",
    "    A frase.  [a.txt:0-9]",
    "",
  ]);
});

test("/api/graph answers with the graph, a file, or the files of neo4j", async ({ onTestFinished }) => {
  const { url, stop } = await startServer(BIN);
  onTestFinished(stop);
  const ask = async (body) => {
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return (await fetch(new URL("/api/graph", url), request)).json();
  };
  const found = await ask({ input: [{ id: "n1", text: "Marta Reis nasceu em Faro." }] });
  expect(found).toMatchObject({ format: "tripla-graph", edges: [{ relation: "nascer em" }], skipped: 0 });
  expect(await ask({ input: JSON_TEXT, format: "json" })).toMatchObject({ output: JSON_TEXT, extension: "json" });
  const { files } = await ask({ input: [GRAPH], format: "neo4j" });
  expect(files).toEqual({
    "nodes.csv": expect.stringMatching(/^id:ID,.*Marta Reis/s),
    "relationships.csv": expect.stringMatching(/^:START_ID,.*FUNDAR/s),
  });
  expect((await ask({ input: JSON_TEXT, about: "Ninguém" })).warnings).toEqual(['No node is called "Ninguém".']);
}, 30_000);
