const FEATURES = {
  fin: "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin",
  inf: "VerbForm=Inf",
  pl: "Number=Plur",
};

/** CoNLL-U from words written as `form/lemma/UPOS/head/label`, then `/fin`, `/inf`, `/pl` or any FEATS. A lemma of `=` is the form. */
export function parsed(words: string) {
  const rows = words.split(/\s+/).map((word, index) => {
    const [form, lemma, upos, head, label, features] = word.split("/");
    return [
      index + 1,
      form,
      lemma === "=" ? form : lemma,
      upos,
      "_",
      FEATURES[features] ?? features ?? "_",
      head,
      label,
      "_",
      "_",
    ];
  });
  return `${rows.map((cells) => cells.join("\t")).join("\n")}\n\n`;
}
