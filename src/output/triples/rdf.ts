import { DataFactory, type NamedNode, type Quad, type Quad_Object, Writer } from "n3";
import { hashOf } from "../../base/hash.js";
import { decimal } from "../../base/output.js";
import { InputError } from "../../base/problem.js";
import type { Stated } from "../../discourse/statement.js";
import { wordedSlots, wordedSource } from "../../discourse/wording.js";
import type { CoreFinder } from "../../openie/cores.js";
import { STATUSES } from "../../openie/triple/triple.js";
import type { Format, FormatOptions } from "./format.js";
import { edgeOf, type GraphNode, namedByCores, segment } from "./rdf-nodes.js";

const { namedNode, literal, quad } = DataFactory;

const DEFAULT_BASE = "http://example.org/";
const PREFIXES = {
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  xsd: "http://www.w3.org/2001/XMLSchema#",
  prov: "http://www.w3.org/ns/prov#",
  tripla: "urn:tripla:",
};

const term = (prefix: keyof typeof PREFIXES, name: string): NamedNode => namedNode(PREFIXES[prefix] + name);
const TERMS = {
  type: term("rdf", "type"),
  label: term("rdfs", "label"),
  core: term("tripla", "core"),
  Sentence: term("tripla", "Sentence"),
  text: term("tripla", "text"),
  sentenceId: term("tripla", "sentenceId"),
  documentId: term("tripla", "documentId"),
  file: term("tripla", "file"),
  Statement: term("rdf", "Statement"),
  subject: term("rdf", "subject"),
  predicate: term("rdf", "predicate"),
  object: term("rdf", "object"),
  status: term("tripla", "status"),
  source: term("tripla", "source"),
  confidence: term("tripla", "confidence"),
  decimal: term("xsd", "decimal"),
  wasDerivedFrom: term("prov", "wasDerivedFrom"),
};

function checkedBase(base: string): string {
  if (!/^[a-z][a-z\d+.-]*:[^\p{Cc}\s<>"{}|\\^`]+$/iu.test(base)) {
    throw new InputError(`The base IRI "${base}" is not an absolute IRI. Give one such as https://example.org/news/.`);
  }
  return /[/#:]$/.test(base) ? base : `${base}/`;
}

/** A sentence's facts. Each is a described statement; only one that the text asserts is also an edge. */
function quadsOf(findings: Stated, base: string, coreOf?: CoreFinder): Quad[] {
  const { sentence, surface, words, file } = findings;
  const [id, written] = [sentence.id(), surface.text()];
  const quads: Quad[] = [];
  const described = new Set<string>();
  const text = (value: string): Quad_Object => literal(value, words.language.code);
  const describe = (node: NamedNode, properties: readonly (readonly [NamedNode, Quad_Object | null])[]): void => {
    for (const [predicate, object] of properties) if (object !== null) quads.push(quad(node, predicate, object));
  };
  const introduce = ({ path, label, types, core }: GraphNode): NamedNode => {
    const node = namedNode(base + path);
    if (described.size < described.add(`${path} ${label}`).size) {
      describe(node, [
        ...types.map((type) => [TERMS.type, namedNode(base + type)] as const),
        [TERMS.label, text(label)],
      ]);
      if (core) describe(node, [[TERMS.core, introduce(core)]]);
    }
    return node;
  };

  // Ids repeat from file to file, so the path also holds a digest of the file's name and the text.
  const path = `sentence/${segment(id)}-${hashOf(`${file}\n${written}`).toString(36)}`;
  const origin = namedNode(base + path);
  describe(origin, [
    [TERMS.type, TERMS.Sentence],
    [TERMS.text, text(written)],
    [TERMS.sentenceId, literal(id)],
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
      [TERMS.source, source === null ? null : text(source)],
      [TERMS.confidence, literal(decimal(fact.confidence), TERMS.decimal)],
      [TERMS.wasDerivedFrom, origin],
    ]);
  }
  return quads;
}

/** The writer has no stream, so it calls back at once. */
function turtleOf(quads: Quad[]): string {
  const writer = new Writer({ prefixes: PREFIXES });
  let turtle = "";
  writer.addQuads(quads);
  writer.end((_, written = "") => {
    turtle = written;
  });
  return turtle;
}

export function rdfFormat(extension: "nt" | "ttl", { baseIri = DEFAULT_BASE, coreOf }: FormatOptions): Format {
  const base = checkedBase(baseIri);
  const lines = new Writer({ format: "N-Triples" });
  const header = extension === "ttl" ? turtleOf([]) : "";
  return {
    header,
    extension,
    showsSentenceId: true,
    showsDocumentId: true,
    showsEverySentence: false,
    write(out, findings) {
      const quads = quadsOf(findings, base, coreOf);
      out.text(extension === "nt" ? lines.quadsToString(quads) : `${turtleOf(quads).slice(header.length)}\n`);
    },
  };
}
