// The one rule for every file that tripla writes. An input is never replaced. Any other file is replaced only if it is
// empty, if it is an earlier result of the same kind that is not known to have been changed, or under --force.

import { realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../base/problem.js";
import { plural } from "../../base/wording.js";
import { identityAt } from "./identity.js";
import { statOf } from "./inputs.js";
import type { Journal } from "./journal.js";
import { type ResultKind, startsLike } from "./kinds.js";
import { folded } from "./names.js";
import { isWrittenInPlace, openFile, type Sink } from "./sink.js";

/** A file that the user named for a result. */
export interface Output {
  /** The option that named it, where a command has several. */
  readonly flag?: string;
  readonly path: string;
  readonly kind: ResultKind;
}

/** A file that may not be replaced. */
export interface Obstacle {
  readonly file: string;
  /** What is said of "This file". */
  readonly why: string;
}

export const CHANGED = "was changed after tripla wrote it";
const FOREIGN = "is not an earlier result of this command";

/** The outputs among the options that were given, by flag. */
export const outputsOf = (named: Record<string, readonly [path: string | undefined, kind: ResultKind]>): Output[] =>
  Object.entries(named).flatMap(([flag, [path, kind]]) => (path === undefined ? [] : { flag, path, kind }));

/** Refuses to write any of `outputs` over one of `inputs`, by whatever name or link. */
export function protectInputs(inputs: readonly string[], outputs: readonly string[]): void {
  const existing = new Set(outputs.filter((path) => !isWrittenInPlace(path)).map(identityAt));
  existing.delete(undefined);
  const file = existing.size > 0 ? inputs.find((path) => existing.has(identityAt(path))) : undefined;
  if (file !== undefined) {
    throw new InputError("This input would be overwritten by a result. Send the results elsewhere.", { file });
  }
}

export function refuseToReplace(obstacles: readonly Obstacle[]): void {
  if (obstacles.length === 0) return;
  const [{ file, why }, ...others] = obstacles;
  const more =
    others.length > 0 ? ` The same goes for ${plural(others.length, "other file")}, such as ${others[0].file}.` : "";
  throw new InputError(`This file ${why}, so it is not replaced.${more} Send the results elsewhere, or pass --force.`, {
    file,
  });
}

/** Where a path leads, whether or not the file is there yet. */
function targetOf(path: string): string {
  if (statOf(path)) return realpathSync.native(path);
  const absolute = resolve(path);
  return absolute === dirname(absolute) ? absolute : join(targetOf(dirname(absolute)), basename(absolute));
}

/** Equal for two paths that may lead to one file. */
export const placeOf = (path: string): string => folded(targetOf(path));

async function journalBeside(path: string): Promise<{ journal: Journal; name: string }> {
  const target = targetOf(path);
  return { journal: new (await import("./journal.js")).Journal(dirname(target)), name: basename(target) };
}

/** Why the output may not take the place of the file that has its name, if there is a reason. */
export async function objectionTo({ path, kind }: Output): Promise<string | undefined> {
  if (isWrittenInPlace(path) || !statOf(path)?.size) return;
  const { journal, name } = await journalBeside(path);
  if (journal.latest(name)?.kind === kind) return journal.unchanged(name) ? undefined : CHANGED;
  return (await startsLike(kind, path)) ? undefined : FOREIGN;
}

/** Checks, before any work is done, that the outputs can be written and that no file would be lost. */
export async function claimOutputs(
  inputs: readonly string[],
  outputs: readonly Output[],
  force = false,
): Promise<void> {
  const files = outputs.filter(({ path }) => !isWrittenInPlace(path));
  protectInputs(
    inputs,
    files.map(({ path }) => path),
  );
  const obstacles: Obstacle[] = [];
  for (const output of files) {
    const first = files.find(({ path }) => placeOf(path) === placeOf(output.path)) as Output;
    if (first !== output) throw new InputError(`${first.flag} and ${output.flag} name the same file.`);
    const why = force ? undefined : await objectionTo(output);
    if (why) obstacles.push({ file: output.path, why });
  }
  refuseToReplace(obstacles);
}

/**
 * Opens an output that was claimed. A result that could not be known again by its start is entered in the journal of
 * its folder. So are parses, since people correct them in place.
 */
export async function openOutput({ path, kind }: Output): Promise<Sink> {
  const sink = await openFile(path);
  return {
    write: (bytes) => sink.write(bytes),
    discard: () => sink.discard(),
    commit: () =>
      sink.commit(async (written) => {
        const { journal, name } = await journalBeside(path);
        if (kind !== "parses" && !journal.latest(name) && (await startsLike(kind, written.path, path))) return;
        journal.open();
        await journal.add({ name, kind }, written).finally(() => journal.close());
      }),
  };
}

/** Writes a whole result, for commands that do not stream. */
export async function writeOutput(output: Output, pieces: Iterable<string | Uint8Array>): Promise<void> {
  const sink = await openOutput(output);
  for (const piece of pieces) await sink.write(Buffer.from(piece));
  await sink.commit();
}
