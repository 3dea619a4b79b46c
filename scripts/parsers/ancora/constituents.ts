import { SaxesParser } from "saxes";
import { readData } from "../rows.js";

export interface Constituent {
  readonly tag: string;
  /** `func` is its function. A leaf has `wd`, `lem` and `pos`: its form, lemma and EAGLES tag. */
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: Constituent[];
}

export const leavesOf = (node: Constituent): Constituent[] =>
  node.attributes.wd ? [node] : node.children.flatMap(leavesOf);

/** The sentences of a split. Dropped subjects, which have no words, are left out. */
export function readConstituents(split: string): Constituent[] {
  const open: Constituent[] = [{ tag: "", attributes: {}, children: [] }];
  const parser = new SaxesParser({ fragment: true });
  parser.on("opentag", ({ name, attributes }) => open.push({ tag: name, attributes, children: [] }));
  parser.on("closetag", () => {
    const node = open.pop() as Constituent;
    if (node.attributes.wd || node.children.length > 0) open[open.length - 1].children.push(node);
  });
  parser.write(readData(`documents/syntax/es-ancora-constituents/${split}.xmll.gz`)).close();
  return open[0].children.flatMap((article) => article.children);
}
