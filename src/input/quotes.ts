/** The most sentences that a quotation spans. A mark that stays open for longer is taken for a stray one. */
export const QUOTATION_REACH = 20;

/** What a sentence's text shows of the quotations around it, a bit each. */
export const Edge = {
  /** It closes a quotation that began in an earlier sentence. */
  Closes: 1 << 0,
  /** It leaves a quotation open. */
  Opens: 1 << 1,
  /** It begins with an opening mark. */
  Begins: 1 << 2,
  /** It begins with a dialogue dash, which holds to the end of the paragraph. */
  Dash: 1 << 3,
  /** It may name the speaker of a quotation that begins the next sentence: it has a quotation, or ends with a colon. */
  Leads: 1 << 4,
} as const;

/** Quoted text, from its opening mark to its closing one. An end that lies in another sentence is `OUTSIDE`. */
export interface Quoted {
  readonly open: number;
  readonly close: number;
}
export const OUTSIDE = -1;

const MARK = /``|''|[«»“”„"‘’']/g;
const CLOSERS: Readonly<Record<string, string>> = {
  "«": "»",
  "“": '”"',
  "„": "“”",
  '"': "\"”''",
  "``": "''\"",
  "''": "''",
  "‘": "’'",
  "'": "'’",
};
const DIALOGUE = /^\s*(?:[—―–]|--)\s*[\p{Lu}¿¡]/u;
const ALPHANUMERIC = /[\p{L}\p{N}]/u;
/** A speech tag after a quotation is seldom longer than this many characters. */
const TAG_LENGTH = 60;

/** How much of the text on each side of a mark bears on which way it faces. */
const SIDE = 4;

/** Whether a straight double quote opens, by its spacing or, in tokenised text, by its place. */
function straightOpens(before: string, after: string, rest: number, inside: boolean): boolean {
  const freeBefore = /(?:^|[\s([—–:])$/.test(before);
  const freeAfter = /^(?:$|[\s,;:!?)\]—–]|\.(?!\.))/.test(after);
  if (freeBefore !== freeAfter) return freeBefore;
  if (inside || /^\s*(?:$|[,;:.)])/.test(after) || /[.!?…]\s*$/.test(before)) return false;
  return !/,\s*$/.test(before) || (rest > TAG_LENGTH && /^\s*\p{Lu}/u.test(after));
}

/** The outermost quotations of a sentence, in order. Apostrophes and inches are not marks. */
export function quotedIn(text: string): Quoted[] {
  const found: Quoted[] = [];
  const open: { at: number; mark: string }[] = [];
  MARK.lastIndex = 0;
  for (let match = MARK.exec(text); match !== null; match = MARK.exec(text)) {
    const { 0: mark, index: at } = match;
    const end = at + mark.length;
    const before = text.slice(Math.max(0, at - SIDE), at);
    const after = text.slice(end, end + SIDE);
    const single = "‘’'".includes(mark);
    // A single mark that is still open at a double one was an apostrophe.
    if (!single && open.length > 1 && "‘'".includes(open[open.length - 1].mark) && /[»”]/.test(mark)) open.pop();
    const inner = open.at(-1);
    const inside = inner !== undefined && CLOSERS[inner.mark].includes(mark);
    let opens: boolean;
    if (single) {
      opens = mark !== "’" && !inside && /(?:^|[:,]\s)$/.test(before) && /^\p{Lu}/u.test(after);
      const closes = !ALPHANUMERIC.test(after.charAt(0)) && (inside || /[.,!?]$/.test(before));
      if (!opens && (!closes || (!inside && (inner !== undefined || /^["”»]/.test(after))))) continue;
    } else if (mark === '"' || mark === "''") {
      if (!inside && /\d$/.test(before) && !/^\s*(?:$|[,.])/.test(after)) continue;
      opens = straightOpens(before, after, text.length - end, inside);
    } else opens = mark !== "»" && mark !== "”" && !inside;

    if (opens) open.push({ at, mark });
    else if (inner === undefined) found.splice(0, found.length, { open: OUTSIDE, close: at });
    else if (open.pop() && open.length === 0) found.push({ open: inner.at, close: at });
  }
  if (open.length > 0) found.push({ open: open[0].at, close: OUTSIDE });
  return found;
}

/** The bits of `Edge` for a sentence. Most sentences have none. */
export function edgesOf(text: string): number {
  let edges = DIALOGUE.test(text) ? Edge.Dash : 0;
  if (text.trimEnd().endsWith(":")) edges |= Edge.Leads;
  const quoted = quotedIn(text);
  if (quoted.length === 0) return edges;
  if (quoted[0].open === OUTSIDE) edges |= Edge.Closes;
  else if (quoted[0].open === text.length - text.trimStart().length) edges |= Edge.Begins;
  return edges | (quoted[quoted.length - 1].close === OUTSIDE ? Edge.Opens : Edge.Leads);
}

/** A quick test of a sentence in UTF-8. Where it fails, `edgesOf` gives 0, so the text need not be decoded. */
export function mayHaveEdges(bytes: Uint8Array, start: number, end: number): boolean {
  if (bytes[start] === 0x2d || bytes[start] === 0xe2 || bytes[end - 1] === 0x3a) return true;
  for (let at = start; at < end; at++) {
    const byte = bytes[at];
    if (byte === 0x22 || byte === 0x60) return true;
    // An apostrophe between two ASCII letters is no mark.
    if (byte === 0x27 && (at === start || at + 1 === end || bytes[at - 1] < 0x41 || bytes[at + 1] < 0x41)) return true;
    if (byte === 0xc2 && (bytes[at + 1] | 0x10) === 0xbb) return true;
    if (byte === 0xe2 && bytes[at + 1] === 0x80 && (bytes[at + 2] & 0xf8) === 0x98) return true;
  }
  return false;
}

/**
 * Groups a document's sentences into runs that must be read together: a quotation, with the sentence before it if that
 * may name its speaker. A run has at most twice `QUOTATION_REACH` sentences.
 */
export class QuotationRuns {
  /** How many sentences the run has so far, and how many more its open quotation may take. */
  private length = 0;
  private left = 0;
  private dashed = false;
  private leads = false;
  private readonly byLine: boolean;

  /** With `byLine`, only an open quotation holds the next sentence, so that any other line is answered at once. */
  constructor(byLine = false) {
    this.byLine = byLine;
  }

  /** Whether the next sentence may belong to the run, so that a part must not end before it is seen. */
  get pending(): boolean {
    return this.left > 0 || this.leads;
  }

  /** Takes the next sentence, and tells whether it belongs to the run of the one before. */
  joins(edges: number, opensParagraph: boolean): boolean {
    const begins = (edges & (Edge.Begins | Edge.Dash)) !== 0;
    // A quotation goes on in a new paragraph only if that repeats the opening mark.
    const inside = this.left > 0 && (!opensParagraph || (!this.dashed && (edges & Edge.Begins) !== 0));
    const joins = inside || (this.leads && begins);
    this.length = joins ? this.length + 1 : 1;
    const mayGrow = this.length <= QUOTATION_REACH;
    this.left = inside && (this.dashed || !(edges & Edge.Closes)) ? this.left - 1 : 0;
    if (mayGrow && edges & (Edge.Opens | Edge.Dash)) {
      this.dashed = (edges & Edge.Dash) !== 0 || (this.dashed && this.left > 0);
      this.left = QUOTATION_REACH - 1;
    }
    this.leads = !this.byLine && this.length < QUOTATION_REACH && (edges & Edge.Leads) !== 0;
    return joins;
  }
}
