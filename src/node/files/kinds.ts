import { closeSync, openSync, readSync } from "node:fs";
import { isGzip } from "./source.js";

/**
 * How each kind of result starts, in those of its formats that nothing but tripla writes. BIO, HAREM XML and
 * LinguaKit's columns have no entry, since a gold file or another system's output looks just the same.
 */
const OPENINGS = {
  triples: [
    /^sent_id([\t,])arg1\1rel\1arg2\1status\1source\1structure\1/,
    /^\{"sent_id":.*"arg1":.*"structure":/,
    // The tables with no header, `carb`, `text` and RDF.
    /^(?:[^\t\n]*\t){4}[a-z]+\t[^\t\n]*\t\w+\t[01](\.\d+)?\t/,
    /^.*,[a-z]+,.*,[A-Z]+,[01](\.\d+)?,.*\r\n/,
    /^[^\t\n]+\t0\.\d\d?\t[^\t\n]+\t/,
    /^(?:\S+: .*\n+)+ {2}\S+ {2}.*\bV\[/,
    /^(<|@prefix ).*<urn:tripla:/s,
  ],
  parses: [/^(?:# new.*\n)*# sent_id = .*\n# offset = \d+\n(?!.*NPL=)/s],
  entities: [/^\{"id":.*"start":\d+,"end":\d+,.*"category":/],
  phrases: [/^\{"sent_id":.*"head_lemma":/],
  graph: [
    /^\{\s*"format":\s*"tripla-graph"/,
    /^(<|@prefix ).*urn:tripla:/s,
    /^<\?xml.*\n<graphml.*\n<desc>tripla-graph /,
    /^(id:ID,:LABEL,name,type,aliases,mentions|:START_ID,:END_ID,:TYPE,relation,status,negated):/,
    /^\S+ {2}.* \| .*\n {4}.*:\d+-\d+\]\n/,
  ],
  scores: [/^measure +(run +)?precision +recall/, /^\{"signature":"measures:/, /^== .*: \d+ (missed|spurious), /],
  report: [/^<!doctype html>.*<p class="eyebrow">tripla score/s],
  counts: [/^\{\n {2}"version": \d+,\n {2}"files": \{/],
  model: [
    /^.{0,8}\{"__metadata__":\{"format":"tripla-/s,
    /^\{\s*"format": "tripla-/,
    /^\{"version":\d+,"engine":"trees"/,
  ],
} satisfies Record<string, RegExp[]>;

/** What a command writes. Only a result of the same kind may take the place of one. */
export type ResultKind = keyof typeof OPENINGS;

const HEAD_BYTES = 16 << 10;

/** Whether the file at `path`, compressed if `name` says so, starts as a result of this kind. An empty one does. */
export async function startsLike(kind: ResultKind, path: string, name = path): Promise<boolean> {
  let head = Buffer.alloc(HEAD_BYTES);
  try {
    const descriptor = openSync(path, "r");
    head = head.subarray(0, readSync(descriptor, head));
    closeSync(descriptor);
    if (isGzip(name)) {
      const { constants, gunzipSync } = await import("node:zlib");
      head = gunzipSync(head, { finishFlush: constants.Z_SYNC_FLUSH }).subarray(0, HEAD_BYTES);
    }
  } catch {
    return false;
  }
  const text = new TextDecoder().decode(head);
  return text === "" || OPENINGS[kind].some((opening) => opening.test(text));
}
