import { NO_ID } from "../../../nn/operations.js";
import type { ParserModel, Settings } from "../model.js";

const tagNames = ({ tags, upos }: Settings): string[] => tags.map(([part, features]) => `${upos[part]} ${features}`);

/** For the layers whose rows stand for features, tags or labels: the row of the same meaning in `base`. */
export function rowsInBase(
  base: ParserModel,
  settings: Settings,
  features: ReadonlyMap<number, number>,
): (name: string) => readonly number[] | undefined {
  const { sizes } = settings;
  const find = (ours: readonly string[], theirs: readonly string[]) => ours.map((name) => theirs.indexOf(name));
  // The rows that no feature has are the treebanks'. Each starts as the one that the base imitates.
  const featureRows: number[] = new Array(sizes.features).fill(0);
  for (const [hash, row] of [...features].reverse()) featureRows[row] = base.features.get(hash);
  const rows: Record<string, readonly number[] | undefined> = {
    features: featureRows,
    vectors: new Array(sizes.vectorRows).fill(NO_ID),
    "tag.upos": find(settings.upos, base.settings.upos),
    "tag.features": find(tagNames(settings), tagNames(base.settings)),
    "label.output": find(settings.labels, base.settings.labels),
  };
  return (name) => rows[name];
}
