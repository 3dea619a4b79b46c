import { InputError } from "../../base/problem.js";

/** Which column, counted from 0, holds each field. `ABSENT` where the file has no such column. */
export interface Layout {
  /** What the user is told it is. */
  readonly title: string;
  readonly columns: number;
  readonly id: number;
  readonly form: number;
  readonly lemma: number;
  readonly upos: number;
  readonly xpos: number;
  readonly feats: number;
  readonly head: number;
  readonly deprel: number;
  readonly deps: number;
  readonly misc: number;
  /** Whether any word may be left unattached, with `_` for its head. */
  readonly isPartial: boolean;
}

export const ABSENT = -1;
const REQUIRED = ["ID", "FORM", "HEAD", "DEPREL"];

/** The layout with these columns, named as in CoNLL-U Plus. Those with other names are passed over. */
export function layoutOf(columns: readonly string[], title = `${columns.length} named columns`, line?: number): Layout {
  const names = columns.map((name) => name.toUpperCase());
  const missing = REQUIRED.filter((name) => !names.includes(name));
  if (missing.length > 0) {
    const fix = "A dependency parse needs ID, FORM, HEAD and DEPREL. Parse the text first, as with `tripla parse`.";
    throw new InputError(`The columns named lack ${missing.join(" and ")}. ${fix}`, { line });
  }
  return {
    title,
    columns: names.length,
    id: names.indexOf("ID"),
    form: names.indexOf("FORM"),
    lemma: names.indexOf("LEMMA"),
    upos: names.indexOf("UPOS"),
    xpos: names.indexOf("XPOS"),
    feats: names.indexOf("FEATS"),
    head: names.indexOf("HEAD"),
    deprel: names.indexOf("DEPREL"),
    deps: names.indexOf("DEPS"),
    misc: names.indexOf("MISC"),
    isPartial: false,
  };
}

const known = (title: string, columns: string): Layout => layoutOf(columns.split(" "), title);

/** CoNLL-U. CoNLL-X has the same columns, with the last two left blank. */
export const TEN_COLUMNS: Layout = known("ten columns", "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC");
export const EIGHT_COLUMNS: Layout = known("eight columns", "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL");
export const CORENLP: Layout = known("CoreNLP's seven columns", "ID FORM LEMMA XPOS NER HEAD DEPREL");
export const LINGUAKIT: Layout = {
  ...known("LinguaKit's eight columns", "ID FORM LEMMA UPOS HEAD FEATS DEPREL ARC"),
  isPartial: true,
};
