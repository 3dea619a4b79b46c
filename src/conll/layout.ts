/** Which column, counted from 0, holds each field. `ABSENT` where the file has no such column. */
export interface Layout {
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
}

export const ABSENT = -1;

/** CoNLL-U. CoNLL-X has the same columns, with the last two left blank. */
export const TEN_COLUMNS: Layout = {
  columns: 10,
  id: 0,
  form: 1,
  lemma: 2,
  upos: 3,
  xpos: 4,
  feats: 5,
  head: 6,
  deprel: 7,
  deps: 8,
  misc: 9,
};
