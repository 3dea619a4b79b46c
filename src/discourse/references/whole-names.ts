// A name that is found in pieces would be a wrong referent, so the pieces are joined first.

import { coreOf, isCountry } from "../../entities/identity/spelling.js";
import { NONE, type Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { textOf } from "../../openie/slot.js";
import type { Name, TreeSentence } from "../../syntax/parsed.js";
import { classOf } from "./thing.js";
import { hasCapital, titleAt } from "./titles.js";
import { nounTraits, Trait } from "./traits.js";

/** A name with the word after it, where that belongs to it and was left out: "Raymond *So*", "BBC Radio *4*". */
function completed(sentence: TreeSentence, name: Name): Name {
  const { tree, names } = sentence;
  const next = name.last + 1;
  const isFree = next <= tree.length && tree.marks.kind(next) === 0 && !names.some(({ first }) => first === next);
  const head = isFree ? tree.head(next) : NONE;
  const isPart =
    head >= name.first && head <= name.last && tree.weight(next) === 1 && tree.isA(next, Pos.Name | Pos.Number);
  const isYear =
    isPart && tree.isA(next, Pos.Number) && (name.class === "person" || textOf(sentence, [next, next]).length > 3);
  return isPart && !isYear && hasCapital(sentence, next) ? { ...name, last: next } : name;
}

/** The word that opens a name and was left out: "a *Microrregião* de Cacoal". Not "o *Brasil* de Lula" or "o *Rei* de Espanha". */
function openingOf(sentence: TreeSentence, name: Name): Word {
  const { tree } = sentence;
  const { words } = tree;
  const of = name.first > 2 && words.is(name.first - 1, Form.definite) ? name.first - 2 : name.first - 1;
  const word = of - 1;
  if (word < 2 || name.class === "person" || !words.is(of, Form.of)) return NONE;
  // "Cidade do México" needs no article.
  if (!words.is(word - 1, Form.definite) && !words.means(word, Lemma.place)) return NONE;
  const isOpening =
    tree.isA(word, Pos.Name) && hasCapital(sentence, word) && (nounTraits(tree, word) & Trait.Person) === 0;
  return isOpening && !isCountry(coreOf([textOf(sentence, [word, word])])) ? word : NONE;
}

/** "*Discarga* é uma banda": where a common noun would have an article, a bare subject is a name. */
function bareSubject({ tree, names }: TreeSentence): Name[] {
  const { words } = tree;
  const isBare = tree.isA(1, Pos.Noun) && tree.plays(1, Role.Subject) && tree.weight(1) === 1 && names[0]?.first !== 1;
  const isDefined = tree.length > 3 && tree.plays(2, Role.Copula) && words.is(3, Form.indefinite);
  return isBare && isDefined && words.language.dropsSubjects ? [{ first: 1, last: 1, class: "other" }] : [];
}

/** A sentence whose names are whole and include its titles. A name that was found whole keeps its class. */
export function withWholeNames<Sentence extends TreeSentence>(sentence: Sentence): Sentence {
  const { tree } = sentence;
  let names = bareSubject(sentence);
  for (const found of sentence.names) {
    const [previous, name] = [names.at(-1), completed(sentence, found)];
    const first = openingOf(sentence, name);
    const own = previous?.last === first ? previous : undefined;
    if (first === NONE || own?.class === "person" || (own && own.first < first)) names.push(name);
    else {
      if (own) names.pop();
      names.push({ first, last: name.last, class: own?.class ?? classOf(nounTraits(tree, first)) ?? "other" });
    }
  }
  for (let mark = 1; mark < tree.length; mark++) {
    const title = titleAt(sentence, mark);
    if (title === null || names.some(({ first, last }) => first === title.first && last === title.last)) continue;
    const overlaps = ({ first, last }: Name): boolean => last >= title.first && first <= title.last;
    // In `Michael "Mike" Vane`, the quoted word is part of a longer name.
    if (names.some((name) => overlaps(name) && name.last > title.last + 1)) continue;
    names = [...names.filter((name) => !overlaps(name)), title].sort((a, b) => a.first - b.first);
  }
  return { ...sentence, names };
}
