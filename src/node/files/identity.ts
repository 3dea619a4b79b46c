import { type BigIntStats, fstatSync, statSync } from "node:fs";
import { STANDARD_INPUT } from "./source.js";

/**
 * The same for all the names and links of one file, while nobody writes to it. The device plays no part, since on
 * Windows `stat` and `fstat` may disagree on it. Its file numbers need 64 bits, and some network drives have none.
 */
const identityOf = (stats?: BigIntStats): string | undefined =>
  stats?.isFile() ? `${stats.ino}:${stats.size}:${stats.ctimeNs}` : undefined;

function exactStats(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Nothing for a pipe or a device. */
export const identityOfOpen = (descriptor: number): string | undefined =>
  identityOf(fstatSync(descriptor, { bigint: true }));

/** Nothing if there is no such file. */
export const identityAt = (path: string): string | undefined =>
  path === STANDARD_INPUT ? identityOfOpen(0) : identityOf(exactStats(path));

/** Whether the file that was opened under this name still has it. */
export const isStillAt = (path: string, descriptor: number): boolean =>
  exactStats(path)?.ino === fstatSync(descriptor, { bigint: true }).ino;
