import * as v from "valibot";
import { expect, test } from "vitest";
import { keyed, oneOf, UserFile, version } from "../../src/base/user-file.js";

const schema = v.strictObject({
  version: version(1),
  items: v.optional(
    v.array(v.strictObject({ name: v.string(), role: v.optional(oneOf(["Subject", "Object"], "role")) })),
  ),
  lists: v.optional(keyed(["speech", "modal"], v.array(v.string()))),
});
const read = (text) => new UserFile(text, "my.yaml").read(schema);

test("a file reads the same with a byte order mark, CRLF or CR, and another letter case", () => {
  const text = "\uFEFFversion: 1\r\nitems:\r  - {name: a, role: SUBJECT}\r\n";
  expect(read(text)).toEqual({ version: 1, items: [{ name: "a", role: "Subject" }] });
});

test.each([
  ["", "my.yaml: The file is empty."],
  ["lists: {}", 'my.yaml:1: The key "version" is missing.'],
  ["version: 2\nother: 1", "my.yaml:1: This file has format version 2, and this release reads version 1."],
  ["version: 1\nitems:\n\t- a", "my.yaml:3: This is not valid YAML: Tabs"],
  ["version: 1\nlists: {}\nlists: {}", "my.yaml:3: This is not valid YAML: Map keys must be unique."],
  ["version: 1\nlists: *none", "my.yaml: This is not valid YAML: Unresolved alias"],
  ["version: 1\nitems:\n  - name: a\n  - names: b", 'my.yaml:4: There is no key "names". Did you mean "name"?'],
  ["version: 1\nitems:\n  - name: a\n  - role: Object", 'my.yaml:4: The key "name" is missing.'],
  ["version: 1\nitems:\n  - name: a\n    role: x", 'my.yaml:4: There is no role "x". Choose from Subject, Object.'],
  ["version: 1\nlists:\n  verbs: []", 'my.yaml:3: There is no key "verbs". Choose from speech, modal.'],
  ["version: 1\nlists:\n  modal: poder", 'my.yaml:3: Expected a list, as in [a, b], but found "poder".'],
  ["version: 1\nlists:\n  modal:\n    - a\n    - 12", "my.yaml:5: Expected text, but found 12. Put it in quotes."],
])("a wrong file gets its line and cause: %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
