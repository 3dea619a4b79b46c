import { DataFactory, type NamedNode, type Quad, type Quad_Object, Writer } from "n3";
import { hashOf } from "../../base/hash.js";
import { decimal } from "../../base/output.js";
import type { Stated } from "../../discourse/statement.js";
import { wordedSlots, wordedSource } from "../../discourse/wording.js";
import type { CoreFinder } from "../../openie/cores.js";
import { STATUSES } from "../../openie/triple/triple.js";
import { segment } from "../iri.js";
import { checkedBase, described, type Properties, TERMS, TURTLE_HEADER, term, turtleOf } from "../rdf.js";
import type { Format, FormatOptions } from "./format.js";
import { edgeOf, type GraphNode, namedByCores } from "./rdf-nodes.js";

const { namedNode, literal, quad } = DataFactory;

const [CORE, SENTENCE_ID, SOURCE] = ["core", "sentenceId", "source"].map((name) => term("tripla", name));

/** A sentence's facts. Each is a described statement; only one that the text asserts is also an edge. */
function quadsOf(findings: Stated, base: string, coreOf?: CoreFinder): Quad[] {
  const { sentence, surface, words, file } = findings;
  const [id, written] = [sentence.id(), surface.text()];
  const quads: Quad[] = [];
  const introduced = new Set<string>();
  const text = (value: string): Quad_Object => literal(value, words.language.code);
  const describe = (node: NamedNode, properties: Properties): void => void quads.push(...described(node, properties));
  const introduce = ({ path, label, types, core }: GraphNode): NamedNode => {
    const node = namedNode(base + path);
    if (introduced.size < introduced.add(`${path} ${label}`).size) {
      describe(node, [
        ...types.map((type) => [TERMS.type, namedNode(base + type)] as const),
        [TERMS.label, text(label)],
      ]);
      if (core) describe(node, [[CORE, introduce(core)]]);
    }
    return node;
  };

  // Ids repeat from file to file, so the path also holds a digest of the file's name and the text.
  const path = `sentence/${segment(id)}-${hashOf(`${file}\n${written}`).toString(36)}`;
  const origin = namedNode(base + path);
  describe(origin, [
    [TERMS.type, TERMS.Sentence],
    [TERMS.text, text(written)],
    [SENTENCE_ID, literal(id)],
    [TERMS.documentId, sentence.docId === null ? null : literal(sentence.docId)],
    [TERMS.file, literal(file)],
  ]);
  for (const [index, fact] of findings.facts.entries()) {
    const source = wordedSource(findings, fact);
    const worded = edgeOf(findings, fact, wordedSlots(findings, fact), path);
    const edge = coreOf ? namedByCores(worded, findings, fact, coreOf) : worded;
    const [subject, predicate, object] = [edge.subject, edge.predicate, edge.object].map(introduce);
    if (STATUSES[fact.status] === "asserted") quads.push(quad(subject, predicate, object));
    describe(namedNode(`${base}${path}/fact/${index + 1}`), [
      [TERMS.type, TERMS.Statement],
      [TERMS.subject, subject],
      [TERMS.predicate, predicate],
      [TERMS.object, object],
      [TERMS.status, literal(STATUSES[fact.status])],
      [SOURCE, source === null ? null : text(source)],
      [TERMS.confidence, literal(decimal(fact.confidence), TERMS.decimal)],
      [TERMS.wasDerivedFrom, origin],
    ]);
  }
  return quads;
}

export function rdfFormat(extension: "nt" | "ttl", { baseIri, coreOf }: FormatOptions): Format {
  const base = checkedBase(baseIri);
  const lines = new Writer({ format: "N-Triples" });
  const header = extension === "ttl" ? TURTLE_HEADER : "";
  return {
    header,
    extension,
    showsSentenceId: true,
    showsDocumentId: true,
    showsEverySentence: false,
    write(out, findings) {
      const quads = quadsOf(findings, base, coreOf);
      out.text(extension === "nt" ? lines.quadsToString(quads) : turtleOf(quads));
    },
  };
}
