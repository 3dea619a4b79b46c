import { isCountry } from "../../entities/identity/spelling.js";
import { Role } from "../../language/categories.js";
import { Link } from "../../openie/clause/clause.js";
import { type Expression, Part } from "./expression.js";
import { MENTION_WINDOW, type Trace } from "./memory.js";
import { isCapitalised } from "./names.js";
import type { Scene } from "./scene.js";
import type { Thing } from "./thing.js";
import { CLASSES, GENDERS, NUMBERS, predicateTraits, Trait, type Traits } from "./traits.js";

/** Only the nearest so many things are ranked. */
const MOST_CANDIDATES = 24;
/** A thing with no name is forgotten by pronouns after this many sentences, unless it was a subject. */
const NOUN_WINDOW = 2;

/** A link with this chance is beyond doubt. */
const FIRM = 0.8;

export const SORTS: Traits = Trait.Company | Trait.Team | Trait.Country | Trait.Town;

/** A thing that an anaphor may refer to. */
export interface Candidate {
  readonly thing: Thing;
  readonly nearest: Trace;
  /** Its nearest mention as a subject, and as the subject of a main clause. */
  subject: Trace | null;
  mainSubject: Trace | null;
  /** Its nearest mention that is beyond doubt. */
  firm: Trace | null;
  /** How many other candidates have been mentioned since its nearest mention of each kind. */
  readonly rank: number;
  subjectRank: number;
  mainRank: number;
  /** Its mentions in this sentence and the two before. */
  recent: number;
}

const clash = (a: Traits, b: Traits, category: Traits): boolean =>
  (a & category) !== 0 && (b & category) !== 0 && (a & b & category) === 0;

export const sortOf = ({ traits, identity }: Thing): Traits =>
  identity !== null && identity.class !== "person" && isCountry(identity.core) ? Trait.Country : traits & SORTS;

/** "a economista" may be any woman, and "a estatal" any company; "o Presidente" only someone who was called so. */
function fitsDescription(scene: Scene, { head, traits }: Expression, thing: Thing): boolean {
  if (clash(traits, thing.traits, NUMBERS) || thing.isGroup) return false;
  if (traits & Trait.Person && clash(traits, thing.gender, GENDERS)) return false;
  // "o Estado" is not just any "estado" that was mentioned.
  if (thing.identity === null && head > 1 && isCapitalised(scene.sentence, head)) return false;
  if (thing.nouns.includes(scene.lemma(head))) return true;
  if (thing.identity === null || (traits & CLASSES) === 0 || traits & (Trait.Specific | Trait.Plural)) return false;
  const sort = sortOf(thing);
  if (traits & Trait.Country || sort === Trait.Country) return (traits & sort) !== 0;
  if ((clash(traits, thing.classTrait, CLASSES) && thing.isClassSure) || clash(traits, sort, SORTS)) return false;
  // A party or a ministry is no company.
  return (traits & SORTS) === 0 || sort !== 0 || (thing.traits & Trait.Specific) === 0;
}

function fitsPronoun(scene: Scene, anaphor: Expression, thing: Thing): boolean {
  const { tree } = scene;
  const { traits, kind, part, clause } = anaphor;
  const { classTrait } = thing;
  const isHuman =
    part === Part.Subject && clause?.passive === false && predicateTraits(tree, clause.predicate) & Trait.Human;
  // A name that has never been a subject gives no reason to doubt its class.
  const isInert = thing.identity === null || thing.subjects === 0;
  if (isHuman && isInert && classTrait & (Trait.Place | Trait.Thing)) return false;
  if (classTrait & (Trait.Place | Trait.Thing) && thing.isClassSure && scene.isTagSubject(anaphor)) return false;
  // "a Bolívia" is not "ele".
  const isOneThing = kind === "pronoun" && traits & Trait.Singular && classTrait !== Trait.Person;
  if (isOneThing && clash(traits, thing.traits, GENDERS)) return false;
  // A company or a team may be "they".
  const isCollective =
    traits & Trait.Plural &&
    classTrait & Trait.Organisation &&
    (!isInert || thing.identity === null || thing.mentions > 1);
  if (clash(traits, thing.traits, NUMBERS) && !isCollective) return false;
  if (traits & Trait.Person && classTrait !== 0 && (classTrait & Trait.Person) === 0 && isInert) return false;
  if (traits & Trait.Thing && classTrait === Trait.Person && thing.isClassSure) return false;
  // A participle may agree with another noun than the one that introduced the thing.
  return (kind === "dropped" && thing.identity === null) || !clash(traits, thing.gender, GENDERS);
}

