const ID = /^\d+([-.]\d+)?$/;

/**
 * Whether a file's first lines are dependency parses: word lines, in which the second field is one word and the
 * sixth or seventh is a head. A table of triples may start with a number too, and have another in that place.
 */
export function looksParsed(lines: readonly string[]): boolean {
  const rows = lines.filter((line) => !/^\s*(#|$)/.test(line)).map((line) => line.split("\t"));
  const isWord = (fields: readonly string[]): boolean =>
    ID.test(fields[0]) &&
    fields.slice(5, 7).some((head) => /^(\d+|_)$/.test(head)) &&
    !fields.slice(1, 4).some((field) => /\p{L} \S/u.test(field));
  return rows.length > 0 && ID.test(rows[0][0]) && 2 * rows.filter(isWord).length > rows.length;
}
