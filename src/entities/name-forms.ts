import patterns from "../base/generated/entities.json" with { type: "json" };
import { type Excerpt, sentenceIndexAt, textOf } from "./excerpt.js";
import { withoutLegalForm } from "./identity/spelling.js";
import { Class, type Label, type Mention } from "./mention.js";
import { Shape, type WordForm } from "./word.js";

/** Gives a name's category, null if it is no name, or nothing if it has no say. */
type FormRule = (excerpt: Excerpt, name: Mention) => Label | null | undefined;

const ADDRESS = /:\/\/|^\w{2,}\.\w{2,}\.\w{2,}|\w@[\w-]+\.\w|\.\.\.@|\w\.(?:pdf|docx?|xlsx?|jpe?g|html?)$/i;

const isLegalForm = ({ lower }: WordForm): boolean => withoutLegalForm([lower.replaceAll(".", "")]).length === 0;

/** A web address, an e-mail address or the name of a file. */
const address: FormRule = (excerpt, name) => (ADDRESS.test(textOf(excerpt, name)) ? null : undefined);

/** One letter, or "Inc." by itself. */
const scrap: FormRule = ({ words }, { start, end }) => {
  const word = words[start];
  return end - start === 1 && (word.folded.length < 2 || (word.text.endsWith(".") && isLegalForm(word)))
    ? null
    : undefined;
};

/** "Eves SA" */
const company: FormRule = ({ words }, { start, end }) =>
  end - start > 1 && words[end - 1].capitalised && isLegalForm(words[end - 1]) ? Class.Organisation : undefined;

/** "the Palestinians" */
const people: FormRule = ({ words }, { start, end, labels }) =>
  end - start === 1 &&
  labels[0] !== Class.Place &&
  patterns.forms.peoples.some((ending) => words[start].lower.endsWith(ending))
    ? Class.Other
    : undefined;

/** An acronym is no person, if the words around it are not in capitals too. */
const acronym: FormRule = ({ words }, { start, end, labels }) => {
  const amidProse = [words[start - 1], words[end]].some((word) => word?.shape === Shape.Lower);
  const isAcronym = end - start === 1 && words[start].shape === Shape.Upper && words[start].folded.length > 2;
  return isAcronym && amidProse && labels[0] === Class.Person ? Class.Organisation : undefined;
};

/** A writer who opens a sentence with a capital would give an organisation one. */
const lowerCase: FormRule = (excerpt, { start, end, labels }) => {
  const { words, sentences } = excerpt;
  const isLower =
    labels[0] === Class.Organisation && words.slice(start, end).every(({ shape }) => shape === Shape.Lower);
  return isLower && words[sentences[sentenceIndexAt(excerpt, start)].start].capitalised ? null : undefined;
};

const RULES: readonly FormRule[] = [address, scrap, company, people, acronym, lowerCase];

/** Corrects a name that a parser found by what its spelling shows. The first rule that has a say decides. */
export function byForm(excerpt: Excerpt, name: Mention): Mention | [] {
  for (const rule of RULES) {
    const label = rule(excerpt, name);
    if (label !== undefined) return label === null ? [] : { ...name, labels: [label] };
  }
  return name;
}
