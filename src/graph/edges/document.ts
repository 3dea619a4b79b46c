import type { Entity } from "../../discourse/references/mention.js";
import { nounTraits } from "../../discourse/references/traits.js";
import { Feature, Pos } from "../../language/categories.js";
import { Form } from "../../language/word-lists.js";
import { Link } from "../../openie/clause/clause.js";
import type { Analysis, NameClass } from "../../syntax/parsed.js";
import { type FoundEdge, type FoundNode, withNodes } from "../graph.js";
import { digestOf, entityNode, localNode, sharedNode, timeNode } from "../identity.js";
import { isClear } from "./clarity.js";
import { edgesOf, type OpenEdge } from "./edges.js";
import type { End } from "./ends.js";
import { formAt, type Resolved } from "./sentence.js";
import { type Vocabulary, vocabularyOf } from "./vocabulary.js";

/** An article defines its subject within so many sentences, and a note has no more. */
const OPENING_SENTENCES = 3;
const EARLY_SENTENCES = 6;

/** What a document has shown so far. */
class Progress {
  readonly edges: OpenEdge[] = [];
  /** Stands for the document in the ids of the nodes that are only its own. */
  key: string;
  sentences = 0;
  /** How many of the edges are from its first `EARLY_SENTENCES`. */
  early = 0;
  /** The words that are common nouns, in lower case. A name that is only such a word, "o Senado", is no full name. */
  readonly nouns = new Set<string>();
  /** The kinds that it defines: "A *fotossíntese* é um processo". */
  readonly defined = new Set<string>();

  /** Its first sentence, in lower case. */
  private opening = "";
  private masses: ReadonlySet<string> = new Set();
  /** The class of each name that a relation shows, whatever the name itself suggests. */
  private readonly classes = new Map<Entity, NameClass>();

  constructor({ id, date }: Analysis<Resolved>) {
    this.key = JSON.stringify([id, date]);
  }

  read(sentence: Resolved): void {
    const { tree, words, mentions, clauses, surface } = sentence;
    this.key = digestOf(this.key + surface.text());
    for (const { kind, head, first, last } of mentions) {
      const isCommon =
        kind === "noun"
          ? tree.isA(head, Pos.Noun) && tree.sentence.initial(head) >= 0x61
          : kind === "name" && first === last && nounTraits(tree, first) !== 0;
      if (isCommon) this.nouns.add(formAt(sentence, kind === "noun" ? head : first));
    }
    if (this.sentences === 0) [this.opening, this.masses] = [surface.text().toLowerCase(), vocabularyOf(tree).masses];
    if (++this.sentences > OPENING_SENTENCES) return;
    for (const { link, verbal, subject, attribute, features, inflected } of clauses) {
      if (link !== Link.Main || verbal || subject === null || attribute === null || (features & Feature.Present) === 0)
        continue;
      const { head } = subject;
      const isKind = tree.isA(head, Pos.Noun) && nounTraits(tree, head) === 0 && tree.end(head) === head;
      if (
        isKind &&
        tree.isA(attribute.head, Pos.Noun) &&
        (words.is(inflected + 1, Form.indefinite) || words.is(inflected + 1, Form.definite))
      )
        this.defined.add(formAt(sentence, head));
    }
  }

  /** Where someone is born or dies is a place. */
  add(edge: OpenEdge, { supplied }: Vocabulary): void {
    const { source, relation, target } = edge;
    this.edges.push(edge);
    if (this.sentences <= EARLY_SENTENCES) this.early = this.edges.length;
    const isOfLife = [supplied.born, supplied.died].some((verb) => relation === `${verb} ${supplied.in}`);
    if (target.kind === "entity" && isOfLife) this.classes.set(target.entity, "place");
  }

  isTopic(name: string): boolean {
    return this.defined.has(name) || this.masses.has(name) || this.opening.includes(name.toLowerCase());
  }

  /** An end as the whole document has it. */
  settled(end: End): End {
    return end.kind === "unnamed" && this.defined.has(end.name) ? { kind: "concept", name: end.name } : end;
  }

  nodeOf(end: End, { evidence: [{ start }] }: OpenEdge): FoundNode {
    const here = `${this.key} at ${start}`;
    const placeOf = ({ id }: Entity): string => `${this.key} ${id}`;
    switch (end.kind) {
      case "entity": {
        const { entity, written } = end;
        const { name, aliases } = entity;
        const naming = entity.naming === "named" && this.nouns.has(name.toLowerCase()) ? "partly-named" : entity.naming;
        return { ...entityNode({ name, class: this.classes.get(entity) ?? entity.class, naming, aliases }, placeOf(entity)), written };
      }
      case "unnamed": {
        const { entity, name } = end;
        return entity === null
          ? localNode("unnamed", name, here)
          : { ...localNode("unnamed", entity.name, placeOf(entity)), name };
      }
      case "concept":
        return sharedNode("concept", end.name);
      case "event":
        return localNode("event", end.name, here);
      case "time":
        return end.value === null ? localNode("time", end.name, here) : timeNode(end.value);
    }
  }
}

/** The edges of a document, and how many more were left out since they are not clear without it. */
export interface Found {
  readonly edges: readonly FoundEdge[];
  readonly unclear: number;
}

/** Turns the sentences of each document into edges. It takes the parts of a long one in order. */
export class DocumentEdges {
  private readonly keepsUnclear: boolean;
  private progress: Progress | undefined;

  constructor(keepsUnclear: boolean) {
    this.keepsUnclear = keepsUnclear;
  }

  /** The document's edges if this part closes it, and else none. */
  add(document: Analysis<Resolved>): Found {
    const progress = document.opens || this.progress === undefined ? new Progress(document) : this.progress;
    this.progress = document.closes ? undefined : progress;
    for (const sentence of document.sentences) {
      progress.read(sentence);
      for (const edge of edgesOf(document, sentence)) progress.add(edge, vocabularyOf(sentence.tree));
    }
    if (!document.closes) return { edges: [], unclear: 0 };
    const all = progress.edges.map((edge) => withNodes(edge, (end) => progress.settled(end)));
    // A note of a few sentences has no context for an edge to lose.
    const kept =
      this.keepsUnclear || progress.sentences <= OPENING_SENTENCES
        ? all
        : all.filter((edge, at) => isClear(edge, at < progress.early, (name) => progress.isTopic(name)));
    return {
      edges: kept.map((edge) => withNodes(edge, (end) => progress.nodeOf(end, edge))),
      unclear: all.length - kept.length,
    };
  }
}
