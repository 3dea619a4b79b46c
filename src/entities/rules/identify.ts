import { Usage } from "../gazetteer/gazetteer.js";
import { Class, isUnder, type Span } from "../mention.js";
import { Part, Shape, type WordForm } from "../word.js";
import { listedEnd, nameEnd, nextPart, takesPhrases } from "./extent.js";
import { CLOSING_QUOTES, isOrdinary, isRoman, OPENING_QUOTES, opensUtterance, type Scene } from "./scene.js";

const LONGEST_TITLE = 10;

/** A capital that position forces says nothing, so there an ordinary word needs other evidence. */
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

/** Takes in a title ("o padre Amaro"), an office ("ministra da Saúde") or an edition ("3.º Congresso"). */
function nameStart({ words, sentence }: Scene, start: number, floor: number): number {
  const before = (n: number): WordForm | undefined =>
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
