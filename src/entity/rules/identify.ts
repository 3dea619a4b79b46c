import { type Gazetteer, Usage } from "../gazetteer/gazetteer.js";
import { Class, isUnder, type Span } from "../mention.js";
import { keyOf, type Passage } from "../passage.js";
import { Part, Shape, type Word } from "../word.js";

/** What the rules know while they read one sentence. */
export interface Scene {
  readonly words: readonly Word[];
  readonly sentence: Span;
  readonly gazetteer: Gazetteer;
  /** Words, in lower case, that the document writes with a capital where nothing forces one. */
  readonly namesSeen: ReadonlySet<string>;
  /** For each token, whether it lies in a run of words that are all in capitals. */
  readonly shouted: Uint8Array;
}

const OPENERS = new Set([..."\"«“‘'([:-–—•*·|>?!.…", "--", "..."]);
const OPENING_QUOTES = new Set([...'"«“']);
const CLOSING_QUOTES = new Set([...'"»”']);
const LONGEST_TITLE = 10;
const LONGEST_NAME = 20;

/** Whether any word would have a capital here. */
export const opensUtterance = (words: readonly Word[], at: number, sentence: Span): boolean =>
  at === sentence.start || (words[at - 1].shape === Shape.Sign && OPENERS.has(words[at - 1].text));

/** Marks runs of words in capitals that hold two ordinary words, such as headlines. Acronyms stay unmarked. */
export function findShouting({ words, sentences }: Passage): Uint8Array {
  const shouted = new Uint8Array(words.length);
  for (const sentence of sentences) {
    for (let start = sentence.start; start < sentence.end; start++) {
      if (words[start].shape !== Shape.Upper && words[start].shape !== Shape.Initial) continue;
      let end = start;
      let ordinary = 0;
      for (; end < sentence.end && words[end].shape !== Shape.Lower && words[end].shape !== Shape.Title; end++) {
        if (words[end].usage & Usage.Ordinary && words[end].capitalised) ordinary++;
      }
      if (ordinary >= 2) shouted.fill(1, start, end);
      start = end;
    }
  }
  return shouted;
}

export function findNamesSeen({ words, sentences }: Passage, shouted: Uint8Array): Set<string> {
  const seen = new Set<string>();
  for (const sentence of sentences) {
    for (let i = sentence.start + 1; i < sentence.end; i++) {
      if (!words[i].capitalised || shouted[i] || opensUtterance(words, i, sentence)) continue;
      if (!words[i - 1].capitalised && !(words[i - 1].parts & Part.of && words[i - 2]?.capitalised))
        seen.add(words[i].lower);
    }
  }
  return seen;
}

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

const isOrdinary = (word: Word): boolean => (word.usage & Usage.Ordinary) !== 0;
export const isRoman = (word: Word): boolean => word.capitalised && /^[IVX]+$/.test(word.text);

function startsName(scene: Scene, at: number): boolean {
  const { words, sentence, namesSeen, shouted } = scene;
  const word = words[at];
  if (!word.capitalised || word.text.endsWith("$")) return false;
  const next = at + 1 < sentence.end ? words[at + 1] : undefined;
  const forced = shouted[at] === 1 || opensUtterance(words, at, sentence);
  if (word.parts & Part.functionWords) {
    if (word.shape === Shape.Upper) return !forced;
    // "no jornal A Bola"
    return (
      !forced && words[at - 1].shape === Shape.Lower && (word.parts & Part.articles) !== 0 && next?.capitalised === true
    );
  }
  if (word.shape === Shape.Initial) return next?.capitalised === true;
  if (!forced || !isOrdinary(word) || namesSeen.has(word.lower)) return true;
  if (word.shape === Shape.Upper && !shouted[at] && word.text.length <= 4) return true;
  if (listedEnd(scene, at) > at) return true;
  if (next === undefined) return false;
  if (shouted[at] && !takesPhrases(word) && !(next.parts & Part.of)) return false;
  // "Banco de Portugal sobe juros", "Rosa Mota venceu"
  if (word.head !== undefined || word.parts & (Part.titles | Part.offices)) return nextPart(scene, at, at + 1) > at + 1;
  return next.capitalised && !shouted[at] && (word.usage & (Usage.GivenName | Usage.InPerson)) !== 0;
}

