import { type Excerpt, PORTUGUESE } from "../../entities/excerpt.js";
import { Class, hasLabel, type Mention } from "../../entities/mention.js";
import { properName } from "../../entities/name-words.js";
import { type TokenTree, wordsOfTokens } from "../../entities/token-tree.js";
import { Part } from "../../entities/word.js";
import type { Word } from "../../input/conll/sentence.js";
import { Pos, Role } from "../../language/categories.js";
import type { WordRange } from "../../syntax/parsed.js";
import { holds, type Phrase, wordsOf } from "../clause/phrase.js";
import type { Findings } from "../findings.js";
import type { Fact } from "../triple/triple.js";
import type { ArgumentEntities, ArgumentEntity } from "./argument.js";
import { withWholeNames } from "./whole-names.js";

/** An entity within its sentence. */
export interface PlacedEntity extends WordRange {
  readonly entity: Omit<ArgumentEntity, "main">;
  /** The part that no slot may cut: the name without its title. A time and a value have none. */
  readonly name?: WordRange;
  /** The word that must be in a slot for the entity to be there: a time may leave its preposition to the relation. */
  readonly anchor: Word;
}

/** Between "cantora" and "Mariza" there may be a few adjectives. */
const LONGEST_DESCRIPTION = 3;

export function placeEntity(
  { words }: Excerpt,
  tree: TokenTree,
  mention: Mention,
  entity: PlacedEntity["entity"],
): PlacedEntity {
  const { first, last } = wordsOfTokens(tree, mention);
  if (hasLabel(mention, Class.Time) || hasLabel(mention, Class.Value)) return { first, last, entity, anchor: last };
  // An office in lower case may be cut from its organisation: (Ana, é ministra, da Saúde).
  const isOffice = hasLabel(mention, Class.Office);
  let { start } = properName(words, mention);
  while (isOffice && start < mention.end - 1 && !words[start].capitalised) start++;
  const name = wordsOfTokens(tree, { start, end: mention.end });
  return { first, last, entity, name, anchor: isOffice ? first : name.first };
}

/** The facts of a sentence with the entities of their arguments, and with no name cut in two. */
export function withEntities<Found extends Fact>(
  { words }: Excerpt,
  { sentence, tokensOf }: TokenTree<Findings>,
  facts: readonly Found[],
  placed: readonly PlacedEntity[],
): (Found & { entities: ArgumentEntities })[] {
  const { tree } = sentence;
  // The lists know Portuguese words even where a parse has them wrong.
  const listed = (word: Word, part: number): boolean =>
    tree.words.language.code === PORTUGUESE && ((words[tokensOf[word].start]?.parts ?? 0) & part) !== 0;
  const isPreposition = (word: Word): boolean => tree.isA(word, Pos.Preposition) || listed(word, Part.prepositions);
  const isConjunction = (word: Word): boolean => tree.plays(word, Role.Coordinator) || listed(word, Part.and);

  function within(slot: Phrase, head: Word): ArgumentEntity[] {
    const inside = placed.filter(({ anchor, last }) => holds(slot, anchor) && holds(slot, last));
    const describes = ({ first }: PlacedEntity): boolean => {
      const between = wordsOf(slot).filter((word) => word > head && word < first);
      return holds(slot, head) && head < first && between.length <= LONGEST_DESCRIPTION && !between.some(isPreposition);
    };
    const main =
      inside.find(({ first, last }) => first <= head && head <= last) ??
      inside.slice(0, 1).find((first) => first.name && describes(first));
    // "Ana e Rui" stands for neither of them alone.
    const isOneOfSeveral =
      main !== undefined && inside.some(({ first }) => first > main.last && isConjunction(first - 1));
    return inside.map((entity) => ({ ...entity.entity, main: entity === main && !isOneOfSeveral }));
  }

  const names = placed.flatMap(({ name }) => name ?? []);
  return facts.flatMap((cut) => {
    const fact = withWholeNames(cut, names);
    if (fact === undefined) return [];
    const arg2 = within(fact.arg2.concat(...fact.more), fact.argument.head);
    return { ...fact, entities: { arg1: within(fact.arg1, fact.subject.head), arg2 } };
  });
}
