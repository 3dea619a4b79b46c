import { Class, categoryOf, hasLabel, type Mention, type Span } from "../mention.js";
import { Part, Shape, type WordForm } from "../word.js";
import { byCue, byJoint, type Link } from "./link.js";

/** A cue counts between two entities with no more tokens than this between them. */
export const LONGEST_GAP = 7;
/** So many asides may stand between two entities. */
const MOST_ASIDES = 3;
const QUOTE = /^["«»“”]$/;

/** The entities of one sentence. */
export interface Neighbours {
  readonly words: readonly WordForm[];
  readonly sentence: Span;
  readonly mentions: readonly Mention[];
}

const isJoiner = (word?: WordForm): boolean =>
  word !== undefined && (word.text === "," || (word.parts & Part.and) !== 0);

/** A time, a value, a subject of study or anything in brackets does not part two entities: "Ana (38), natural de Faro". */
export function isAside(words: readonly WordForm[], mention: Mention): boolean {
  const bracketed = words[mention.start - 1]?.text === "(" && words[mention.end]?.text === ")";
  return bracketed || [Class.Time, Class.Value, Class.Abstraction].some((label) => hasLabel(mention, label));
}

function jointLink(words: readonly WordForm[], a: Mention, b: Mention): Link | undefined {
  const between = words.slice(a.end, b.start).filter((word) => !QUOTE.test(word.text));
  const joint = between.map((word) => word.lower).join(" ");
  // In "a Sonae, a Galp e a EDP" or "Rui, PS, Ana", a comma only lists.
  if (joint === "," && isJoiner(words[b.end])) return undefined;
  // "«Levantado do Chão», do escritor José Saramago"
  const at = between.findIndex((word) => word.beside === Class.Individual);
  const described = at > 0 && at >= between.length - 2 && between[at - 1].parts & Part.of && at <= 2;
  return byJoint(a, b, described && hasLabel(a, Class.Work) ? "de" : joint);
}

/** The link of a mention to the first one after it that it has a link with, if only asides stand between them. */
function* forwardLinks({ words, mentions }: Neighbours, i: number): Generator<Link> {
  const a = mentions[i];
  const between: WordForm[] = [];
  for (let k = i + 1; k < mentions.length && k <= i + 1 + MOST_ASIDES; k++) {
    const b = mentions[k];
    if (b.start - mentions[k - 1].end > LONGEST_GAP + 2) return;
    between.push(...words.slice(mentions[k - 1].end, b.start).filter((word) => !/^["«»“”()]$/.test(word.text)));
    if (between.length > LONGEST_GAP) return;
    const parted = between.some((word) => word.parts & Part.and || (word.shape === Shape.Sign && word.text !== ","));
    const link =
      (k === i + 1 ? jointLink(words, a, b) : undefined) ?? (parted ? undefined : byCue(a, between, b, "cue"));
    if (link !== undefined) yield* withList({ words, mentions }, link, k);
    if (!isAside(words, b)) return;
  }
}

/** "trabalhou na Sygma, na Gamma e na Magnum": a cue holds for each item of the list that the mention `k` opens. */
export function withList({ words, mentions }: Omit<Neighbours, "sentence">, link: Link, k: number): Link[] {
  const first = mentions[k];
  const items: Mention[] = [];
  for (let next = k + 1; link.evidence !== "joint" && next < mentions.length && next <= k + LONGEST_GAP; next++) {
    const [last, item] = [mentions[next - 1], mentions[next]];
    const joiner = words[last.end];
    const repeats =
      item.start === last.end + 1 || (item.start === last.end + 2 && words[last.end + 1].parts & Part.functionWords);
    const closes =
      !words[item.end] ||
      words[item.end].shape === Shape.Sign ||
      words[item.end].parts & (Part.and | Part.prepositions);
    if (!isJoiner(joiner) || !repeats || !closes || categoryOf(item.labels[0]) !== categoryOf(first.labels[0])) break;
    items.push(item);
    // With no "e", the commas may be those of an address.
    if (joiner.parts & Part.and)
      return [
        link,
        ...items.map((other) => (link.target === first ? { ...link, target: other } : { ...link, source: other })),
      ];
  }
  return [link];
}

/** "[Universidade] de [Évora]" */
function* partLinks(mention: Mention): Generator<Link> {
  for (const reading of mention.readings ?? []) {
    // "presidente da [Câmara]" has no first part: the whole office stands for it.
    const parts = reading[0].start === mention.start ? reading : [mention, ...reading];
    for (let k = 1; k < parts.length; k++) {
      const link = byJoint(parts[k - 1], parts[k]);
      if (link !== undefined) yield link;
    }
  }
}

/** The links that the names of a sentence state, and the words between them. */
export function* neighbourLinks(neighbours: Neighbours): Generator<Link> {
  for (const [i, mention] of neighbours.mentions.entries()) {
    yield* partLinks(mention);
    yield* forwardLinks(neighbours, i);
  }
}
