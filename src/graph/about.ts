import type { GraphBuilder } from "./builder.js";
import { type Graph, nodesOf } from "./graph.js";
import { nameKey } from "./identity.js";

/**
 * The graph, or with `about` only the edges of the nodes that have this name or alias. If none has, it is those whose
 * names hold it as whole words.
 */
export function graphAbout(builder: GraphBuilder, about: string | undefined): Graph {
  if (about === undefined) return builder.finish();
  const key = nameKey(about);
  const exact = builder.idsWhere((name) => nameKey(name) === key);
  const ids = exact.size > 0 ? exact : builder.idsWhere((name) => `-${nameKey(name)}-`.includes(`-${key}-`));
  return builder.finish((edge) => nodesOf(edge).some((id) => ids.has(id)));
}
