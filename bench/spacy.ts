import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Cost } from "./measure.js";
import { settings } from "./settings.js";
import type { Row } from "./table.js";

/** A Python that has spaCy and pt_core_news_md. */
export const python: string | undefined = process.env.SPACY_PYTHON;
export const WITHOUT_SPACY: Row = { measure: "against spaCy", value: "skipped: SPACY_PYTHON is not set" };

const PROGRAM = fileURLToPath(new URL("programs/time-spacy.py", import.meta.url));
const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1" };

/** The whole process, and the seconds of it that went into the task, with the model's loading left out. */
export function spacy(task: "parse" | "entities" | "both", path: string): Cost & { working: number } {
  if (!python) throw new Error("SPACY_PYTHON is not set.");
  const start = performance.now();
  const env = { ...process.env, ...ONE_THREAD };
  const { working, cpu, peakMegabytes } = JSON.parse(
    execFileSync(python, [PROGRAM, task, path, settings.clock], { env, encoding: "utf8" }),
  );
  return { seconds: settings.clock === "cpu" ? cpu : (performance.now() - start) / 1000, working, peakMegabytes };
}
