// A name that is found in pieces would be a wrong node, so the pieces are joined before references are resolved.

import { coreOf, isCountry } from "../../entities/identity/spelling.js";
import { NONE } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import { textOf } from "../../openie/slot.js";
import type { Name, TreeSentence } from "../../syntax/parsed.js";
import { hasCapital, titleAt } from "./titles.js";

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

/** "a *Microrregião* de Cacoal", "o *Consórcio* da World Wide Web". Not "o *Brasil* de Lula". */
function isJoined(sentence: TreeSentence, name: Name, next: Name): boolean {
  const { words } = sentence.tree;
  const { first, last } = name;
  const between = next.first - last - 1;
  const isLinked =
    words.is(last + 1, Form.of) && (between === 1 || (between === 2 && words.is(last + 2, Form.definite)));
  if (first < last || !isLinked || name.class === "person" || next.class === "person") return false;
  return words.is(first - 1, Form.definite) && !isCountry(coreOf([textOf(sentence, [first, last])]));
}

/** "*Discarga* é uma banda": where a common noun would have an article, a bare subject is a name. */
function bareSubject({ tree, names }: TreeSentence): Name[] {
  const { words } = tree;
  const isBare = tree.isA(1, Pos.Noun) && tree.plays(1, Role.Subject) && tree.weight(1) === 1 && names[0]?.first !== 1;
  const isDefined = tree.length > 3 && tree.plays(2, Role.Copula) && words.is(3, Form.indefinite);
  return isBare && isDefined && words.language.dropsSubjects ? [{ first: 1, last: 1, class: "other" }] : [];
}

/** A sentence whose names are whole and include its titles. A name that was found whole keeps its class. */
export function withWholeNames(sentence: TreeSentence): TreeSentence {
  const { tree, surface } = sentence;
  surface.update();
  let names = bareSubject(sentence);
  for (const found of sentence.names) {
    const [previous, name] = [names.at(-1), completed(sentence, found)];
    if (previous && isJoined(sentence, previous, name)) names[names.length - 1] = { ...previous, last: name.last };
    else names.push(name);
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
