import { describe, expect, test } from "vitest";
import { readDate } from "../../src/input/dates.js";
import { readRecords } from "../../src/input/readers.js";
import { read } from "./support.js";

const documents = (...args) => read(...args).parts.map(({ id, date, text }) => [id, date, text]);
const faults = (...args) => read(...args).problems.map(({ line, code }) => `${line} ${code}`);

describe("the same records", () => {
  const RECORDS = [
    { id: "a", date: "2020-01-31", text: 'Disse "sim", e saiu.' },
    { id: "b", date: null, text: "Um;\ndois." },
  ];
  const [first, second] = RECORDS.map((record) => JSON.stringify(record));
  test.each([
    ["jsonl", `${first}\n${second}`],
    ["jsonl", `\r\n${first.replace("text", "Text")}\r\n\r\n${second.replace("id", "ID")}\r\n`],
    ["jsonl", JSON.stringify(RECORDS)],
    ["jsonl", JSON.stringify(RECORDS, null, 2)],
    ["jsonl", RECORDS.map((record) => JSON.stringify(record, null, 2)).join("\n")],
    ["csv", 'id,date,text\na,2020-01-31,"Disse ""sim"", e saiu."\nb,,"Um;\ndois."\n'],
    ["csv", 'Notícias;;\r\n\r\n ID ;TEXT;Date\r\na;"Disse ""sim"", e saiu.";31/01/2020\r\n;;\r\nb;"Um;\ndois.";'],
    ["csv", 'sep=\t\rtext\tid\tdate\r"Disse ""sim"", e saiu."\ta\t31.1.2020\r"Um;\ndois."\tb'],
  ])("as %s: %j", (format, source) => {
    expect(documents(format, source)).toEqual(RECORDS.map(({ id, date, text }) => [id, date, text]));
    expect(faults(format, source)).toEqual([]);
  });
});

test("a bad record is told of with its line, and the rest are read", () => {
  const json = '{"meta":1}\n{"text":"a"}\n{"text":"b\n[1]\n{"text":null}\n{"text":"c","date":"1/2/2020"}';
  expect(faults("jsonl", json)).toEqual(["1 no-text", "3 bad-json", "4 bad-record", "5 bad-record", "6 bad-date"]);
  expect(documents("jsonl", json)).toEqual([
    ["2", null, "a"],
    ["6", null, "c"],
  ]);
  const csv = 'id,text\n1,"a\nb"\n2,a,b\n3,"a"b\n4\n5,"a\n6,c\n';
  expect(faults("csv", csv)).toEqual(["4 column-count", "5 bad-quotes", "6 column-count", "7 bad-quotes"]);
  expect(documents("csv", csv).map(([id]) => id)).toEqual(["1", "6"]);
  expect(faults("jsonl", '[{"text":"a"},\n')).toEqual(["2 bad-json"]);
});

test("a cell between tabs may begin with a quotation", () => {
  expect(documents("csv", 'id\ttext\n1\t"Vou", disse.\n')).toEqual([["1", null, '"Vou", disse.']]);
});

test.each([
  ["jsonl", '{"id":1,"body":"a"}'],
  ["csv", "id,body\n1,a"],
])("in %s, a missing text field is an error that lists the fields", (format, source) => {
  expect(() => read(format, source)).toThrow('f:1: There is no field "text". The fields are "id", "body".');
  expect(documents(format, source, { textField: "Body", date: "2020-01-01" })).toEqual([["1", "2020-01-01", "a"]]);
  expect(faults(format, source, { textField: "body", idField: "key" })).toEqual([
    expect.stringContaining("no-such-field"),
  ]);
});

test("a long number keeps its digits as an id, and a field may be nested", () => {
  const source = '{"id": 1234567890123456789, "a": {"b": "c"}}';
  expect(documents("jsonl", source, { textField: "a.b" })).toEqual([["1234567890123456789", null, "c"]]);
});

test("objects are read as records", () => {
  const parts = [];
  const records = readRecords({ file: "-", languages: ["pt"] }, { document: (part) => parts.push(part) });
  records.add({ text: "Sim.", date: new Date("2020-05-03") });
  records.end();
  expect(parts).toMatchObject([{ id: "1", date: "2020-05-03", opens: true, closes: true }]);
});

test.each(
  [
    ["jsonl", `{"a":${"[".repeat(300)}`, /limit of 200/],
    ["jsonl", `{"text":"${"a".repeat(33 << 20)}`, /limit of 32 million/],
    ["csv", `text\n"${"a".repeat(33 << 20)}`, /limit of 32 million/],
    ["csv", ",".repeat(30_000), /limit of 20000 columns/],
  ].map(([format, source, message]) => ({ format, source, message })),
)("$format is refused: $message", ({ format, source, message }) => {
  expect(() => read(format, source)).toThrow(message);
});

test.each([
  ["2024-05-03T23:30:00.000-03:00", "2024-05-03"],
  ["2024/5/3 9:05", "2024-05-03"],
  ["20240503", "2024-05-03"],
  ["13/05/2024", "2024-05-13"],
  ["5/13/2024 3:00 PM", "2024-05-13"],
  ["3 de março de 2024", "2024-03-03"],
  ["Fri, 03 May 2024 10:00:00 GMT", "2024-05-03"],
  ["Sept. 3rd, 2024", "2024-09-03"],
  ["May, 2024", "2024-05"],
  ["1714730400", "2024-05-03"],
  ["03/05/2024", undefined],
  ["2023-02-29", undefined],
  ["45415", undefined],
  ["ontem", undefined],
])("the date %s is %s", (written, date) => expect(readDate(written).date).toBe(date));
