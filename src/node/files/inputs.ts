import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, sep } from "node:path";
import { InputError } from "../../base/problem.js";
import { explained } from "./failure.js";
import { STANDARD_INPUT } from "./source.js";

export interface Input {
  /** As the user wrote it, or as found under a folder that the user wrote. */
  readonly path: string;
  /** Its path within that folder, or else its own name. */
  readonly name: string;
  readonly inFolder: boolean;
  /** What results and messages call it, if not its path. */
  readonly label?: string;
  /** Set for a folder that could not be listed. */
  readonly error?: InputError;
}

export interface Listing {
  readonly inputs: Input[];
  /** The files in folders that have another ending. */
  readonly passedOver: string[];
}

/** Expands folders, depth first and sorted by name. Names that start with a dot are hidden, as from a shell's `*`. */
export function listInputs(paths: readonly string[], endings: readonly string[], stdinName?: string): Listing {
  const wanted = new RegExp(`\\.(${endings.join("|")})(\\.gz)?$`, "i");
  const listing: Listing = { inputs: [], passedOver: [] };

  function walk(folder: string, prefix: string, ancestors: readonly string[]): void {
    let entries: Dirent[];
    let real: string;
    try {
      real = realpathSync.native(folder);
      if (ancestors.includes(real)) return;
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (cause) {
      const error = explained(cause, folder, "read");
      if (!(error instanceof InputError)) throw error;
      listing.inputs.push({ path: folder, name: prefix, inFolder: true, error });
      return;
    }
    const parent = folder.endsWith(sep) || folder.endsWith("/") ? folder : folder + sep;
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith(".")) continue;
      const path = parent + entry.name;
      const name = prefix + entry.name;
      // A broken link counts as a file, so that it is reported.
      const kind = entry.isSymbolicLink() ? statOf(path) : entry;
      if (kind?.isDirectory()) walk(path, name + sep, [...ancestors, real]);
      else if (wanted.test(name) && (kind?.isFile() ?? true)) listing.inputs.push({ path, name, inFolder: true });
      else listing.passedOver.push(path);
    }
  }

  for (const path of paths) {
    if (path === STANDARD_INPUT) listing.inputs.push({ path, name: path, inFolder: false, label: stdinName });
    else if (statOf(path)?.isDirectory()) walk(path, "", []);
    else listing.inputs.push({ path, name: basename(path), inFolder: false });
  }
  return listing;
}

/** Nothing if the file is out of reach; opening it will tell why. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
