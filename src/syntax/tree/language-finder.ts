import { Pos } from "../../language/categories.js";
import { type Language, MAX_LANGUAGES } from "../../language/lexicon.js";
import type { Tree } from "./tree.js";

/** Only these count as evidence: names and loanwords belong to no one language. */
const FUNCTION_WORDS =
  Pos.Determiner |
  Pos.Preposition |
  Pos.Pronoun |
  Pos.Auxiliary |
  Pos.Subordinator |
  Pos.Coordinator |
  Pos.Particle |
  Pos.Adverb;

const votes = new Int32Array(MAX_LANGUAGES);

/**
 * The language of a sentence: the one that lists most of its function words. Each sentence is judged alone, so a file
 * may mix languages. `usual` is the file's language, which wins a tie, and the count stops early once two
 * words speak for it, none against it, and no other language has them all.
 */
export function findLanguage(tree: Tree, usual: Language): Language {
  const { words } = tree;
  const { languages, unknown } = words.lexicon;
  let strange = 0;
  let usualVotes = 0;
  /** The parts of speech of the words that the usual language lacks. */
  let dissent = 0;
  let rivals = -1;
  votes.fill(0);
  for (let word = 1; word <= tree.length; word++) {
    if (!tree.isA(word, FUNCTION_WORDS)) continue;
    const speakers = words.lexicon.languagesOf(words.form(word), tree.isA(word, Pos.Determiner));
    if (speakers === 0) {
      if (!tree.isA(word, Pos.Adverb)) strange++;
      continue;
    }
    rivals &= speakers;
    if (speakers & usual.bit) usualVotes++;
    else dissent |= tree.tag(word);
    if (dissent === 0 && usualVotes >= 2 && rivals === usual.bit) return usual;
    for (let bits = speakers; bits !== 0; bits &= bits - 1) votes[31 - Math.clz32(bits & -bits)]++;
  }

  let best = usual;
  // DptOIE, which gives no lemmas, writes "en" for "em": there, one odd preposition decides nothing.
  const isBare = dissent === Pos.Preposition && usualVotes >= 4 && tree.sentence.lacks(1, tree.sentence.layout.lemma);
  let most = isBare ? usualVotes + 1 : usualVotes;
  for (let index = 0; index < languages.length; index++) {
    if (votes[index] > most) {
      best = languages[index];
      most = votes[index];
    }
  }
  return strange > most + (usual === unknown ? -1 : 2) ? unknown : best;
}
