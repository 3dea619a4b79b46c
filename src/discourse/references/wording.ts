import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role, VERBAL } from "../../language/categories.js";
import { tokenRules } from "../../language/token-rules.js";
import { Form, Supplied } from "../../language/word-lists.js";
import { holds, type Phrase, SUPPLIED } from "../../openie/clause/phrase.js";
import { textOf } from "../../openie/slot.js";
import { respelling } from "../../syntax/parser/hosts.js";
import { joined } from "../../syntax/tree/spelling/joined.js";
import type { Tree } from "../../syntax/tree/tree.js";
import { type Expression, Part } from "./expression.js";
import type { Scene } from "./scene.js";
import type { Label, Thing } from "./thing.js";
import { GENDERS, NUMBERS, suppliedWord, Trait, traitsShown } from "./traits.js";
import type { Settled } from "./unresolved.js";

/** Puts `text` in the place of the words from `first` to `last`. If `last` is before `first`, it takes no word away. */
interface Edit {
  readonly first: Word;
  readonly last: Word;
  readonly text: string;
}

const withArticle = ({ article, text }: Label): string => (article === "" ? text : `${article} ${text}`);

/** The last of the words after a noun that say what kind it is: "obra *poética*", "álbum *de estúdio*". */
function endOfKind(tree: Tree, noun: Word, phrase: Phrase): Word {
  let end = noun;
  for (let child = tree.firstChild(noun); child !== NONE; child = tree.nextSibling(child)) {
    if (child < noun) continue;
    const last = tree.end(child);
    const isBare = tree.isA(child, Pos.Noun) && tree.words.is(child - 1, Form.of) && tree.weight(child) <= 3;
    const isKind = tree.plays(child, Role.Adjective) ? !tree.contains(child, Role.Preposition) : isBare;
    if (!isKind || tree.start(child) !== end + 1 || !holds(phrase, last)) break;
    end = last;
  }
  return end;
}

/** "*Sua* obra" is "obra de Marta Quelhas"; "*her* work" is "Dora Velkin's work". */
function possessiveEdits({ tree }: Scene, { head, traits }: Expression, label: Label, phrase: Phrase): Edit[] {
  const { language } = tree.words;
  const of = language.supplied[Supplied.of];
  if (language.isSuffix(Supplied.of)) {
    const owner = head === phrase[0] ? label.text : withArticle(label);
    return [{ first: head, last: head, text: owner + (traits & Trait.Plural && owner.endsWith("s") ? of[0] : of) }];
  }
  const noun = tree.head(head);
  const end = Math.max(endOfKind(tree, noun, phrase), head);
  // "o irmão de Ana Lima, Rui" must not read as one name.
  const pause = holds(phrase, end + 1) && tree.isA(end + 1, Pos.Name | Pos.Number) ? "," : "";
  const hasArticle = head > noun || head === phrase[0] || tree.isA(head - 1, Pos.Determiner);
  const article = hasArticle
    ? ""
    : suppliedWord(tree, Trait.Article | (traitsShown(tree.features(noun)) & (GENDERS | NUMBERS)));
  return [
    { first: head, last: head, text: article },
    { first: end + 1, last: end, text: joined(tree, of, withArticle(label)) + pause },
  ];
}

/** "Vendeu-*a*" is "Vendeu a Lumarte"; "*lhe* deu" is "deu a Rui Lopes". */
function cliticEdits(scene: Scene, clitic: Expression, label: Label, phrase: Phrase): Edit[] | null {
  const { tree, sentence } = scene;
  const { head, traits, entity } = clitic;
  let end = Math.max(tree.head(head), head);
  if (!tree.isA(tree.head(head), VERBAL) || !holds(phrase, end)) return null;
  // The object of "*lo* quiere vender" goes after both verbs.
  const open = tree.child(end, Role.Open);
  if (
    head < end &&
    (traits & Trait.Dative) === 0 &&
    open === end + 1 &&
    holds(phrase, open) &&
    !tree.has(open, Role.Object)
  )
    end = open;
  while (sentence.surface.joinsNext(end) && holds(phrase, end + 1)) end++;
  const marked = traits & Trait.Dative ? Trait.Dative : entity?.class === "person" ? Trait.Person : 0;
  const preposition = marked === 0 ? "" : suppliedWord(tree, marked);
  // "vendê-la" has lost the ending of "vender".
  const host = head - 1;
  const isEnclitic = sentence.surface.joinsNext(host) && holds(phrase, host);
  const words = isEnclitic ? [host, head].map((word) => textOf(sentence, [word, word])) : [""];
  const [verb] = respelling(tokenRules(tree.words.language.code))(words);
  return [
    { first: isEnclitic ? host : head, last: head, text: verb },
    { first: end + 1, last: end, text: joined(tree, preposition, withArticle(label)) },
  ];
}

