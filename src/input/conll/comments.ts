import type { Sentence, Stretch } from "./sentence.js";

const SPACE = 0x20;
const QUOTE = 0x22;
const LESS = 0x3c;
const EQUALS = 0x3d;
const GREATER = 0x3e;

const decoder = new TextDecoder();
const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);
const SENT_ID = ascii("sent_id");
const TEXT = ascii("text");
const ID_ATTRIBUTE = ascii(' id="');
const TEXT_ATTRIBUTE = ascii(' text="');
const NEWDOC = ascii("newdoc");
const NEWPAR = ascii("newpar");
const OFFSET = ascii("offset");
/** Bosque writes `newdoc_id`; the standard is `newdoc id`. */
const DOC_ID = /^(?:[ _]id\s*=\s*(.*?))?\s*$/is;

/** The offset after `key` if the bytes have it at `at`, in any letter case, or else -1. */
export function afterKey(bytes: Uint8Array, at: number, key: Uint8Array): number {
  for (let i = 0; i < key.length; i++) if ((bytes[at + i] | 0x20) !== (key[i] | 0x20)) return -1;
  return at + key.length;
}

function readValue(bytes: Uint8Array, from: number, to: number, value: Stretch): void {
  let start = from;
  while (bytes[start] === SPACE) start++;
  if (bytes[start++] !== EQUALS) return;
  let end = to;
  while (start < end && bytes[start] <= SPACE) start++;
  while (start < end && bytes[end - 1] <= SPACE) end--;
  value.start = start;
  value.end = end;
}

function startOfKey(bytes: Uint8Array, start: number): number {
  let at = start + 1;
  while (bytes[at] === SPACE) at++;
  return at;
}

/** The id of the document that a comment line opens: null if it has none, and undefined if the line opens none. */
export function documentOpenedBy(bytes: Uint8Array, start: number, end: number): string | null | undefined {
  const rest = afterKey(bytes, startOfKey(bytes, start), NEWDOC);
  const match = rest < 0 ? null : DOC_ID.exec(decoder.decode(bytes.slice(rest, end)));
  return match === null ? undefined : match[1] || null;
}

/** Whether a comment line opens a paragraph or a document. */
export function opensParagraph(bytes: Uint8Array, start: number): boolean {
  const key = startOfKey(bytes, start);
  return afterKey(bytes, key, NEWPAR) >= 0 || afterKey(bytes, key, NEWDOC) >= 0;
}

/** Notes the value of a comment line in `text`, if the line is the `# text` comment. */
export function readTextComment(bytes: Uint8Array, start: number, end: number, text: Stretch): boolean {
  const rest = afterKey(bytes, startOfKey(bytes, start), TEXT);
  if (rest >= 0) readValue(bytes, rest, end, text);
  return rest >= 0;
}

/** Notes what a comment line says about the sentence. Returns whether it opens a document. */
export function readComment(sentence: Sentence, start: number, end: number): boolean {
  const { bytes } = sentence.table;
  if (readTextComment(bytes, start, end, sentence.textComment)) return false;
  const key = startOfKey(bytes, start);
  let rest = afterKey(bytes, key, SENT_ID);
  if (rest >= 0) readValue(bytes, rest, end, sentence.idComment);
  rest = afterKey(bytes, key, OFFSET);
  if (rest >= 0) {
    const value = { start: 0, end: 0 };
    readValue(bytes, rest, end, value);
    const digits = decoder.decode(bytes.subarray(value.start, value.end));
    if (/^\d+$/.test(digits)) sentence.offset = Number(digits);
  }
  if (!opensParagraph(bytes, start)) return false;
  sentence.opensParagraph = true;
  const docId = documentOpenedBy(bytes, start, end);
  if (docId !== undefined) sentence.docId = docId;
  return docId !== undefined;
}

/** Whether a line is a tag such as `<s id="12">`, which PALAVRAS writes around its sentences. */
export function isMarkup(bytes: Uint8Array, start: number, end: number): boolean {
  if (bytes[start] !== LESS) return false;
  let last = end - 1;
  while (bytes[last] <= SPACE) last--;
  return bytes[last] === GREATER;
}

/** Notes the id and the text that such a tag gives. The text comes last, and may hold quotes. */
export function readMarkup(sentence: Sentence, start: number, end: number): void {
  const { bytes } = sentence.table;
  const close = start + bytes.subarray(start, end).lastIndexOf(QUOTE);
  for (let at = start; at < close; at++) {
    const id = afterKey(bytes, at, ID_ATTRIBUTE);
    const text = afterKey(bytes, at, TEXT_ATTRIBUTE);
    if (id >= 0 && id <= close) Object.assign(sentence.idComment, { start: id, end: bytes.indexOf(QUOTE, id) });
    if (text < 0 || text > close) continue;
    Object.assign(sentence.textComment, { start: text, end: close });
    return;
  }
}
