// What training reads beyond a plain treebank: names, and sentences that have no tree.
import {
  readTreebank,
  type Treebank,
  type TreebankSentence,
  type TreebankWord,
} from "../../../input/conll/treebank.js";
import { NO_ID } from "../../../nn/operations.js";
import { OUTSIDE } from "../../../nn/span-tags.js";
import type { NameClass } from "../../parsed.js";
import { type FoundName, nameTag } from "../names.js";

/** A word line whose HEAD and DEPREL are both empty. */
const UNATTACHED = /^(\d+)((?:\t[^\t\n]*){5})\t_\t_(?=\t)/gm;

/** The label of a word whose head is not known. Training does not learn from its HEAD. */
export const NO_RELATION = "unattached";

/** Words with no HEAD are chained together, which the reader accepts, and labelled `NO_RELATION`. */
export const readTrainingData = (text: string, file?: string): Treebank =>
  readTreebank(
    text.replace(UNATTACHED, (_, id, cells) => `${id}${cells}\t${id - 1}\t${NO_RELATION}`),
    file,
  );

export const isAttached = ({ label }: TreebankWord): boolean => label !== NO_RELATION;

export const hasTree = ({ words }: TreebankSentence): boolean => words.every(isAttached);

/** `NER=B-PER`, as Stanza writes it, with the prefixes of BIO, BIOES or BILOU. */
const NAME_LABEL = /(?:^|\|)NER=(?:O|([BIESLU])-([^|]+))(?:\||$)/i;

const CLASSES: readonly (readonly [RegExp, NameClass])[] = [
  [/^PER/i, "person"],
  [/^(LOC|GPE|PLACE)/i, "place"],
  [/^ORG/i, "organisation"],
];

export const hasNames = ({ words }: TreebankSentence): boolean => words.some(({ misc }) => NAME_LABEL.test(misc));

export function namesOf({ words }: TreebankSentence): FoundName[] {
  const names: FoundName[] = [];
  for (const [index, { misc }] of words.entries()) {
    const [, prefix, label] = NAME_LABEL.exec(misc) ?? [];
    if (label === undefined) continue;
    const nameClass = CLASSES.find(([pattern]) => pattern.test(label))?.[1] ?? "other";
    const open = names.at(-1);
    const goesOn = /[IEL]/i.test(prefix) && open?.last === index && open.class === nameClass;
    if (goesOn) names[names.length - 1] = { ...open, last: index + 1 };
    else names.push({ first: index + 1, last: index + 1, class: nameClass });
  }
  return names;
}

/** The tag of each word; `NO_ID` for one with no label. */
export function nameTagsOf(sentence: TreebankSentence): number[] {
  const tags = sentence.words.map(({ misc }): number => (NAME_LABEL.test(misc) ? OUTSIDE : NO_ID));
  for (const name of namesOf(sentence)) {
    for (let word = name.first; word <= name.last; word++) tags[word - 1] = nameTag(name, word);
  }
  return tags;
}
