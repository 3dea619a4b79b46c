import { NONE, type Word, wordColumn } from "../../../input/conll/sentence.js";
import { AUXILIARIES, NOMINAL, Pos, Role, VERBAL } from "../../../language/categories.js";
import { Form } from "../../../language/word-lists.js";
import type { Arcs, Rewrite } from "../arcs.js";

// Rewrites for rule-based parsers, which leave words unattached and know few constructions.

const isLeaf = (arcs: Arcs, word: Word): boolean => !arcs.has(word, ~Role.Punctuation);

/** Relatives that the parser made subjects or objects though they are neither: "*onde*", "*cuja* sede", "com *a qual*". */
export const relativeWords: Rewrite = (arcs) => {
  const { sentence, heads, roles, cues, words } = arcs;
  arcs.survey();
  for (let word = 1; word < sentence.length; word++) {
    if (!arcs.plays(word, Role.Subject | Role.Object)) continue;
    const preposition = heads[word - 1] === word ? word - 2 : word - 1;
    if (words.is(word, Form.relativePlace)) {
      roles[word] = Role.Adverb;
    } else if (words.is(word, Form.relativePossessive) && isLeaf(arcs, word) && heads[word + 1] === heads[word]) {
      arcs.attach(word, word + 1, Role.Determiner);
    } else if (arcs.isA(preposition, Pos.Preposition) && heads[preposition] === heads[word]) {
      if (!words.is(word, Form.relative) || !isLeaf(arcs, preposition)) continue;
      roles[word] = Role.Oblique;
      arcs.attach(preposition, word, Role.Preposition);
      cues[preposition] = 0;
    }
  }
};

const verbs = wordColumn();
const OF_CLAUSES = Role.Subject | Role.Object | Role.Indirect | Role.Oblique | Role.Agent | Role.Open | Role.Marker;

/** "*Ele* veio e saiu": where a clause hangs from its first word, its verb takes over, with the arguments. */
export const verbHeads: Rewrite = (arcs, cue) => {
  const { sentence, heads, roles, cues } = arcs;
  arcs.survey();
  for (let word = 0; word <= sentence.length; word++) verbs[word] = NONE;
  for (let verb = 1; verb <= sentence.length; verb++) {
    const first = heads[verb];
    if ((cues[verb] & cue) === 0 || first === NONE || first > verb || verbs[first] !== NONE) continue;
    if (!arcs.isA(verb, VERBAL) || arcs.isA(first, VERBAL)) continue;
    verbs[first] = verb;
    arcs.attach(verb, heads[first], roles[first]);
    cues[verb] = cues[first];
    cues[first] = 0;
    const isSubject = arcs.isA(first, NOMINAL | Pos.Pronoun) && !arcs.has(first, Role.Subject);
    const role = arcs.isA(first, Pos.Subordinator | Pos.Adverb) ? Role.Marker : Role.Oblique;
    arcs.attach(first, verb, isSubject ? Role.Subject : role);
  }
  for (let word = 1; word <= sentence.length; word++) {
    if (verbs[heads[word]] !== NONE && arcs.plays(word, OF_CLAUSES)) heads[word] = verbs[heads[word]];
  }
};

const isCoordinator = ({ words }: Arcs, word: Word): boolean =>
  words.is(word, Form.and) || words.is(word, Form.but) || words.is(word, Form.or) || words.is(word, Form.nor);
const isPredicate = (arcs: Arcs, word: Word): boolean =>
  arcs.has(word, Role.Copula) || (arcs.isA(word, VERBAL) && !arcs.plays(word, AUXILIARIES));

/** "*se* a fábrica sobe", "*caso* tivesse defendido": a stray conjunction goes to the next predicate, if that is its sister. */
function attachConjunctions(arcs: Arcs): void {
  const { sentence, heads } = arcs;
  let predicate = NONE;
  for (let word = sentence.length; word > 0; word--) {
    if (isPredicate(arcs, word)) predicate = word;
    const isStray = heads[word] < word && arcs.isA(word, Pos.Subordinator | Pos.Coordinator) && isLeaf(arcs, word);
    if (!isStray || predicate === NONE || heads[predicate] !== heads[word]) continue;
    arcs.attach(word, predicate, isCoordinator(arcs, word) ? Role.Coordinator : Role.Marker);
  }
}

/** Joins the clauses of a sentence that has several roots, so that a condition or a report is not read as a statement. */
export const partialParses: Rewrite = (arcs) => {
  const { sentence, heads } = arcs;
  arcs.survey();
  attachConjunctions(arcs);
  arcs.survey();
  const isRoot = (word: Word): boolean => heads[word] === NONE && isPredicate(arcs, word);
  let main = 1;
  while (main <= sentence.length && (!isRoot(main) || arcs.has(main, Role.Marker))) main++;
  if (main > sentence.length) return;
  for (let word = 1; word <= sentence.length; word++) {
    if (word === main || !isRoot(word)) continue;
    if (arcs.has(word, Role.Marker)) arcs.attach(word, main, Role.Adverbial);
    else arcs.attach(word, main, arcs.has(word, Role.Coordinator) ? Role.Conjunct : Role.Parataxis);
  }
};
