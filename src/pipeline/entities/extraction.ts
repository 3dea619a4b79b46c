import { addCounts, type Counts } from "../../base/counts.js";
import type { Problem } from "../../base/problem.js";
import { cutAfterPassages, passageBytes } from "../../entities/formats/boundaries.js";
import type { Chunk } from "../../input/chunk.js";
import { joined } from "../../input/chunker.js";
import { Annotator } from "../../openie/entities/annotator.js";
import { betweenClasses } from "../../openie/entities/classes.js";
import type { Settings } from "../../openie/settings.js";
import type { Format } from "../../output/triples/format.js";
import type { Dialect } from "../../syntax/tree/tree-reader.js";
import { extractTask } from "../extract/task.js";
import type { ChunkResult, Task } from "../task.js";
import { type Engine, foreignRemarks } from "./task.js";

const PACE = { chunkBytes: 256 << 10, poolBytes: 2 << 20 };

/** Makes a task see one whole passage at a time, however its input is cut. `before` is told of each first. */
export function byPassages<D>(task: Task<D>, before?: (passage: Chunk, dialect: D) => void): Task<D> {
  function run(chunk: Chunk, dialect: D): ChunkResult {
    const outputs: Uint8Array[] = [];
    const problems: Problem[] = [];
    const counts: Counts = {};
    let [next, lines, usedPosition] = [chunk.position, 0, false];
    for (const bytes of passageBytes(chunk.bytes)) {
      const passage = { bytes, file: chunk.file, position: next };
      before?.(passage, dialect);
      const result = task.run(passage, dialect);
      outputs.push(result.output.slice());
      for (const problem of result.problems) problems.push({ ...problem, line: lines + problem.line });
      addCounts(counts, result.counts);
      next = result.next;
      lines += result.lines;
      usedPosition ||= result.usedPosition;
    }
    return { output: joined(outputs), problems, lines, counts, next, usedPosition };
  }
  return { ...task, cut: (bytes) => cutAfterPassages(bytes), run };
}

/** Extraction that keeps names whole and tells the entities of each argument. */
export function extractWithEntities(
  { recogniser, files = [] }: Engine,
  settings: Settings,
  format: Format,
  between: readonly string[] = [],
): Task<Dialect> {
  const annotator = new Annotator(recogniser, settings, betweenClasses(between, recogniser.categories));
  const task = extractTask({ ...settings, revise: (findings, facts) => annotator.revise(findings, facts) }, format);
  const dependencies = [...(task.dependencies ?? []), ...files];
  const remarks: Task<Dialect>["remarks"] = (counts, dialect) => [
    ...task.remarks(counts, dialect),
    ...foreignRemarks(dialect.language),
  ];
  return byPassages({ ...task, pace: PACE, dependencies, remarks }, (passage, dialect) =>
    annotator.open(passage, dialect),
  );
}