/** What the grammar of the sentence keeps an anaphor from meaning: in "Rui viu-*o*" it is not Rui. */
function excluded(scene: Scene, anaphor: Expression): Set<Thing | null | undefined> {
  const { tree } = scene;
  const { clause, kind, head, part } = anaphor;
  const things = new Set<Thing | null | undefined>();
  if (clause !== null && kind !== "possessive" && clause.verbal) {
    if (part === Part.Subject) {
      for (const argument of [clause.object, ...clause.complements]) things.add(scene.mentionOf(argument)?.guess);
      // "*Ele* vendeu a casa de Rui" is not said of Rui.
      for (const name of scene.namesIn(clause))
        if (name.head > head && name.part !== Part.Subject) things.add(name.guess);
    } else if (kind === "noun" || part === Part.Object || part === Part.Indirect) {
      things.add(scene.mentionOf(clause.subject)?.guess);
    }
    if (clause.link === Link.Relative) things.add(scene.at(clause.antecedent)?.guess);
  }
  // "o dono *dele*" is not the owner, and "Ana e *ela*" are two.
  if (kind !== "dropped" && !tree.plays(head, Role.Subject)) things.add(scene.at(tree.head(head))?.guess);
  // Speakers say "I" of themselves. A few words in quotation marks may be part of a report, though.
  const isDirect = clause !== null && clause.link !== Link.Complement;
  if (isDirect && tree.marks.quotation(clause.predicate) === tree.marks.quotation(head))
    things.add(scene.speakerOf(anaphor)?.guess);
  return things;
}

/** The person in "Rui e a *sua* mulher", who is the owner if agreement allows. */
function partnerOf(scene: Scene, { kind, head }: Expression): Thing | null {
  const { tree } = scene;
  const noun = tree.head(head);
  if (kind !== "possessive" || !tree.plays(noun, Role.Conjunct)) return null;
  const first = scene.at(tree.head(noun));
  return first?.kind === "name" && first.guess?.class === "person" ? first.guess : null;
}

/** The things that agree with an anaphor and that the grammar allows, the nearest first. */
export function candidatesFor(scene: Scene, anaphor: Expression, ahead: Trace | null): Candidate[] {
  const { traces, topic, sentence } = scene.memory;
  const isDescription = anaphor.kind === "noun";
  const isTag = scene.isTagSubject(anaphor);
  const ruledOut = excluded(scene, anaphor);
  const found = new Map<Thing, Candidate>();
  let subjects = 0;
  let mainSubjects = 0;

  function consider(trace: Trace): void {
    const { thing, part } = trace;
    // A quotation does not name its own speaker.
    if (isTag && (trace.isQuoted || (trace.sentence === sentence && anaphor.clause?.link === Link.Tag))) return;
    let candidate = found.get(thing);
    if (candidate === undefined) {
      if (ruledOut.has(thing) || (found.size >= MOST_CANDIDATES && trace !== topic)) return;
      const isFaded = thing.identity === null && part !== Part.Subject && sentence - trace.sentence > NOUN_WINDOW;
      if (isFaded && !isDescription) return;
      if (!(isDescription ? fitsDescription(scene, anaphor, thing) : fitsPronoun(scene, anaphor, thing))) {
        ruledOut.add(thing);
        return;
      }
      candidate = {
        thing,
        nearest: trace,
        subject: null,
        mainSubject: null,
        firm: null,
        rank: found.size,
        subjectRank: 0,
        mainRank: 0,
        recent: 0,
      };
      found.set(thing, candidate);
    }
    if (sentence - trace.sentence <= 2) candidate.recent++;
    if (trace.certainty >= FIRM) candidate.firm ??= trace;
    if (part !== Part.Subject) return;
    if (candidate.subject === null) {
      candidate.subject = trace;
      candidate.subjectRank = subjects++;
    }
    if (candidate.mainSubject === null && trace.depth === 0) {
      candidate.mainSubject = trace;
      candidate.mainRank = mainSubjects++;
    }
  }

  if (ahead !== null) consider(ahead);
  for (let at = traces.length - 1; at >= Math.max(0, traces.length - MENTION_WINDOW); at--) consider(traces[at]);
  if (topic !== null && !found.has(topic.thing)) consider(topic);
  const owner = partnerOf(scene, anaphor);
  const partner = owner && found.get(owner);
  return partner ? [partner] : [...found.values()];
}