/** Null if the reference is not whole in the phrase. */
function editsFor(scene: Scene, reference: Expression, label: Label, phrase: Phrase): Edit[] | null {
  const { tree } = scene;
  const { kind, name, last, traits, head } = reference;
  if (kind === "possessive")
    return holds(phrase, tree.head(head)) ? possessiveEdits(scene, reference, label, phrase) : null;
  const isAlone = phrase.length === 2 && phrase[0] === phrase[1];
  if (traits & Trait.Clitic && !isAlone) return cliticEdits(scene, reference, label, phrase);
  let { first } = reference;
  if (name !== null) {
    if (!holds(phrase, first) || !holds(phrase, last)) return null;
    if (holds(phrase, first - 1) && tree.words.is(first - 1, Form.courtesy)) first--;
    return [{ first, last, text: label.text }];
  }
  while (!holds(phrase, first)) first++;
  let end = last;
  while (!holds(phrase, end)) end--;
  const opens = first === phrase[0] && reference.part !== Part.Possessor;
  return [{ first, last: end, text: opens ? label.text : withArticle(label) }];
}

function written({ sentence, tree }: Scene, phrase: Phrase, edits: readonly Edit[]): string {
  const { surface } = sentence;
  const { language } = tree.words;
  let text = "";
  /** Adds words as they stand, with no space where the sentence has none before them: "Brantel*'s*". */
  const copy = (first: Word, last: Word, follows: boolean): void => {
    if (first > last) return;
    const touches = first > 1 && (surface.endOf(first - 1) === surface.startOf(first) || surface.joinsNext(first - 1));
    const isTight = follows && touches && (tree.marks.kind(first) !== 0 || tree.plays(first, Role.Preposition));
    text += (text === "" || isTight ? "" : " ") + textOf(sentence, [first, last]);
  };
  for (let at = 0; at < phrase.length; at += 2) {
    const [first, last] = [phrase[at], phrase[at + 1]];
    if (first === SUPPLIED) {
      text += (text === "" || language.isSuffix(last) ? "" : " ") + language.supplied[last];
      continue;
    }
    let next = first;
    for (const edit of edits) {
      if (edit.last < first || edit.first < next || Math.min(edit.first, edit.last) > last) continue;
      copy(next, edit.first - 1, next > first);
      text = /[([«“]$/.test(text) ? text + edit.text : joined(tree, text, edit.text);
      next = edit.last + 1;
    }
    copy(next, last, next > first);
  }
  return text;
}

/** A phrase with its references replaced. */
export interface Rewording {
  readonly text: string;
  /** The references that were replaced, that of the phrase's head first. */
  readonly replaced: readonly Expression[];
  readonly settled: Settled;
}

/**
 * Replaces the first reference to each thing in a phrase. A pronoun or possessive for `subject` stays, unless it is
 * the `head`: "Rui vendeu a *sua* casa" is clear as it is.
 */
export function reword(scene: Scene, phrase: Phrase, head: Word, subject: Thing | null): Rewording {
  const edits: Edit[] = [];
  const replaced: Expression[] = [];
  const clear = new Set<Word>();
  const named = new Set<Thing | null>();
  for (let at = 0; at < phrase.length; at += 2) {
    if (phrase[at] === SUPPLIED) continue;
    for (let word = phrase[at]; word <= phrase[at + 1]; word++) {
      const reference = scene.at(word);
      if (reference?.head !== word || reference.entity === null) continue;
      const { entity, resolution, kind, traits } = reference;
      const isPronoun = kind === "pronoun" || kind === "possessive";
      const isClear = named.has(entity) || (entity === subject && word !== head && (traits & Trait.Speaker) === 0);
      named.add(entity);
      if (isClear && (isPronoun || resolution !== null)) clear.add(word);
      if (resolution === null || isClear) continue;
      const made = editsFor(scene, reference, resolution.label, phrase);
      if (made === null) continue;
      edits.push(...made);
      if (!resolution.label.isVague) clear.add(word);
      if (word === head) replaced.unshift(reference);
      else replaced.push(reference);
    }
  }
  edits.sort((a, b) => a.first - b.first || a.last - b.last);
  return { text: written(scene, phrase, edits), replaced, settled: (word) => word !== NONE && clear.has(word) };
}
