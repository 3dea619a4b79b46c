// The slots of a statement as they are given out: its own words, or those that a stage put in their place.

import type { Output } from "../base/output.js";
import { slotsOf, textOf, type Written, writeArguments, writePhrase } from "../openie/slot.js";
import type { Statement } from "./statement.js";

export function writeArg1(out: Output, written: Written, { wording, arg1 }: Statement): void {
  if (wording?.arg1 === undefined) writePhrase(out, written, arg1);
  else out.text(wording.arg1);
}

export function writeRel(out: Output, written: Written, { wording, rel }: Statement): void {
  if (wording?.rel === undefined) writePhrase(out, written, rel);
  else out.text(wording.rel);
}

/** `separator` goes between the arguments of a clausal tuple. */
export function writeArg2(out: Output, written: Written, fact: Statement, separator?: number): void {
  if (fact.wording?.arg2 === undefined) writeArguments(out, written, fact, separator);
  else out.text(fact.wording.arg2);
}

/** Writes nothing if it has none. */
export function writeSource(out: Output, written: Written, { wording, source }: Statement): void {
  if (wording?.source !== undefined) out.text(wording.source);
  else if (source !== null) writePhrase(out, written, source);
}

export function wordedSlots(written: Written, fact: Statement): [string, string, string] {
  const [arg1, rel, arg2] = slotsOf(written, fact);
  const { wording } = fact;
  return [wording?.arg1 ?? arg1, wording?.rel ?? rel, wording?.arg2 ?? arg2];
}

export const wordedSource = (written: Written, { wording, source }: Statement): string | null =>
  wording?.source ?? (source === null ? null : textOf(written, source));