/** Institutions, events and plans have names that read like phrases. */
function takesPhrases({ head, parts }: Word): boolean {
  if (parts & Part.offices) return true;
  return head !== undefined && [Class.Organisation, Class.Event, Class.Work].some((parent) => isUnder(head, parent));
}

/** "Lei n.º 5/2006", "Euro 2004", "Fórmula 1" */
function numberEnd({ words, sentence }: Scene, start: number, at: number): number {
  const { head } = words[start];
  const number = words[at].parts & Part.numberSigns && at + 1 < sentence.end ? at + 1 : at;
  const { shape, text } = words[number];
  if (shape !== Shape.Number && shape !== Shape.Numeric) return at;
  if (head !== undefined && (isUnder(head, Class.Plan) || isUnder(head, Class.Event))) return number + 1;
  const counts =
    number + 1 < sentence.end &&
    words[number + 1].shape === Shape.Lower &&
    !(words[number + 1].parts & Part.functionWords);
  return number === at && !counts && /^\d{1,4}$|^\d\.\d$/.test(text) && !(words[start].usage & Usage.GivenName)
    ? at + 1
    : at;
}

/** "Ministério da Ciência, da Tecnologia e do Ensino": after a comma, common words in capitals, up to an "e". */
function enumerationEnd({ words, sentence }: Scene, comma: number): number {
  const isCommon = (i: number): boolean =>
    i < sentence.end && words[i].capitalised && isOrdinary(words[i]) && !takesPhrases(words[i]);
  let at = comma + 1;
  while (at < sentence.end && (isCommon(at) || words[at].parts & Part.of)) at++;
  const closed =
    at < sentence.end && words[at].parts & Part.and && isCommon(words[at + 1]?.parts & Part.of ? at + 2 : at + 1);
  return closed && isCommon(at - 1) && isOrdinary(words[comma - 1]) ? at : comma;
}

/** If the name that runs from `start` to `at` goes on, the end of its next part; otherwise `at`. */
function nextPart(scene: Scene, start: number, at: number): number {
  const { words, sentence, shouted } = scene;
  if (at >= sentence.end) return at;
  const word = words[at];
  const phrasal = takesPhrases(words[start]);
  const joins = word.parts & (Part.of | Part.particles | Part.and | Part.links);
  const continues = (i: number): boolean =>
    i < sentence.end &&
    words[i].capitalised &&
    !words[i].text.endsWith("$") &&
    (!shouted[i] ||
      !isOrdinary(words[i]) ||
      (words[start].head !== undefined && !(words[i].parts & Part.functionWords)));
  if (!(joins && (shouted[at] || !word.capitalised))) {
    // A capital on "O" or "Em" starts a sentence whose heading had no stop.
    if (continues(at)) return word.parts & Part.functionWords && !(phrasal && continues(at + 1)) ? at : at + 1;
    if (word.text === "," && at + 1 < sentence.end && words[at + 1].parts & Part.companyForms) return at + 2;
    if (word.text === "," && phrasal && at - start > 1) return enumerationEnd(scene, at);
    if (word.text === "/" && words[at - 1].shape === Shape.Numeric && at + 1 < sentence.end) return at + 2;
    return numberEnd(scene, start, at);
  }
  const afterJoint =
    words[at + 1]?.parts & (Part.articles | Part.particles) && !words[at + 1].capitalised ? at + 2 : at + 1;
  if (word.parts & Part.and) {
    // "Rui Costa e Silva", but not "Rui Costa e Ana Silva"
    if (words[start].usage & Usage.GivenName && at - start > 1 && continues(at + 1) && !continues(at + 2)) {
      return words[at + 1].parts & Part.joinedSurnames ? at + 2 : at;
    }
    // "Ministério da Ciência e da Tecnologia", but not "Ministério da Saúde e Governo"
    const second = words[at + 1]?.parts & Part.of ? at + 2 : at + 1;
    const common = (i: number): boolean => isOrdinary(words[i]) && !takesPhrases(words[i]);
    return phrasal && at - start > 1 && continues(second) && common(second) && isOrdinary(words[at - 1])
      ? second + 1
      : at;
  }
  if (!continues(afterJoint)) return at;
  if (word.parts & Part.links) {
    const common =
      isOrdinary(words[afterJoint]) &&
      !takesPhrases(words[afterJoint]) &&
      !words[afterJoint].head?.startsWith(Class.Place);
    return phrasal && common ? afterJoint + 1 : at;
  }
  return word.parts & Part.of && endsBeforeOwner(scene, start, at, afterJoint) ? at : afterJoint + 1;
}

