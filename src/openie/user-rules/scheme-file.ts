import * as v from "valibot";
import { InputError } from "../../base/problem.js";
import { keyed, oneOf, UserFile, version } from "../../base/user-file.js";
import { layoutOf } from "../../input/conll/layout.js";
import { Feature, Pos, Role } from "../../language/categories.js";
import { REWRITES } from "../../syntax/tree/rewrites/rewrites.js";
import { SCHEMES, type SchemeData, TAGSETS } from "../../syntax/tree/scheme.js";

const items = v.array(v.pipe(v.string(), v.nonEmpty()));
const listsOf = (category: object) => v.optional(keyed(Object.keys(category), items));

const SCHEME = v.strictObject({
  version: version(1),
  title: v.optional(v.string()),
  extends: v.optional(oneOf(Object.keys(SCHEMES), "scheme")),
  without: v.optional(items),
  columns: v.optional(items),
  joiner: v.optional(v.pipe(v.string(), v.regex(/^[!-~]$/, "The joiner must be one ASCII character, such as _."))),
  tagsets: v.optional(v.array(oneOf(Object.keys(TAGSETS), "tagset"))),
  labels: listsOf(Role),
  tags: listsOf(Pos),
  features: listsOf(Feature),
  tagFeatures: listsOf(Feature),
  rewrites: listsOf(REWRITES),
});

/** A user's scheme file, checked. */
export function readScheme(text: string, file?: string): SchemeData {
  const source = new UserFile(text, file);
  const scheme = source.read(SCHEME) as SchemeData;
  if (scheme.extends === undefined && scheme.labels === undefined) {
    throw source.error([], 'A scheme needs "labels", or "extends" with the name of a built-in one.');
  }
  const roles = new Map<string, string>();
  for (const [role, labels] of Object.entries(scheme.labels ?? {})) {
    for (const [index, label] of labels.entries()) {
      const other = roles.get(label.toLowerCase()) ?? role;
      if (other !== role)
        throw source.error(["labels", role, index], `"${label}" is both ${other} and ${role}. Keep one.`);
      roles.set(label.toLowerCase(), role);
    }
  }
  try {
    if (scheme.columns !== undefined) layoutOf(scheme.columns);
  } catch (error) {
    throw error instanceof InputError ? source.error(["columns"], error.reason) : error;
  }
  return scheme;
}
