import { keyOf } from "../excerpt.js";
import { Usage } from "../gazetteer/gazetteer.js";
import { Class, isUnder } from "../mention.js";
import { Part, Shape, type WordForm } from "../word.js";
import { isOrdinary, isRoman, type Scene, wordAt } from "./scene.js";

// How far a name goes. Each step is given a name from `start` to `at`, and returns its new end, or `at` if it stops.

const LONGEST_NAME = 20;

/** The end of the longest listed name of several words that starts here, or `start`. */
export function listedEnd({ words, sentence, gazetteer }: Scene, start: number): number {
  let best = start;
  for (let end = start + 2; end <= Math.min(sentence.end, start + 6); end++) {
    const last = words[end - 1];
    if (last.shape === Shape.Sign && last.text !== "-") break;
    if (last.capitalised && gazetteer.labelsOf(keyOf(words, start, end)).length > 0) best = end;
  }
  return best;
}

/** Institutions, events and plans have names that read like phrases. */
export function takesPhrases({ head, parts }: WordForm): boolean {
  if (parts & Part.offices) return true;
  return head !== undefined && [Class.Organisation, Class.Event, Class.Work].some((parent) => isUnder(head, parent));
}

const isPart = (word: WordForm | undefined, parts: number): boolean => word !== undefined && (word.parts & parts) !== 0;

/** A common word that opens no name of its own: "Ciência", but not "Governo". */
const isField = (word: WordForm | undefined): boolean =>
  word?.capitalised === true && isOrdinary(word) && !takesPhrases(word);

/** Whether a word can be a further part of the name. In a headline, capitals are no evidence. */
function mayFollow(scene: Scene, start: number, at: number): boolean {
  const word = wordAt(scene, at);
  if (!word?.capitalised || word.text.endsWith("$")) return false;
  if (!scene.shouted[at] || !isOrdinary(word)) return true;
  return scene.words[start].head !== undefined && !isPart(word, Part.functionWords);
}

/** "Lei n.º 5/2006", "Euro 2004", "Fórmula 1" */
function overNumber(scene: Scene, start: number, at: number): number {
  const { words } = scene;
  const { head, usage } = words[start];
  const number = isPart(words[at], Part.numberSigns) && wordAt(scene, at + 1) ? at + 1 : at;
  const { shape, text } = words[number];
  if (shape !== Shape.Number && shape !== Shape.Numeric) return at;
  if (head !== undefined && (isUnder(head, Class.Plan) || isUnder(head, Class.Event))) return number + 1;
  const next = wordAt(scene, number + 1);
  const countsNext = next?.shape === Shape.Lower && !isPart(next, Part.functionWords);
  const isVersion = number === at && !countsNext && /^\d{1,4}$|^\d\.\d$/.test(text);
  return isVersion && !(usage & Usage.GivenName) ? at + 1 : at;
}

/** "Acme, Lda."; "Ministério da Ciência, da Tecnologia e do Ensino", where fields lead up to an "e". */
function overComma(scene: Scene, start: number, comma: number): number {
  const word = (at: number): WordForm | undefined => wordAt(scene, at);
  if (isPart(word(comma + 1), Part.companyForms)) return comma + 2;
  if (!takesPhrases(scene.words[start]) || comma - start === 1 || !isOrdinary(scene.words[comma - 1])) return comma;
  let at = comma + 1;
  while (isField(word(at)) || isPart(word(at), Part.of)) at++;
  const last = isPart(word(at + 1), Part.of) ? at + 2 : at + 1;
  return isField(word(at - 1)) && isPart(word(at), Part.and) && isField(word(last)) ? at : comma;
}

/** "Rui Costa e Silva" and "Ministério da Ciência e da Tecnologia", but not "Rui Costa e Ana Silva". */
function overAnd(scene: Scene, start: number, at: number): number {
  const { words } = scene;
  if (at - start === 1) return at;
  if (words[start].usage & Usage.GivenName && mayFollow(scene, start, at + 1) && !mayFollow(scene, start, at + 2)) {
    return isPart(words[at + 1], Part.joinedSurnames) ? at + 2 : at;
  }
  const second = isPart(words[at + 1], Part.of) ? at + 2 : at + 1;
  const joinsFields = isOrdinary(words[at - 1]) && mayFollow(scene, start, second) && isField(words[second]);
  return takesPhrases(words[start]) && joinsFields ? second + 1 : at;
}

/** "Ana Lima da Universidade do Porto" and "o PS de Braga" are two names each. */
function endsBeforeOwner({ words }: Scene, start: number, at: number, next: number): boolean {
  const first = words[start];
  if (first.head !== undefined || first.parts & Part.offices || isOrdinary(first)) return false;
  if (words[next].head === Class.Street) return true;
  if (words[at - 1].shape === Shape.Upper && !isRoman(words[at - 1])) return words[next].shape !== Shape.Upper;
  return takesPhrases(words[next]) || (words[next].shape === Shape.Upper && first.shape !== Shape.Upper);
}

/** "Teresa de Almeida", "Liga contra o Cancro" */
function overPreposition(scene: Scene, start: number, at: number): number {
  const { words } = scene;
  const next = isPart(words[at + 1], Part.articles | Part.particles) && !words[at + 1].capitalised ? at + 2 : at + 1;
  if (!mayFollow(scene, start, next)) return at;
  if (isPart(words[at], Part.links)) {
    const namesPurpose = isField(words[next]) && !words[next].head?.startsWith(Class.Place);
    return takesPhrases(words[start]) && namesPurpose ? next + 1 : at;
  }
  return isPart(words[at], Part.of) && endsBeforeOwner(scene, start, at, next) ? at : next + 1;
}

export function nextPart(scene: Scene, start: number, at: number): number {
  const word = wordAt(scene, at);
  if (word === undefined) return at;
  if (scene.shouted[at] || !word.capitalised) {
    if (isPart(word, Part.and)) return overAnd(scene, start, at);
    if (isPart(word, Part.of | Part.particles | Part.links)) return overPreposition(scene, start, at);
  }
  if (mayFollow(scene, start, at)) {
    // A capital on "O" or "Em" starts a sentence whose heading had no stop.
    const isInPhrase = takesPhrases(scene.words[start]) && mayFollow(scene, start, at + 1);
    return isPart(word, Part.functionWords) && !isInPhrase ? at : at + 1;
  }
  if (word.text === ",") return overComma(scene, start, at);
  // "Directiva 91/271/CEE"
  if (word.text === "/" && scene.words[at - 1].shape === Shape.Numeric && wordAt(scene, at + 1)) return at + 2;
  return overNumber(scene, start, at);
}

export function nameEnd(scene: Scene, start: number): number {
  let end = Math.max(start + 1, listedEnd(scene, start));
  while (end - start < LONGEST_NAME) {
    const next = nextPart(scene, start, end);
    if (next === end) break;
    end = next;
  }
  return end;
}
