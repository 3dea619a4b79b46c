import { type Entity, mentionAt, namingOf } from "../../discourse/references/mention.js";
import { classOf } from "../../discourse/references/thing.js";
import { nounTraits } from "../../discourse/references/traits.js";
import { coreOf, givenGender } from "../../entities/identity/spelling.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { Form, Lemma } from "../../language/word-lists.js";
import { type Clause, Link } from "../../openie/clause/clause.js";
import { textOf } from "../../openie/slot.js";
import type { NameClass } from "../../syntax/parsed.js";
import type { Bearer } from "../identity.js";
import type { OpenEdge } from "./edges.js";
import type { End } from "./ends.js";
import { formAt, type Resolved } from "./sentence.js";
import { type Vocabulary, vocabularyOf } from "./vocabulary.js";

/** An article defines its subject within so many sentences. */
const OPENING_SENTENCES = 3;

/** "A *fotossíntese* é um processo": a lone noun of no known class, said to be something. */
function definesKind(
  { tree, words }: Resolved,
  { link, verbal, subject, attribute, features, inflected }: Clause,
): boolean {
  if (link !== Link.Main || verbal || subject === null || attribute === null) return false;
  const { head } = subject;
  const isKind = tree.isA(head, Pos.Noun) && nounTraits(tree, head) === 0 && tree.end(head) === head;
  const hasArticle = words.is(inflected + 1, Form.indefinite) || words.is(inflected + 1, Form.definite);
  return isKind && hasArticle && (features & Feature.Present) !== 0 && tree.isA(attribute.head, Pos.Noun);
}

/** "*Kortatu* é uma *banda*": the class that a plain statement gives a name. A person's full name is known by itself. */
function classShown({ tree, words, mentions }: Resolved, clause: Clause): { entity: Entity; class: NameClass } | null {
  const { link, verbal, subject, attribute, negated, stance } = clause;
  if (link !== Link.Main || verbal || negated || stance !== 0 || subject === null || attribute === null) return null;
  const { entity = null, kind } = mentionAt(mentions, subject.head) ?? {};
  if (entity === null || kind !== "name" || tree.has(attribute.head, Role.Preposition)) return null;
  const found = words.means(attribute.head, Lemma.place) ? "place" : classOf(nounTraits(tree, attribute.head));
  const isSure = entity.class === "person" && givenGender(coreOf(entity.name.split(" "))) !== undefined;
  return found === null || (isSure && entity.name.includes(" ")) ? null : { entity, class: found };
}

/** What a document as a whole shows of the things that it speaks of. */
export class Survey {
  /** How many words have been read. */
  words = 0;
  private sentences = 0;
  /** In lower case. */
  private firstSentence = "";
  /** That of its first sentence. */
  private vocabulary: Vocabulary | undefined;
  /** The kinds that it defines. */
  private readonly defined = new Set<string>();
  /** Its common nouns. A name that is only such a word, "o Senado", is no full name. */
  private readonly nouns = new Set<string>();
  /** What the text shows a thing to be, whatever its name suggests: a town, or where someone is born, is a place. */
  private readonly classes = new Map<Entity, NameClass>();

  read(sentence: Resolved, edges: readonly OpenEdge[]): void {
    const { tree, mentions, clauses, surface } = sentence;
    const vocabulary = vocabularyOf(tree);
    const { supplied } = vocabulary;
    this.words += tree.size;
    if (++this.sentences === 1) [this.firstSentence, this.vocabulary] = [surface.text().toLowerCase(), vocabulary];
    for (const { kind, head, first, last } of mentions) {
      if (kind === "noun") this.nouns.add(textOf(sentence, [head, head]).normalize());
      else if (kind === "name" && first === last && nounTraits(tree, first) !== 0)
        this.nouns.add(formAt(sentence, first));
    }
    const lifeEvents = [supplied.born, supplied.died].map((verb) => `${verb} ${supplied.in}`);
    for (const { relation, target } of edges) {
      if (target.kind === "entity" && lifeEvents.includes(relation)) this.classes.set(target.entity, "place");
    }
    for (const clause of clauses) {
      const shown = classShown(sentence, clause);
      if (shown !== null && !this.classes.has(shown.entity)) this.classes.set(shown.entity, shown.class);
    }
    for (const clause of this.sentences > OPENING_SENTENCES ? [] : clauses) {
      if (clause.subject !== null && definesKind(sentence, clause))
        this.defined.add(formAt(sentence, clause.subject.head));
    }
  }

  /** Whether the document may state general truths of a concept. */
  isTopic(name: string): boolean {
    return (
      this.defined.has(name) || this.vocabulary?.masses.has(name) || this.firstSentence.includes(name.toLowerCase())
    );
  }

  isDeath(relation: string): boolean {
    return relation === this.vocabulary?.supplied.died;
  }

  /** A kind that the document defines is a concept wherever it stands. */
  readonly settled = (end: End): End =>
    end.kind === "unnamed" && this.defined.has(end.name) ? { kind: "concept", name: end.name } : end;

  readonly bearerOf = (entity: Entity): Bearer => {
    const { name, naming, aliases } = entity;
    if (naming === "concept" || naming === "particular") return entity;
    const found = this.classes.get(entity) ?? entity.class;
    const isCommon = this.nouns.has(name.toLowerCase());
    return { name, aliases, class: found, naming: isCommon ? "partly-named" : namingOf(name.split(" "), found) };
  };
}
