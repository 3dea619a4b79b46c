import type { Settings } from "../../extract/settings.js";
import { extractTask } from "../../extract/task.js";
import type { Format } from "../../format/format.js";
import { joined } from "../../task/chunker.js";
import type { Problem } from "../../task/problem.js";
import { addCounts, type Chunk, type ChunkResult, type Counts, type Task } from "../../task/task.js";
import type { Dialect } from "../../tree/tree-reader.js";
import { cutAfterPassages, passageBytes } from "../formats/boundaries.js";
import { type Engine, foreignRemarks } from "../task.js";
import { Annotator } from "./annotator.js";
import { betweenClasses } from "./classes.js";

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
