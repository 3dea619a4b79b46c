// What the RDF of triples and that of graphs share.

import { DataFactory, type NamedNode, type Quad, type Quad_Object, type Quad_Subject, Writer } from "n3";
import { InputError } from "../base/problem.js";

const { namedNode, quad } = DataFactory;

const DEFAULT_BASE = "http://example.org/";
const PREFIXES = {
  rdf: "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  xsd: "http://www.w3.org/2001/XMLSchema#",
  prov: "http://www.w3.org/ns/prov#",
  tripla: "urn:tripla:",
};

export const term = (prefix: keyof typeof PREFIXES, name: string): NamedNode => namedNode(PREFIXES[prefix] + name);

export const TERMS = {
  type: term("rdf", "type"),
  label: term("rdfs", "label"),
  Sentence: term("tripla", "Sentence"),
  text: term("tripla", "text"),
  documentId: term("tripla", "documentId"),
  file: term("tripla", "file"),
  Statement: term("rdf", "Statement"),
  subject: term("rdf", "subject"),
  predicate: term("rdf", "predicate"),
  object: term("rdf", "object"),
  status: term("tripla", "status"),
  confidence: term("tripla", "confidence"),
  decimal: term("xsd", "decimal"),
  wasDerivedFrom: term("prov", "wasDerivedFrom"),
};

/** What IRIs start with. Throws an `InputError` if it is no absolute IRI. */
export function checkedBase(base: string = DEFAULT_BASE): string {
  if (!/^[a-z][a-z\d+.-]*:[^\p{Cc}\s<>"{}|\\^`]+$/iu.test(base)) {
    throw new InputError(`The base IRI "${base}" is not an absolute IRI. Give one such as https://example.org/news/.`);
  }
  return /[/#:]$/.test(base) ? base : `${base}/`;
}

export type Properties = readonly (readonly [NamedNode, Quad_Object | null])[];

/** A property that is null is left out. */
export const described = (subject: Quad_Subject, properties: Properties): Quad[] =>
  properties.flatMap(([predicate, object]) => (object === null ? [] : quad(subject, predicate, object)));

/** The writer has no stream, so it calls back at once. */
function written(quads: Quad[]): string {
  const writer = new Writer({ prefixes: PREFIXES });
  let turtle = "";
  writer.addQuads(quads);
  writer.end((_, text = "") => {
    turtle = text;
  });
  return turtle;
}

/** The prefixes that open a file of Turtle. */
export const TURTLE_HEADER: string = written([]);

export const turtleOf = (quads: Quad[]): string => `${written(quads).slice(TURTLE_HEADER.length)}\n`;
