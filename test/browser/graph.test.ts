import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inProject, scratchFolder, tripla } from "../support/command.js";
import { button, choose, downloaded, field, page, texts, usePage } from "./session.js";

const FILES = {
  "a.txt": "Marta Reis fundou a Lumarte em 1998. Reis casou com Rui Lopes em 1990.",
  "b.txt": "Marta Reis nasceu em Faro em 1961.",
};

usePage(() => inProject("bin/tripla.js"));

async function openGraph(files = FILES) {
  await choose("Input", files);
  await button("Graph").click();
  await texts("[aria-busy=false] .node b").not.toEqual([]);
}

/** What is on the canvas, as the drawing library has it. */
const drawn = () =>
  page.$eval(".canvas", ({ _cyreg, clientWidth, clientHeight }) => {
    const { x1, y1, x2, y2 } = _cyreg?.cy.elements().renderedBoundingBox() ?? {};
    return {
      isWithin: x1 >= 0 && y1 >= 0 && x2 <= clientWidth && y2 <= clientHeight,
      zoom: _cyreg?.cy.zoom(),
      nodes: _cyreg?.cy.nodes().map((node) => node.data("label")),
      arrows: Object.fromEntries(_cyreg?.cy.edges().map((edge) => [edge.data("label"), edge.renderedMidpoint()]) ?? []),
    };
  });

test("a person is one node, which opens her facts in order of time", async () => {
  await openGraph();
  await field("Search").fill("reis");
  await texts(".node b").toEqual(["Marta Reis"]);
  await page.locator(".node").click();
  await texts(".edge time").toEqual(["1961", "1990", "1998"]);
});

test("an arrow leads to its sentences, and those to the text", async () => {
  await openGraph();
  await expect.poll(drawn).toHaveProperty("arrows.fundar");
  await page.locator(".canvas").click({ position: (await drawn()).arrows.fundar });
  await texts(".edge blockquote").toEqual([expect.stringContaining("Marta Reis fundou a Lumarte em 1998.")]);
  await button("Marta Reis").click();
  await button("Show in the text").first().click();
  await texts(".text .lit").toEqual([`${FILES["b.txt"]} `]);
});

test("on a phone the graph is fitted without shrinking its labels, and a search draws what was left out", async () => {
  await page.setViewportSize({ width: 390, height: 800 });
  const cities = "Braga Coimbra Faro Aveiro Viseu Leiria Beja Sintra Lisboa Paris Londres Roma Madrid Berlim".split(
    " ",
  );
  await openGraph({ "trips.txt": cities.map((city) => `Marta Reis visitou ${city}.`).join(" ") });
  await expect.poll(drawn).toMatchObject({ isWithin: true, zoom: 1, nodes: expect.arrayContaining(["Marta Reis"]) });
  const { nodes } = await drawn();
  const missing = cities.find((city) => !nodes.includes(city));
  await field("Search").fill(missing);
  await expect.poll(drawn).toMatchObject({ isWithin: true, nodes: ["Marta Reis", missing] });
});

test("every download is the command's, and a saved graph opens again", async () => {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  const saved = tripla(["graph", ...Object.keys(FILES)], { cwd }).stdout;
  const converted = (...args) => tripla(["graph", "-f", ...args], { cwd, input: saved }).stdout;
  converted("neo4j", "--output", "neo4j");
  const ofNeo4j = (name) => ({ name, text: readFileSync(join(cwd, "neo4j", name), "utf8") });
  const expected = {
    json: { name: "graph.json", text: saved },
    graphml: { name: "graph.graphml", text: converted("graphml") },
    "neo4j nodes.csv": ofNeo4j("nodes.csv"),
    "neo4j relationships.csv": ofNeo4j("relationships.csv"),
    ttl: { name: "graph.ttl", text: converted("ttl") },
    text: { name: "graph.txt", text: converted("text") },
  };
  await openGraph();
  for (const [format, file] of Object.entries(expected)) {
    await field("Format").selectOption(format);
    expect(await downloaded("Download")).toEqual(file);
  }
  await openGraph({ "saved.json": saved.replaceAll("Faro", "Tavira") });
  await texts(".node b").toContain("Tavira");
});
