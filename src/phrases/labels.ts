/** A word opens a noun phrase, goes on with one, or is outside. `None` is the label beyond the sentence's ends. */
export const LABELS = ["None", "B", "I", "O"] as const;
export const Label = { None: 0, B: 1, I: 2, O: 3 } as const;

export type LabelName = "B" | "I" | "O";
export const LABEL_NAMES: readonly LabelName[] = ["B", "I", "O"];

/** The key of the label in MISC. */
export const LABEL_KEY = "NPL";
