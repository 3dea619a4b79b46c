import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { inProject, tripla } from "../support/command.js";

const SAMPLE = inProject("corpora/sample.conllu");
const SCORE = ["score", inProject("corpora/scoring/run.tsv"), "--gold", inProject("corpora/scoring/gold.csv")];

/** The help of a command and of all below it, each with the words that call it. */
function helpsFrom(words) {
  const help = tripla([...words, "--help"]).stdout;
  const names = /^Commands:\n(.*?)(\n\n|$(?!\n))/ms.exec(help)?.[1].match(/(?<=^ {2})\w+/gm) ?? [];
  return [{ words, help }, ...names.filter((name) => name !== "help").flatMap((name) => helpsFrom([...words, name]))];
}

describe("--help", () => {
  const helps = helpsFrom([]);
  const flagsOf = (help) => help.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm);

  test("lists subcommands too", () => {
    expect(helps.map(({ words }) => words.join(" "))).toEqual(expect.arrayContaining(["serve", "train chunks"]));
  });

  test.each(helps)("of $words has an example of that command", ({ words, help }) => {
    expect(help.split("\nExamples:\n")[1]).toContain(["tripla", ...words].join(" "));
  });

  test("has only options that exist in its examples", () => {
    for (const [call] of helps.flatMap(({ help }) => [...help.split("\nExamples:\n")[1].matchAll(/tripla [^|\n]*/g)])) {
      const { help } = helps.findLast(({ words }) => call.startsWith(["tripla", ...words].join(" ")));
      expect(flagsOf(help), call).toEqual(expect.arrayContaining(call.match(/--[\w-]+/g) ?? []));
    }
  });

  test("gives an option the same letter in every command", () => {
    const letters = new Map();
    for (const { words, help } of helps) {
      for (const [, letter, flag] of help.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)) {
        if (!letters.has(flag)) letters.set(flag, letter);
        expect(letter, `${words.join(" ")} ${flag}`).toBe(letters.get(flag));
      }
    }
  });
});

test.each([
  ["--explain", ["extract", SAMPLE, "--format", "nt", "--explain"]],
  ["--explain", ["extract", SAMPLE, "--format", "carb", "--explain"]],
  ["--lemmas", ["extract", SAMPLE, "--lemmas"]],
  ["--core", ["extract", SAMPLE, "--format", "csv", "--core"]],
  ["--base-iri", ["extract", SAMPLE, "--base-iri", "https://example.org/"]],
  ["--scheme", ["extract", "--text", "--scheme", "spacy"]],
  ["--stdin-name", ["extract", SAMPLE, "--stdin-name", "news"]],
  ["--gzip", ["chunks", SAMPLE, "--gzip"]],
  ["--lang", [...SCORE, "--task", "parse", "--lang", "pt"]],
  ["--seed", [...SCORE, "--resamples", "0", "--seed", "3"]],
  ["--seed", ["train", "chunks", SAMPLE, "--engine", "tbl", "--seed", "3"]],
])("%s is refused where it would have no effect (%#)", (flag, args) => {
  expect(tripla(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(`${flag}'? needs`) });
});

describe.each([
  ["extract", ["extract"], "1\tx\tx\tX\t_\t_\t7\troot\t_\t_\n\n", SAMPLE],
  ["score", ["score", ...SCORE.slice(2)], "x\n", SCORE[1]],
])("%s", (_, args, bad, good) => {
  const run = (...flags) => tripla([...args, ...flags], { input: readFileSync(good) + bad.repeat(25) });

  test("holds back repeated messages, unless --verbose", () => {
    expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining("And 5 more like this") });
    expect(run("--verbose").stderr.match(/^-:\d+: .* [sS]kipped\.$/gm)).toHaveLength(25);
  });

  test("stops with 1 under --strict", () => {
    expect(run("--strict")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^-:\d+: .* Stopped by --strict\.\n$/),
    });
  });
});
