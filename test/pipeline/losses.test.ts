import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Output } from "../../src/base/output.js";
import { extract } from "../../src/index.js";
import { blankControls } from "../../src/output/controls.js";
import { tripla } from "../support/command.js";
import { parsed } from "../support/parse.js";
import { sentence, workspace } from "../support/runs.js";
import { written } from "../support/tasks.js";

const THEFT = `# text = O diretor roubou o dinheiro, segundo a acusação.\n${parsed(
  "O/o/DET/2/det diretor/=/NOUN/3/nsubj roubou/roubar/VERB/0/root/fin o/=/DET/5/det dinheiro/=/NOUN/3/obj ,/=/PUNCT/9/punct segundo/=/ADP/9/case a/o/DET/9/det acusação/=/NOUN/3/obl ./=/PUNCT/3/punct",
)}`;
const firstLines = (text, count) => `${text.split("\n").slice(0, count).join("\n")}\n`;

function heard(input) {
  const codes = [];
  return { triples: extract(input, { onProblem: ({ code }) => codes.push(code) }), codes };
}

describe("a parse that is cut off in mid-sentence", () => {
  test.each([3, 4, 5, 6, 7, 8])("after %i words gives no fact, at the end of a file or inside it", (words) => {
    const cut = firstLines(THEFT, 1 + words);
    expect(heard(cut)).toEqual({ triples: [], codes: ["cut-off"] });
    expect(heard(`${cut}\n${sentence(1)}`)).toMatchObject({ triples: [{ rel: "vendeu" }], codes: ["cut-off"] });
  });

  test("is noticed where the words spell a contraction apart", () => {
    const cut = firstLines(THEFT, 6).replace("O diretor", "Ao diretor").replace("1\tO\t", "1\tA o\t");
    expect(heard(cut.replace("Ao diretor roubou", "Ao diretor do roubou")).codes).toEqual(["cut-off"]);
  });

  test("is whole if only its full stop is missing", () => {
    expect(heard(firstLines(THEFT, 10)).codes).toEqual([]);
  });
});

describe("triples past a limit", () => {
  const verbs = (count) =>
    parsed(
      `Rui/=/PROPN/2/nsubj ${Array.from({ length: count }, (_, i) => `vendeu/vender/VERB/${i === 0 ? "0/root" : "2/conj"}/fin p${i}/=/NOUN/${2 * i + 2}/obj`).join(" ")}`,
    );

  test("are counted, and stop a strict run with a message even if it is quiet", () => {
    const { extract: run, read } = workspace({ a: verbs(600) });
    expect(run(["a", "--stats", "stats.json"]).status).toBe(1);
    expect(JSON.parse(read("stats.json"))).toMatchObject({ triples: 500, skips: { "sentence-cap": 1 } });
    expect(run(["a", "--strict", "-q"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("more than 500 triples"),
    });
  });
});

describe("control characters", () => {
  test.each(["tsv", "csv", "text", "carb", "linguakit", "jsonl"])("stay out of %s", async (format) => {
    const input = sentence(1)
      .replace("5\tpães", "5\tp\x1b[2Jães")
      .replace("2\tfábrica", "2\tfá\x9bbrica")
      .replace("s1", "s\x07");
    const { output } = await written("extract", input, { format }, "a\x1b.conllu");
    expect(output).toContain("2J");
    expect(output.replace(/[\t\n]|\r\n/g, "")).not.toMatch(/\p{Cc}/u);
  });

  test("become spaces, and all else stays", () => {
    const character = fc.oneof(
      fc.integer({ min: 0, max: 0xff }).map((code) => String.fromCodePoint(code)),
      fc.constantFrom("😀", "—"),
    );
    fc.assert(
      fc.property(fc.string({ unit: character }), (text) => {
        const out = new Output();
        out.text(text);
        blankControls(out);
        expect(out.takeText(0)).toBe(text.replace(/(?![\t\n])\p{Cc}/gu, (control) => (control < "\x80" ? " " : "  ")));
      }),
      { numRuns: 500 },
    );
  });
});

test("the parses of several files stay apart, with ids that do not repeat", () => {
  const { path } = workspace({ "a b.txt": "Rui mora em Faro.\n\nAna saiu.", "c.txt": "O rio banha a cidade." });
  const { stdout } = tripla(["parse", "a b.txt", "c.txt"], { cwd: path(".") });
  expect(stdout.match(/^# (newdoc|newpar|sent_id).*/gm)).toEqual([
    "# newdoc id = a b.txt",
    "# sent_id = a_b.txt:1",
    "# newpar",
    "# sent_id = a_b.txt:2",
    "# newdoc id = c.txt",
    "# sent_id = c.txt:1",
  ]);
});
