import { entitiesOf } from "../../entities/entities.js";
import { writtenSentence } from "../../entities/formats/parses.js";
import { joinSentences } from "../../entities/formats/text.js";
import { Class, hasLabel, type Mention, type Span } from "../../entities/mention.js";
import { firstWhere, type Passage, textOf } from "../../entities/passage.js";
import type { Recogniser } from "../../entities/recogniser.js";
import { findIdentities } from "../../entities/relations/identity.js";
import { coreWords } from "../../entities/short-names.js";
import { Part } from "../../entities/word.js";
import type { Word } from "../../input/conll/sentence.js";
import { holds, type Phrase, wordsOf } from "../clause/phrase.js";
import { withFacts } from "../extractor.js";
import type { Findings } from "../findings.js";
import type { Fact } from "../triple/triple.js";
import type { ArgumentEntities, ArgumentEntity } from "./argument.js";
import { type WordRange, withWholeNames } from "./whole-names.js";

/** The entities of one passage. */
interface Analysis {
  readonly passage: Passage;
  readonly mentions: readonly Mention[];
  readonly entities: readonly Omit<ArgumentEntity, "main">[];
}

/** An entity within its sentence. */
interface Placed extends WordRange {
  readonly entity: Omit<ArgumentEntity, "main">;
  /** The part that no slot may cut: the name without its title. A time and a value have none. */
  readonly name?: WordRange;
  /** The word that must be in a slot for the entity to be there: a time may leave its preposition to the relation. */
  readonly anchor: Word;
}

/** Between "cantora" and "Mariza" there may be a few adjectives. */
const LONGEST_DESCRIPTION = 3;

/** For each mention, the fullest name of its referent; a person's name wins over the office. */
function fullestNames(passage: Passage, mentions: readonly Mention[], recogniser: Recogniser): string[] {
  const { words } = passage;
  const identities = findIdentities(words, mentions, recogniser.resources.gazetteer);
  const fullness = (mention: Mention): number =>
    hasLabel(mention, Class.Office) ? 0 : coreWords(words, mention).length;
  const fullest = new Map<Mention, Mention>();
  for (const mention of mentions) {
    const best = fullest.get(identities.first(mention));
    if (best === undefined || fullness(mention) > fullness(best)) fullest.set(identities.first(mention), mention);
  }
  return mentions.map((mention) => {
    const best = fullest.get(identities.first(mention)) ?? mention;
    return textOf(passage, {
      start: hasLabel(best, Class.Office) ? best.start : properStart(passage, best),
      end: best.end,
    });
  });
}

/** Where a mention starts once the preposition of a time, or a title in lower case, is left out. */
function properStart({ words }: Passage, mention: Mention): number {
  const skipped = hasLabel(mention, Class.Time)
    ? Part.prepositions
    : Part.titles | Part.offices | Part.officePlurals | Part.of;
  let start = mention.start;
  while (
    start < mention.end - 1 &&
    words[start].parts & skipped &&
    (hasLabel(mention, Class.Time) || !words[start].capitalised)
  )
    start++;
  return start;
}

/** Gives facts their entities. All the sentences are read first, since a name's class may rest on the whole document. */
export function annotate<Sentence extends Findings>(
  recogniser: Recogniser,
  sentences: readonly Sentence[],
  keeps: (entities: ArgumentEntities) => boolean,
): Sentence[] {
  const written = sentences.map(({ sentence, surface }) => writtenSentence(sentence, surface, recogniser.needsTags));
  const sentenceIds = sentences.map(({ sentence }) => sentence.id());
  const document = { ...joinSentences(written), id: null, offset: 0, sentenceIds };
  const passage = recogniser.read(document);
  const mentions = recogniser.find(passage, false);
  const names = fullestNames(passage, mentions, recogniser);
  const entities = entitiesOf(document, mentions).map(({ id: _id, ...entity }, i) => ({ ...entity, name: names[i] }));
  const analysis = { passage, mentions, entities };
  return sentences.map((sentence, i) => {
    const facts = withEntities(analysis, passage.sentences[i], written[i].tokensOf, sentence.facts);
    return withFacts(
      sentence,
      facts.filter((fact) => keeps(fact.entities)),
    );
  });
}

function withEntities(
  analysis: Analysis,
  tokens: Span,
  tokensOf: readonly Span[],
  facts: readonly Fact[],
): Required<Fact>[] {
  if (facts.length === 0) return [];
  const { passage } = analysis;
  const placed = place(analysis, tokens, tokensOf);
  const partsOf = (word: Word): number => passage.words[tokens.start + tokensOf[word].start]?.parts ?? 0;
  const names = placed.flatMap(({ name }) => name ?? []);
  const isPreposition = (word: Word): boolean => (partsOf(word) & Part.prepositions) !== 0;

  const isConjunction = (word: Word): boolean => (partsOf(word) & Part.and) !== 0;

  function within(slot: Phrase, head: Word): ArgumentEntity[] {
    const inside = placed.filter(({ anchor, last }) => holds(slot, anchor) && holds(slot, last));
    const describes = ({ first }: Placed): boolean => {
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

  return facts.flatMap((cut) => {
    const fact = withWholeNames(cut, names);
    if (fact === undefined) return [];
    const entities = {
      arg1: within(fact.arg1, fact.subject.head),
      arg2: within(fact.arg2.concat(...fact.more), fact.argument.head),
    };
    return { ...fact, entities };
  });
}

function place({ passage, mentions, entities }: Analysis, sentence: Span, tokensOf: readonly Span[]): Placed[] {
  const placed: Placed[] = [];
  const wordAt = (token: number): Word =>
    firstWhere(tokensOf.length, (word) => sentence.start + tokensOf[word].end > token);
  const wordBefore = (token: number): Word =>
    firstWhere(tokensOf.length, (word) => sentence.start + tokensOf[word].start >= token) - 1;
  for (
    let i = firstWhere(mentions.length, (k) => mentions[k].start >= sentence.start);
    mentions[i]?.start < sentence.end;
    i++
  ) {
    const mention = mentions[i];
    const proper = properStart(passage, mention);
    const [first, last] = [wordAt(mention.start), wordBefore(mention.end)];
    const isNumeric = hasLabel(mention, Class.Time) || hasLabel(mention, Class.Value);
    const name = isNumeric ? undefined : { first: wordAt(proper), last };
    placed.push({
      first,
      last,
      entity: entities[i],
      name,
      anchor: hasLabel(mention, Class.Office) ? first : (name?.first ?? last),
    });
  }
  return placed;
}
