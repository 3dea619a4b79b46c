import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { extract } from "../../src/index.js";
import { builtInLexicon } from "../../src/language/registry.js";
import { RULES } from "../../src/openie/clause/rule.js";
import { REASONS, reasonFor } from "../../src/output/triples/text.js";
import { inProject, tripla } from "../support/command.js";
import { parseOf } from "../support/corpora.js";

const PAGE = readFileSync(inProject("docs/rules.md"), "utf8").replaceAll("\r\n", "\n");

/** A rule's item: its id and description, then its example and near miss. */
const ENTRIES = [...PAGE.matchAll(/^- `(.+?)`: (.+)\n {2}- _(.+)_ → (.+)(?:\n {2}- Not: _(.+)_)?$/gm)].map(
  ([, id, description, example, triple, nearMiss]) => ({ id, description, example, triple, nearMiss }),
);

/** Rules that state no fact of the language, and so have no near miss. */
const UNCONDITIONAL = ["clause.main", "triple.tuple"];

/** The triples that a rule helps to make, as the page writes them, under the option that its description opens with. */
function triplesBy({ id, description }, text) {
  const [flag, value] = description.match(/^With `(.+?)`/)?.[1].split(" ") ?? [];
  const options = {
    explain: true,
    implicitSubjects: flag === "--implicit-subjects",
    intransitives: flag === "--intransitives",
    profile: flag === "--profile" ? value : "standard",
  };
  const triples = flag?.endsWith(":")
    ? extractWithChoice(parseOf(text), options, { [flag.slice(0, -1)]: JSON.parse(value) })
    : extract(parseOf(text), options);
  return triples
    .filter(({ rules }) => rules.includes(id))
    .map(({ arg1, rel, arg2, status, source }) =>
      [`(${arg1}, ${rel}, ${arg2})`, status === "asserted" ? "" : `, ${status}`, source ? ` by ${source}` : ""].join(
        "",
      ),
    );
}

function extractWithChoice(conllu, options, choice) {
  const rules = {
    lexicon: builtInLexicon(),
    profile: choice,
    findFacts: (extraction) => extraction.findFacts(),
    rate() {},
  };
  return extract(conllu, { ...options, rules });
}

describe("docs/rules.md", () => {
  test("lists every rule once, and no other", () => {
    const ids = RULES.map(({ id }) => id).filter((id) => !id.startsWith("feature."));
    expect(ENTRIES.map(({ id }) => id).sort()).toEqual(ids.sort());
  });

  test("gives every linguistic rule a near miss", () => {
    expect(ENTRIES.filter(({ nearMiss }) => !nearMiss).map(({ id }) => id)).toEqual(UNCONDITIONAL);
  });

  for (const entry of ENTRIES) {
    const { id, example, triple, nearMiss } = entry;
    test(`${id} fires in: ${example}`, () => expect(triplesBy(entry, example)).toContain(triple));
    if (nearMiss) test(`${id} does not fire in: ${nearMiss}`, () => expect(triplesBy(entry, nearMiss)).toEqual([]));
  }
});

describe("the reasons for no triple in docs/rules.md", () => {
  const rows = [...PAGE.matchAll(/^\| (.+?) +\| (\S+) +\| _(.+)_ +\|$/gm)].map(([, ...cells]) => cells);
  const input = rows.map(([, , example]) => parseOf(example)).join("");
  const { stdout } = tripla(["extract", "--format", "text", "--explain"], { input });

  test.each(rows)("%s", (reason, verb, example) => {
    const block = stdout.split("\n\n").find((lines) => lines.includes(`: ${example}\n`));
    expect(block).toContain(`${verb}: no triple, since ${reason}`);
  });

  test("are all there", () => {
    const reasons = [...Object.values(REASONS), reasonFor({ silence: null })];
    expect(reasons.filter((reason) => !PAGE.includes(`| ${reason} `))).toEqual([]);
  });
});
