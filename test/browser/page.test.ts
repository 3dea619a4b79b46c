// The page as a whole, served from the packed package.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { afterAll, expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { inProject } from "../support/command.js";
import { installPacked } from "./packed.js";
import { button, page, texts, type, usePage } from "./session.js";

const PARSES = readFileSync(inProject("src/app/page/example.conllu"), "utf8");
const MARKUP = "<img/src=x/onerror=alert(1)>";

const folder = mkdtempSync(join(tmpdir(), "tripla-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
usePage(() => join(installPacked(folder), "bin/tripla.js"));

test("markup in a sentence stays text, in the facts, the diagram and the graph", async () => {
  await type(PARSES.replaceAll("Aurora", MARKUP).replace("sent_id = 1", `sent_id = ${MARKUP}`));
  await texts(".slots .arg1").toContainEqual(expect.stringContaining(MARKUP));
  await button("Diagram").first().click();
  await texts(".word text").toContain(MARKUP);
  await button("Graph").click();
  await page.locator(".node", { hasText: MARKUP }).first().click();
  await texts(".edge blockquote").toContainEqual(expect.stringContaining(MARKUP));
  expect(await page.locator("main img").count()).toBe(0);
});

test("no view is wider than a phone", async () => {
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.setViewportSize({ width: 360, height: 700 });
  await button("Diagram").first().click();
  await button("Options").click();
  await page.waitForSelector(".diagram");
  expect(await width()).toBe(360);
  await button("Graph").click();
  await page.waitForSelector("canvas");
  expect(await width()).toBe(360);
  await page.getByRole("link", { name: "Score" }).click();
  await button("Score an example").click();
  await page.waitForSelector(".chart");
  expect(await width()).toBe(360);
});

test("the licences are those of the bundled packages, and of the packages inside them", async () => {
  const licences = await page.evaluate(async () => (await fetch("licences.txt")).text());
  const names = licences.match(/^\S+(?= [\d.]+ \()/gm);
  expect(names).toEqual(expect.arrayContaining(["preact", "cytoscape", "layout-base", "lodash"]));
});

test("the packed library, bundled for a browser, extracts there what it does in Node", async () => {
  const input = join(folder, "app.js");
  writeFileSync(input, 'export { extract } from "tripla";');
  const output = { format: "iife", name: "tripla", codeSplitting: false };
  const bundle = await build({ input, platform: "browser", write: false, output });
  const call = `${bundle.output[0].code}; tripla.extract(${JSON.stringify(PARSES)})`;
  // The page's own policy allows no WebAssembly.
  await page.goto("about:blank");
  expect(await page.evaluate(call)).toEqual(extract(PARSES));
});
