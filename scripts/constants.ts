import type { Plugin } from "rolldown";

/**
 * Writes the value of each `Role.Subject` and the like into the bundle. The rules name hundreds of them, and as plain
 * numbers they need no look-up before V8 has optimised a rule, and leave it small enough to be inlined afterwards.
 */
export async function inlineConstants(): Promise<Plugin> {
  // Imported late, since these modules need the compiled patterns.
  const [{ Role, Pos, Feature }, { Mark }, { Form, Lemma }, { Link, Shape, Stance }] = await Promise.all([
    import("../src/language/categories.js"),
    import("../src/syntax/tree/punctuation.js"),
    import("../src/language/word-lists.js"),
    import("../src/openie/clause/clause.js"),
  ]);
  const tables: Record<string, Record<string, number>> = { Role, Pos, Feature, Mark, Form, Lemma, Link, Shape, Stance };
  const member = new RegExp(`(?<![\\w.\`"])(${Object.keys(tables).join("|")})\\.(\\w+)`, "g");
  return {
    name: "inline-constants",
    transform: {
      filter: { id: /src[\\/](openie[\\/](clause|confidence|triple)|syntax[\\/]tree)[\\/].*\.ts$/ },
      handler: (code) =>
        code.replace(member, (text, table, name) => (name in tables[table] ? `(${tables[table][name]})` : text)),
    },
  };
}
