// What must hold of any triple, checked against the CoNLL-U text without the product's reader.

const SLOTS = ["arg1", "rel", "arg2"];
const PAIRS = ["()", "[]", "«»", "“”"];
const MARKS = ['"', ...PAIRS.join("")];
const SEPARATOR = /^[,;:.…!?–—-]+$/;
/** A supplied copula, preposition, possessive or pronoun. */
const SUPPLIED = /^[\p{L}/']{0,16}$/u;

const squeeze = (text: string) => text.replace(/\s/g, "");

/** Each word by its id, with the written token that holds it and that token's place in `text`, in code points. */
function wordsOf(conllu: string, text: string) {
  const words = new Map();
  let token = { form: "", first: 0, last: 0, start: 0, end: 0 };
  let at = 0;
  for (const line of conllu.split("\n")) {
    const [id, form, , upos, , , , label] = line.split("\t");
    if (!/^\d+(-\d+)?$/.test(id)) continue;
    const [first, last = first] = id.split("-").map(Number);
    if (first > token.last) {
      const found = text.indexOf(form, at);
      const start = token.end + [...text.slice(at, found)].length;
      token = { form, first, last, start, end: start + [...form].length };
      at = found + form.length;
    }
    if (first === last) words.set(first, { id: first, form, upos, label, token });
  }
  return words;
}

function spansCover(spans, words, allWords) {
  const isCovered = ({ token }) => spans.some(([start, end]) => start <= token.start && token.end <= end);
  const tokens = new Set(words.map(({ token }) => token));
  return (
    allWords.every((word) => isCovered(word) === tokens.has(word.token)) &&
    spans.every(
      ([start, end]) =>
        words.some(({ token }) => token.start === start) && words.some(({ token }) => token.end === end),
    )
  );
}

/** Whether the text is the words in order, whole tokens as written, with nothing else but a supplied word. */
function spells(text: string, words) {
  let rest = squeeze(text);
  let extra = "";
  for (let i = 0; i < words.length; i++) {
    const { id, form, token } = words[i];
    const more = token.last - token.first;
    const isWhole = id === token.first && words[i + more]?.id === token.last;
    const written = squeeze(isWhole ? token.form : form);
    if (isWhole) i += more;
    // An article is contracted with a preposition that comes from elsewhere: "em" and "O prédio" make "no prédio".
    const opensRun = words[i].upos === "DET" && words[i - 1]?.id !== id - 1 && text.includes(" ");
    const isGoverned = words[i].upos === "ADP" && words[i + 1]?.upos === "DET" && words[i + 1].id !== id + 1;
    if ((opensRun || isGoverned) && !rest.startsWith(written)) continue;
    const found = rest.indexOf(written);
    if (found < 0) return false;
    extra += rest.slice(0, found);
    rest = rest.slice(found + written.length);
  }
  return SUPPLIED.test(extra + rest);
}

function isBalanced(words) {
  const count = (mark: string) => words.filter(({ form }) => form === mark).length;
  return count('"') % 2 === 0 && PAIRS.every(([open, close]) => count(open) === count(close));
}

const isSeparator = (word) => word?.upos === "PUNCT" && SEPARATOR.test(word.form);

/** What is wrong with the triples of one sentence, as `kind: details`. */
export function faultsOf(conllu: string, triples): string[] {
  if (triples.length === 0) return [];
  const byId = wordsOf(conllu, triples[0].sentence);
  const allWords = [...byId.values()];
  // A quote or bracket that the parse takes for a word cannot be left out.
  const marksAreKnown = allWords.every(
    ({ form, upos, label }) => !MARKS.includes(form) || (upos === "PUNCT" && label === "punct"),
  );
  const seen = new Set();
  const faults: string[] = [];
  for (const triple of triples) {
    const shown = SLOTS.map((slot) => triple[slot]).join(" | ");
    const key = `${shown} ${triple.status} ${triple.source}`;
    if (seen.has(key)) faults.push(`duplicate: ${triple.sent_id}: ${shown}`);
    seen.add(key);
    // Some treebanks leave a contraction as one word, and a boundary inside it gives each side a part.
    const [opening] = triple.words.arg2;
    const cutsWord = triple.words.rel.includes(opening) && !triple.arg2.includes(byId.get(opening).form);
    for (const slot of SLOTS) {
      const words = triple.words[slot].map((id) => byId.get(id));
      const checks = {
        empty: triple[slot].trim() === "",
        "repeated word": new Set(words).size < words.length,
        "wrong spans": !spansCover(triple.spans[slot], words, allWords),
        "wrong text": !cutsWord && !spells(triple[slot], words),
        "edge punctuation": isSeparator(words[0]) || isSeparator(words.at(-1)),
        unbalanced: marksAreKnown && !isBalanced(words),
      };
      for (const [kind, fails] of Object.entries(checks))
        if (fails) faults.push(`${kind}: ${slot} of ${triple.sent_id}: ${shown}`);
    }
  }
  return faults;
}
