import { located } from "../../base/problem.js";
import { figure, plural } from "../../base/wording.js";
import type { Notices } from "../scoring.js";
import type { FileProblem } from "../source.js";

export const problemLine = (problem: FileProblem): string =>
  located(problem.skipped ? `${problem.message} Skipped.` : problem.message, problem);

export function skippedNotice(skipped: number, listed: number): string {
  const which = listed < skipped ? ` The first ${figure(listed)} are listed.` : "";
  return `${plural(skipped, "part")} of the input could not be used.${which}`;
}

/** What bears on the scores, for a table that is saved as text. */
export function noticeLines({ warnings, skipped, problems }: Notices): string[] {
  const losses = problems.filter((problem) => problem.skipped);
  return [...warnings, ...(skipped > 0 ? [skippedNotice(skipped, losses.length)] : []), ...losses.map(problemLine)];
}
