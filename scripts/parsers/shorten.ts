// Treebanks hold few short plain sentences, and most of their short lines are headings. So clauses are cut down to such sentences.
import { Random } from "../../src/base/random.js";
import { copyOf, type Row, relation, row, type Sentence } from "./rows.js";

export interface Grammar {
  readonly and: string;
  /** A negative determiner that suits any noun. */
  readonly no?: string;
  readonly dropsSubjects?: boolean;
}

const CLAUSES = new Set(["root", "ccomp", "conj", "advcl", "parataxis"]);
const ALWAYS_CUT = new Set([
  "parataxis",
  "discourse",
  "vocative",
  "dep",
  "list",
  "appos",
  "dislocated",
  "orphan",
  "reparandum",
]);
/** How often each optional phrase is cut. */
const CUT: Record<string, number> = {
  advcl: 0.95,
  acl: 0.9,
  nmod: 0.65,
  obl: 0.5,
  advmod: 0.6,
  amod: 0.5,
  compound: 0.2,
  conj: 0.3,
};
const MAX_WORDS = 12;

const dependents = (words: Sentence, head: Row): Row[] => words.filter((word) => word.head === head);
const has = (words: Sentence, head: Row, label: string): boolean =>
  dependents(words, head).some((word) => relation(word) === label);
const isIndicative = ({ features }: Row): boolean => features.includes("Mood=Ind");
const isSimpleTransitive = (words: Sentence, verb: Row): boolean =>
  verb.upos === "VERB" && isIndicative(verb) && !verb.token && has(words, verb, "obj");

function cutDown(words: Sentence, top: Row, random: Random): Sentence {
  const inName = (word: Row) => word.name !== undefined && word.name !== "O";
  const isCut = (word: Row): boolean => {
    const label = relation(word);
    if (inName(word) && inName(word.head as Row) && label !== "conj" && label !== "appos") return false;
    if (label === "punct")
      return (
        !(word.form === "," && word.head !== top && word.head?.label === "conj") &&
        (word.spaceAfter || word.form !== "-")
      );
    if (word.head === top && (label === "mark" || label === "cc")) return true;
    if (label === "conj" && (has(words, word, "nsubj") || !has(words, word, "cc"))) return has(words, word, "nsubj");
    return ALWAYS_CUT.has(label) || random.next() < (CUT[label] ?? 0);
  };
  const kept = new Set([top]);
  for (const word of kept) for (const dependent of dependents(words, word)) if (!isCut(dependent)) kept.add(dependent);
  const result = words.filter((word) => kept.has(word));
  const splitsToken = words.some(
    (word) => !kept.has(word) && word.token && result.some(({ token }) => token === word.token),
  );
  const splitsName = result.some(
    (word, i) => word.name?.startsWith("I") && result[i - 1] !== words[words.indexOf(word) - 1],
  );
  for (const [i, word] of result.entries()) {
    if (result[i + 1] !== words[words.indexOf(word) + 1]) word.spaceAfter = result[i + 1]?.form !== ",";
  }
  return splitsToken || splitsName ? [] : result;
}

/** "A loja vende carros" becomes "A loja compra, aluga e vende carros". */
function coordinate(words: Sentence, verb: Row, others: readonly Row[], and: string): Row {
  const place = words.indexOf(verb);
  const { name } = verb;
  const verbs = others.map(
    (other): Row => ({ ...other, form: other.form.toLowerCase(), name, spaceAfter: others.at(-1) === other }),
  );
  for (const word of words.slice(0, place)) if (word.head === verb) word.head = verbs[0];
  for (const later of [...verbs.slice(1), verb]) Object.assign(later, { head: verbs[0], label: "conj" });
  const comma = (head: Row) => row(",", { lemma: ",", upos: "PUNCT", label: "punct", head, name });
  const conjunction = row(and, { lemma: and, upos: "CCONJ", label: "cc", head: verb, name });
  words.splice(place, 0, ...verbs.flatMap((other, i) => (i === 0 ? [other] : [comma(other), other])), conjunction);
  return verbs[0];
}

/** About one short sentence for every two of the treebank. Some get other verbs of the same form. */
export function shortSentences(treebank: readonly Sentence[], { and, no, dropsSubjects }: Grammar): Sentence[] {
  const random = new Random(1);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random.next() * items.length)];
  const transitives = new Map<string, Map<string, Row>>();
  for (const words of treebank) {
    for (const verb of words.filter((word) => isSimpleTransitive(words, word))) {
      transitives.set(verb.features, (transitives.get(verb.features) ?? new Map()).set(verb.form.toLowerCase(), verb));
    }
  }
  return treebank.flatMap((original) => {
    const whole = copyOf(original);
    const isClause = (word: Row) =>
      CLAUSES.has(word.label) &&
      has(whole, word, "nsubj") &&
      [word, ...dependents(whole, word).filter(({ upos }) => upos === "AUX")].some(isIndicative);
    let top = pick(whole.filter(isClause));
    if (!top || whole.some(({ form }) => form === "?")) return [];
    const words = cutDown(whole, top, random);
    if (words.length < 3 || words.length > MAX_WORDS || words[0].upos === "PUNCT") return [];
    const subject = words.find((word) => word.head === top && word.label === "nsubj");
    if (subject?.upos === "PRON" && random.next() < 0.6) return [];
    if (
      subject &&
      words.indexOf(subject) < words.indexOf(top) &&
      isSimpleTransitive(words, top) &&
      !has(words, top, "conj")
    ) {
      const like = [...(transitives.get(top.features)?.values() ?? [])];
      const draw = random.next();
      if (like.length > 0 && draw < 0.2)
        top = coordinate(words, top, draw < 0.1 ? [pick(like)] : [pick(like), pick(like)], and);
      else if (like.length > 0 && draw < 0.6) {
        const { form, lemma } = pick(like);
        Object.assign(top, { form: form.toLowerCase(), lemma });
      }
      const article = words.findIndex((word) => word.label === "det" && !word.token && word.head?.label === "obj");
      if (article > 0 && random.next() < 0.3) words.splice(article, 1);
      if (no && words[0].label === "det" && words[0].name?.[0] !== "B" && random.next() < 0.15)
        Object.assign(words[0], { form: no, lemma: no, features: "PronType=Neg" });
    }
    const isInSubject = (word?: Row): boolean => word !== undefined && (word === subject || isInSubject(word.head));
    const verbStarts = words.findIndex((word) => !isInSubject(word));
    const isDroppable = !words.slice(verbStarts).some(isInSubject) && /^(AUX|VERB)$/.test(words[verbStarts].upos);
    if (dropsSubjects && isDroppable && words.length - verbStarts > 2 && random.next() < 0.2)
      words.splice(0, verbStarts);
    Object.assign(top, { head: undefined, label: "root" });
    const capitalised = (form: string) => form[0].toUpperCase() + form.slice(1);
    words[0].form = capitalised(words[0].form);
    if (words[0].token) words[0].token.form = capitalised(words[0].token.form);
    words[words.length - 1].spaceAfter = false;
    return [[...words, row(".", { lemma: ".", upos: "PUNCT", label: "punct", head: top, name: words[0].name && "O" })]];
  });
}
