import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, normalize, sep } from "node:path";
import { expect, test } from "vitest";
import { inProject } from "../support/command.js";

/** The order is read from the manual, so that the two cannot drift apart. */
const ORDER = [...readFileSync(inProject("docs/architecture.md"), "utf8").matchAll(/^\| `src\/(\w+)`/gm)].map(
  ([, name]) => name,
);
const folderOf = (path) => normalize(path).split(sep)[0];

test("src/ has the folders that the manual lists, and no more than 15", () => {
  const folders = readdirSync(inProject("src"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(ORDER.toSorted());
  expect(ORDER.length).toBeLessThanOrEqual(15);
});

test("a folder imports only from those before it, types included", () => {
  const files = readdirSync(inProject("src"), { recursive: true }).filter(
    (path) => /\.tsx?$/.test(path) && path.includes(sep),
  );
  const wrong = files.flatMap((file) =>
    [...readFileSync(inProject(`src/${file}`), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, path]) => join(dirname(file), path))
      .filter((path) => ORDER.indexOf(folderOf(path)) > ORDER.indexOf(folderOf(file)))
      .map((path) => `${file} imports ${path}`),
  );
  expect(files.length).toBeGreaterThan(100);
  expect(wrong).toEqual([]);
});
