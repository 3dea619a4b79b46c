import * as v from "valibot";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { InputError } from "./problem.js";

// yaml and valibot take 30 ms to load, so this module is only ever reached through `await import()`.

/** The keys and indices that lead to a value. */
export type Path = readonly (string | number)[];

/** A rule file with a whole language has 20 KB, and a large chunk model 1 MB. */
const MAX_CHARACTERS = 4 << 20;

const KINDS: Readonly<Record<string, string>> = {
  array: "a list, as in [a, b]",
  boolean: "true or false",
  number: "a number",
  string: "text",
};
const MAPPING = "keys with values, as in {key: value}";

/** A YAML or JSON file that a user wrote. Each fault in it becomes an `InputError` with its line and cause. */
export class UserFile {
  readonly file: string | undefined;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(text: string, file?: string) {
    this.file = file;
    if (text.length > MAX_CHARACTERS) throw new InputError("The file is over 4 MB, the limit.", { file });
    const options = { lineCounter: this.lines, merge: true, prettyErrors: false, logLevel: "error" } as const;
    this.document = parseDocument(text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"), options);
    const [fault] = this.document.errors;
    if (fault !== undefined) {
      const cause =
        fault.code === "MULTIPLE_DOCS" ? "a second document starts here" : fault.message.replace(/: ".{40,}/s, "");
      throw new InputError(`This is not valid YAML: ${cause}.`, { file, line: this.lines.linePos(fault.pos[0]).line });
    }
    if (this.document.contents === null) throw new InputError("The file is empty.", { file });
  }

  /** The file's data, if it fits the schema. */
  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const result = v.safeParse(schema, this.data(), { message: wording });
    if (result.success) return result.output;
    // A misspelt key also shows as a missing one, which is the less helpful of the two. A wrong version explains all.
    const [first] = result.issues;
    const isMissing = first.received === "undefined" && pathOf(first)[0] !== "version";
    const issue = (isMissing && result.issues.find(isUnknownKey)) || first;
    const cause = isUnknownKey(issue) ? unknown("key", String(issue.input), keysAt(schema, issue)) : issue.message;
    throw this.error(pathOf(issue), cause);
  }

  /** An error at the line of a value, or of the nearest one above it that the file has. */
  error(path: Path, cause: string): InputError {
    return new InputError(cause, { file: this.file, line: this.lineOf(path) });
  }

  lineOf(path: Path): number {
    let node: unknown = this.document.contents;
    let place = node;
    for (const step of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && `${key.value}` === `${step}`)
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      place = pair?.key ?? node ?? place;
    }
    return this.lines.linePos(isNode(place) ? (place.range?.[0] ?? 0) : 0).line;
  }

  private data(): unknown {
    try {
      return this.document.toJS();
    } catch (error) {
      throw new InputError(`This is not valid YAML: ${(error as Error).message}.`, { file: this.file });
    }
  }
}

type Issue = v.BaseIssue<unknown>;

const pathOf = (issue: Issue): Path => issue.path?.map(({ key }) => key as string | number) ?? [];
const isUnknownKey = (issue: Issue): boolean => issue.type === "strict_object" && issue.expected === "never";

function wording(issue: Issue): string {
  if (issue.kind === "validation")
    return `${issue.received} is not allowed here; give ${issue.expected ?? issue.type}.`;
  if (issue.received === "undefined") return `The key ${issue.expected} is missing.`;
  const wanted = KINDS[issue.type] ?? (/object|record/.test(issue.type) ? MAPPING : issue.expected);
  const found = { null: "nothing", Array: "a list", Object: "keys with values" }[issue.received] ?? issue.received;
  const quotes = issue.type === "string" && /^(number|boolean)$/.test(typeof issue.input) ? " Put it in quotes." : "";
  return `Expected ${wanted}, but found ${found}.${quotes}`;
}

/** The parts through which one valibot schema holds others. */
interface Nesting {
  readonly entries?: Readonly<Record<string, Nesting>>;
  readonly wrapped?: Nesting;
  readonly item?: Nesting;
  readonly value?: Nesting;
  readonly pipe?: readonly Nesting[];
  readonly getter?: (input: unknown) => Nesting;
}

/** The keys that may stand where an unknown one does. */
function keysAt(schema: unknown, { path }: Issue): string[] {
  const bare = (outer: Nesting | undefined, input: unknown): Nesting | undefined => {
    const inner = outer?.pipe?.findLast((step) => step.entries) ?? outer?.wrapped ?? outer?.getter?.(input);
    return inner === undefined ? outer : bare(inner, input);
  };
  let at = bare(schema as Nesting, path?.[0].input);
  for (const { key, value } of path?.slice(0, -1) ?? []) {
    at = bare(at?.entries?.[key as string] ?? at?.item ?? at?.value, value);
  }
  return Object.keys(at?.entries ?? {});
}

/** How many pairs of neighbouring letters two names share, from 0 to 1. */
function likeness(a: string, b: string): number {
  const pairs = (name: string): string[] => [...` ${name}`].map((_, at) => ` ${name} `.toLowerCase().slice(at, at + 2));
  const theirs = new Set(pairs(b));
  return (2 * pairs(a).filter((pair) => theirs.has(pair)).length) / (a.length + b.length + 2);
}

/** The cause for a name that is none of the known ones: the nearest of them, or else all. */
export function unknown(what: string, name: string, names: readonly string[]): string {
  const shown = name.slice(0, 60);
  const [nearest] = names.toSorted((a, b) => likeness(shown, b) - likeness(shown, a));
  if (nearest === undefined) return `There is no ${what} "${shown}".`;
  const advice = likeness(shown, nearest) >= 0.6 ? `Did you mean "${nearest}"?` : `Choose from ${names.join(", ")}.`;
  return `There is no ${what} "${shown}". ${advice}`;
}

/** One of a closed set of names, in any letter case. */
export function oneOf<const Name extends string>(names: readonly Name[], what: string): v.GenericSchema<unknown, Name> {
  const known = (given: unknown) => names.find((name) => name.toLowerCase() === String(given).toLowerCase()) ?? given;
  return v.pipe(
    v.unknown(),
    v.transform(known),
    v.picklist(names, ({ input }) => unknown(what, String(input), names)),
  );
}

/** One value, or a list of at least one. */
export function oneOrMore<Value>(value: v.GenericSchema<unknown, Value>): v.GenericSchema<unknown, Value[]> {
  const list = v.pipe(v.array(value), v.nonEmpty("This list is empty."));
  const one = v.pipe(
    value,
    v.transform((only) => [only]),
  );
  return v.lazy((given) => (Array.isArray(given) ? list : one));
}

/** A mapping in which any of these keys may stand, and no other. */
export function keyed<const Name extends string, Value>(
  names: readonly Name[],
  value: v.GenericSchema<unknown, Value>,
): v.GenericSchema<unknown, Partial<Record<Name, Value>>> {
  const schema = v.strictObject(Object.fromEntries(names.map((name) => [name, v.optional(value)])));
  return schema as unknown as v.GenericSchema<unknown, Partial<Record<Name, Value>>>;
}

/** The `version` key of a stored format. */
export function version<const Version extends number>(current: Version): v.GenericSchema<unknown, Version> {
  return v.literal(current, ({ input, received }) =>
    typeof input === "number" && input > current
      ? `This file has format version ${received}, and this release reads version ${current}. Update tripla.`
      : `There is no format version ${received}. Write "version: ${current}".`,
  );
}
