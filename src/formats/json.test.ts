import { expect, test } from "vitest";
import { parseFile } from "./parsers.ts";

const parse = (text, options = {}) => parseFile("json", "t.json", new TextEncoder().encode(text), options);

test("a list's elements are the records, each with its line", () => {
  expect(parse('\ufeff[\r\n{"id": 1234567890123456789},\r\n\r\n{"id":\r\n2}\r\n]')).toMatchObject({
    records: [{ id: "1234567890123456789" }, { id: 2 }],
    lines: [2, 4],
  });
});

test("a document's only list of objects is taken, and that is said", () => {
  const { records, remarks } = parse('{"tags": ["x"], "hits": {"list": [{"a": 1}]}}');
  expect([records, remarks[0].message.text]).toEqual([[{ a: 1 }], expect.stringContaining('"hits.list"')]);
});

test("of several lists, the path has to name one", () => {
  const text = '{"a": [{"n": 1}], "b": [{"n": 2}]}';
  expect(() => parse(text)).toThrow(/several lists.*\{ path: "a" \}.*\{ path: "b" \}/);
  expect(parse(text, { path: "b" }).records).toEqual([{ n: 2 }]);
  expect(() => parse(text, { path: "c" })).toThrow('no list "c"');
});

test("broken JSON is refused with its line", () => {
  expect(() => parse('[\n{"a": 1},\n{"a": }\n]')).toThrow("t.json, line 3");
  expect(() => parse('[{"a": Infinity}]')).toThrow("at character 8 (Infinity)");
});

test("Python's NaN is null", () => {
  expect(parse('[{"a": NaN}, {"a": "NaN"}]').records).toEqual([{ a: null }, { a: "NaN" }]);
});
