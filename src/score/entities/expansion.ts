import harem from "../../base/generated/harem.json" with { type: "json" };

/** `from` stands in the relation `type` to `to`. */
export interface Link<Node> {
  readonly from: Node;
  readonly type: string;
  readonly to: Node;
}

const INVERSES = new Map(Object.entries(harem.inverses).flatMap(([a, b]) => [[a, b] as const, [b, a] as const]));

/** The sets of nodes that `ident` joins. Each node maps to its set, and the members of a set share one array. */
function identities<Node>(links: readonly Link<Node>[], isDeadEnd: (node: Node) => boolean): Map<Node, Node[]> {
  const groups = new Map<Node, Node[]>();
  for (const { from, type, to } of links) {
    for (const node of [from, to]) if (!groups.has(node)) groups.set(node, [node]);
    const [small, large] = [groups.get(from) as Node[], groups.get(to) as Node[]].sort((a, b) => a.length - b.length);
    if (type !== "ident" || small === large || isDeadEnd(from) || isDeadEnd(to)) continue;
    for (const node of small) {
      large.push(node);
      groups.set(node, large);
    }
  }
  return groups;
}

/**
 * ReRelEM's expansion, as links between sets of identical nodes: each stands for a link from every member of one set
 * to every other member of the other. Working on sets keeps a name with a hundred mentions from costing a million steps.
 * Links may reach a dead end, but none leaves it.
 */
export function expand<Node>(
  links: readonly Link<Node>[],
  isDeadEnd: (node: Node) => boolean,
): Link<readonly Node[]>[] {
  const groups = identities(links, isDeadEnd);
  const targets = new Map<string, Map<Node[], Set<Node[]>>>();
  const targetsOf = (from: Node[], type: string): Set<Node[]> => {
    const byGroup = targets.get(type) ?? new Map<Node[], Set<Node[]>>();
    const found = byGroup.get(from) ?? new Set();
    targets.set(type, byGroup.set(from, found));
    return found;
  };
  const add = (from: Node[], type: string, to: Node[]): void => {
    if (isDeadEnd(from[0])) return;
    targetsOf(from, type).add(to);
    const inverse = INVERSES.get(type);
    if (inverse && !isDeadEnd(to[0])) targetsOf(to, inverse).add(from);
  };
  for (const { from, type, to } of links) {
    if (from !== to) add(groups.get(from) as Node[], type, groups.get(to) as Node[]);
  }
  const withParts = (wholes: Iterable<Node[]>): Set<Node[]> => {
    const reached = new Set(wholes);
    for (const whole of reached) for (const part of targetsOf(whole, "inclui")) reached.add(part);
    return reached;
  };
  // A place includes the parts of its parts, and is the seat of all that they are the seat of, and of its parts.
  const implied = [...new Set(groups.values())].map((group) => {
    const parts = withParts(targetsOf(group, "inclui"));
    return { group, parts, seated: withParts([group, ...parts].flatMap((place) => [...targetsOf(place, "sede_de")])) };
  });
  for (const { group, parts, seated } of implied) {
    for (const part of parts) add(group, "inclui", part);
    for (const other of seated) add(group, "sede_de", other);
  }
  return [...targets].flatMap(([type, byGroup]) =>
    [...byGroup].flatMap(([from, found]) => [...found].map((to) => ({ from, type, to }))),
  );
}
