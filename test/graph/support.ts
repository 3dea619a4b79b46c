import fc from "fast-check";
import { GraphBuilder } from "../../src/graph/builder.js";
import { localNode, sharedNode } from "../../src/graph/identity.js";
import { graph } from "../../src/node/library.js";

/** The graph of some texts, each a document. */
export const graphOf = (texts, options = {}) =>
  graph(
    [texts].flat().map((text, at) => ({ id: `d${at + 1}`, text })),
    { lang: "pt", minConfidence: 0, ...options },
  );

/** Each edge as `source | relation | target`, then its qualifiers, and its time after `@`. */
export function lines({ nodes, edges }) {
  const name = (id) => nodes.find((node) => node.id === id).name;
  return edges.map(({ source, relation, target, qualifiers, time }) =>
    [
      name(source),
      relation,
      name(target),
      ...qualifiers.map(({ role, node }) => `${role} ${name(node)}`),
      ...(time ? [`@${time.value}`] : []),
    ].join(" | "),
  );
}

export const named = ({ nodes }, name) => nodes.filter((node) => node.name === name);

export const edge = (source, relation, target, rest = {}) => ({
  source,
  target,
  relation,
  status: "asserted",
  negated: false,
  claimed_by: null,
  time: null,
  qualifiers: [],
  confidence: 0.9,
  evidence: [{ file: "a.txt", doc_id: null, start: 0, end: 9, sentence: "A frase." }],
  ...rest,
});

export function built(edges) {
  const builder = new GraphBuilder();
  for (const one of edges) builder.add(structuredClone(one));
  return builder.finish();
}

/** Few enough names and places that edges often meet. */
const name = fc.constantFrom("Marta Reis", "MARTA REIS", "Marta Réis", "Lumarte", "Faro");
const node = fc.oneof(
  fc.tuple(fc.constantFrom("person", "place"), name, fc.subarray(["Reis", "MR"])).map((all) => sharedNode(...all)),
  fc.tuple(name, fc.constantFrom("a", "b")).map(([one, place]) => localNode("unnamed", one, place)),
);
const evidence = fc.record({
  file: fc.constantFrom("a", "b"),
  doc_id: fc.constantFrom(null, "1"),
  start: fc.nat(1),
  end: fc.constant(9),
  sentence: fc.constantFrom("Um.", "Dois."),
});

export const anyEdge = fc
  .tuple(
    node,
    node,
    fc.record({
      status: fc.constantFrom("asserted", "asserted", "attributed"),
      time: fc.constantFrom(
        null,
        { text: "em 1998", value: "1998" },
        { text: "Em 1998", value: "1998" },
        { text: "ontem", value: null },
      ),
      qualifiers: fc.array(fc.record({ role: fc.constant("em"), node }), { maxLength: 2, size: "xsmall" }),
      confidence: fc.constantFrom(0.5, 0.9),
      evidence: evidence.map((one) => [{ ...one }]),
    }),
  )
  .map(([source, target, rest]) => edge(source, "fundar", target, rest));