/** "Ana Lima da Universidade do Porto" and "o PS de Braga" are two names each. */
function endsBeforeOwner({ words }: Scene, start: number, at: number, next: number): boolean {
  const first = words[start];
  if (first.head !== undefined || first.parts & Part.offices || isOrdinary(first)) return false;
  if (words[next].head === Class.Street) return true;
  if (words[at - 1].shape === Shape.Upper && !isRoman(words[at - 1])) return words[next].shape !== Shape.Upper;
  return takesPhrases(words[next]) || (words[next].shape === Shape.Upper && first.shape !== Shape.Upper);
}

/** The end of a title in quotes that starts at `start`, or `start`: «A Cidade e as Serras», o filme "Vidas secas". */
function quotedEnd({ words, sentence, shouted }: Scene, start: number): number {
  if (start === sentence.start || !OPENING_QUOTES.has(words[start - 1].text) || shouted[start]) return start;
  let end = start;
  let capitals = 0;
  let small = 0;
  for (; end < sentence.end && !CLOSING_QUOTES.has(words[end].text); end++) {
    if (end - start === LONGEST_TITLE) return start;
    if (words[end].capitalised) capitals++;
    else if (words[end].shape === Shape.Lower && !(words[end].parts & Part.functionWords)) small++;
  }
  if (end === sentence.end || words[end - 1].shape === Shape.Sign) return start;
  const before = start - 2 >= sentence.start ? words[start - 2] : undefined;
  const announced = isUnder(before?.beside ?? before?.head ?? "", Class.Work);
  const inSentence = before?.shape === Shape.Lower && end - start <= 4;
  return announced || inSentence || (small === 0 && capitals > 1) ? end : start;
}

function nameEnd(scene: Scene, start: number): number {
  let end = Math.max(start + 1, listedEnd(scene, start));
  for (
    let next = nextPart(scene, start, end);
    next > end && end - start < LONGEST_NAME;
    next = nextPart(scene, start, end)
  )
    end = next;
  return end;
}

/** Takes in a title ("o padre Amaro"), an office ("ministra da Saúde") or an edition ("3.º Congresso"). */
function nameStart({ words, sentence }: Scene, start: number, floor: number): number {
  const before = (n: number): Word | undefined =>
    start - n >= Math.max(floor, sentence.start) ? words[start - n] : undefined;
  const [previous, earlier] = [before(1), before(2)];
  if (previous === undefined) return start;
  if (previous.parts & (Part.titles | Part.offices)) return start - 1;
  if (previous.parts & Part.of && earlier !== undefined && earlier.parts & Part.offices) return start - 2;
  return previous.shape === Shape.Numeric && /[ºª°]$/.test(previous.text) && isOrdinary(words[start])
    ? start - 1
    : start;
}

/** Finds the names of a sentence by capitals, position and the lexicon. */
export function identifyNames(scene: Scene): Span[] {
  const { words, sentence } = scene;
  const names: Span[] = [];
  for (let at = sentence.start; at < sentence.end; at++) {
    if (!words[at].capitalised) continue;
    let end = quotedEnd(scene, at);
    if (end === at) {
      if (!startsName(scene, at)) continue;
      end = nameEnd(scene, at);
    }
    const alone = end === at + 1;
    if (!(alone && (words[at].parts & (Part.nonNames | Part.titles) || isRoman(words[at])))) {
      names.push({ start: nameStart(scene, at, names.at(-1)?.end ?? 0), end });
    }
    at = end - 1;
  }
  return names;
}

export const isQuoted = (words: readonly Word[], { start, end }: Span): boolean =>
  OPENING_QUOTES.has(words[start - 1]?.text) && CLOSING_QUOTES.has(words[end]?.text);
