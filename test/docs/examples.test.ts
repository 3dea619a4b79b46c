import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { inProject, tripla } from "../support/command.js";

const PAGES = [
  ...readdirSync(inProject()).filter((name) => name.endsWith(".md")),
  ...["docs", "models", "corpora"].flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".md"))
      .map((name) => join(folder, name)),
  ),
];

const blocksOf = (page, language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\``, "gm"))].map(([, block]) => block);

/** Runs a pipeline of `echo` and `tripla` commands with no shell. */
function run(line) {
  let output = "";
  const words = line.match(/"[^"]*"|'[^']*'|\S+/g);
  for (let start = 0; start < words.length; ) {
    const end = words.includes("|", start) ? words.indexOf("|", start) : words.length;
    const [program, ...args] = words.slice(start, end).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
    if (program === "echo") output = `${args.join(" ")}\n`;
    else {
      expect(program === "npx" ? args.shift() : program).toBe("tripla");
      const { stdout, stderr, status } = tripla(args, { input: output, cwd: inProject() });
      expect(status, stderr).toBeLessThan(2);
      output = stdout;
    }
    start = end + 1;
  }
  return output;
}

/** The shown output as a pattern, in which a line `...` stands for any lines. */
function patternOf(shown) {
  const literally = (line) => `${line.trimEnd().replace(/[.*+?^${}()|[\]\\]/g, "\\$&")}[ \\t]*\\n`;
  const lines = shown.trimEnd().split("\n");
  return new RegExp(`^${lines.map((line) => (line === "..." ? "(?:.*\\n)*" : literally(line))).join("")}\\s*$`);
}

describe.each(PAGES)("%s", (name) => {
  const page = readFileSync(inProject(name), "utf8");

  for (const example of blocksOf(page, "console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const line = example.slice(0, example.indexOf("\n"));
    test(`$ ${line}`, () => expect(run(line)).toMatch(patternOf(example.slice(line.length + 1))));
  }

  // A program is an example if its comments show what it prints, as `// => text`.
  for (const program of blocksOf(page, "js").filter((block) => block.includes("// => "))) {
    test(`the program that prints ${program.match(/\/\/ => (.*)/)[1]}`, () => {
      const options = { input: program, cwd: inProject(), encoding: "utf8" };
      const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
      expect(stdout, stderr).toMatch(
        patternOf([...program.matchAll(/\/\/ => (.*)/g)].map(([, line]) => line).join("\n")),
      );
    });
  }

  test("its links lead to files that exist", () => {
    const prose = page.replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
    const targets = [...prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(inProject(dirname(name)), target)))).toEqual([]);
  });
});
