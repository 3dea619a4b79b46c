import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { inProject, scratchFolder, tripla } from "../support/command.js";

const [RUN, GOLD] = ["run.tsv", "gold.csv"].map((name) => inProject(`corpora/scoring/${name}`));
const PARSE = [
  "# sent_id = s1",
  "# text = Ana comprou livros",
  "1\tAna\tAna\tPROPN\t_\t_\t2\tnsubj\t_\tNPL=B",
  "2\tcomprou\tcomprar\tVERB\t_\tVerbForm=Fin\t0\troot\t_\tNPL=O",
  "3\tlivros\tlivro\tNOUN\t_\t_\t2\tobj\t_\tNPL=B",
  "\n",
].join("\n");

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return { cwd, run: (line, input) => tripla(line.split(" "), { cwd, input }) };
}
const measuresOf = ({ stdout }) => JSON.parse(stdout).measures;

test("extract pipes into score, since the file column gives each id its text", () => {
  const { run } = folderWith({
    "x.conllu.gz": gzipSync(PARSE),
    "g.tsv": "Ana comprou livros .\tcomprou\tAna\tlivros\n",
  });
  expect(measuresOf(run("score - --gold g.tsv --json", run("extract x.conllu.gz").stdout)).exact.f1).toBe(1);

  const piped = run("extract", PARSE).stdout;
  expect(run("score - --gold g.tsv", piped)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("--sentences"),
  });
  expect(measuresOf(run("score - --gold g.tsv --json --sentences x.conllu.gz", piped)).exact.f1).toBe(1);
});

test("a text with one sentence a line gives LinguaKit's numbers their sentences", () => {
  const { run } = folderWith({ "s.txt": "Choveu.\nAna leu poemas.\n", "g.tsv": "Ana leu poemas.\tleu\tAna\tpoemas\n" });
  expect(measuresOf(run("score -g g.tsv --json --sentences s.txt", "SENTID_2\tAna\tleu\tpoemas\n")).exact.f1).toBe(1);
});

test("--fail-under sets the exit status", () => {
  const under = (least) => tripla(["score", RUN, "--gold", GOLD, "-m", "exact", "--fail-under", least]);
  expect(under("0.5")).toMatchObject({ status: 0, stderr: "" });
  expect(under("0.6")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("exact is 0.545, which is under 0.6"),
  });
  expect(under("60").status).toBe(2);
});

test("a malformed row gives 1, and no score under --strict, and an unpaired sentence only a notice", () => {
  const score = (more, ...flags) => tripla(["score", "-", "-g", GOLD, ...flags], { input: readFileSync(RUN) + more });
  expect(score("x\n")).toMatchObject({ status: 1, stderr: expect.stringMatching(/^-:6: The row has 1/) });
  expect(score("x\n", "--strict")).toMatchObject({ status: 1, stdout: "" });
  expect(score("Outra frase.\t1\tr\ta\tb\n")).toMatchObject({
    status: 0,
    stderr: "-: 4 sentences paired; 0 of the gold and 1 of the run found no partner.\n",
  });
});

test("a gold in another encoding is refused at its line, and --encoding leaves the run in UTF-8", () => {
  const { cwd, run } = folderWith({ "g.csv": Buffer.from(readFileSync(GOLD, "utf8"), "latin1") });
  copyFileSync(RUN, join(cwd, "r.tsv"));
  expect(run("score r.tsv -g g.csv").stderr).toMatch(/^g\.csv:2: .*--encoding/);
  expect(measuresOf(run("score r.tsv -g g.csv --encoding latin1 --json")).exact.precision).toBe(0.6);
  expect(run("score g.csv -g r.tsv").stderr).toMatch(/^g\.csv:2: .*--run-encoding/);
});

test("later runs are tested against the first", () => {
  const { runs, comparisons } = JSON.parse(tripla(["score", RUN, GOLD, "-g", GOLD, "-m", "exact", "--json"]).stdout);
  expect(runs.map(({ measures }) => measures.exact.recall)).toEqual([0.5, 1]);
  expect(comparisons).toMatchObject([{ baseline: RUN, run: GOLD, difference: expect.closeTo(5 / 11, 9) }]);
});

test("the files' text stays text in the report and on the terminal", () => {
  const row = (arg2) => `<script>alert(1)</script> \u001b[2J.\tleu\t<img src=x>\t${arg2}\n`;
  const { cwd, run } = folderWith({ "<b>.tsv": row("a"), "r.tsv": row('"b" & c') });
  const { stdout } = run("score r.tsv -g <b>.tsv --html r.html --errors");
  const page = readFileSync(join(cwd, "r.html"), "utf8");
  expect(page).toContain("&lt;script&gt;alert(1)");
  expect(page).toContain("Scores against &lt;b&gt;.tsv");
  expect(page).toContain("<svg");
  expect(page).not.toMatch(/<script|<img|<link|https?:/);
  expect(stdout).toContain("arg2 span");
  expect(stdout).not.toContain("\u001b");
});

test("the report may not replace an input", () => {
  const { cwd, run } = folderWith({ "g.csv": readFileSync(GOLD) });
  expect(run("score g.csv -g g.csv --html g.csv").status).toBe(2);
  expect(readFileSync(join(cwd, "g.csv"))).toEqual(readFileSync(GOLD));
});

test("chunks are scored by word and by span, and a word with no label is named", () => {
  const { run } = folderWith({ "g.conllu": PARSE });
  expect(measuresOf(run("score -g g.conllu -t chunks --json", PARSE.replace("NPL=O", "NPL=I")))).toMatchObject({
    accuracy: { f1: expect.closeTo(2 / 3, 9) },
    span: { precision: 0.5, recall: 0.5 },
  });
  expect(run("score -g g.conllu -t chunks", PARSE.replace("NPL=O", "_")).stderr).toMatch(/^-:4: The word has no NPL=/);
});

test("HAREM XML is read in the encoding that it declares", () => {
  const xml = (name) =>
    `<?xml version="1.0" encoding="${name}"?><colHAREM><DOC DOCID="d">Em <EM ID="1">Évora</EM></DOC></colHAREM>`;
  const { run } = folderWith({ "g.xml": Buffer.from(xml("ISO-8859-1"), "latin1") });
  expect(measuresOf(run("score -g g.xml -t entities --json", xml("UTF-8"))).harem.f1).toBe(1);
});
