import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseFile } from "./parsers.ts";

const bytes = (text) => new TextEncoder().encode(text);

test("JSON Lines keeps nesting and nulls, and passes over blank lines", () => {
  const { records, lines } = parseFile("jsonl", "e", readFileSync(new URL("samples/edits.jsonl", import.meta.url)), {});
  expect(records.map(({ user }) => user)).toEqual([{ name: "甲", bot: true }, null, undefined]);
  expect(lines).toEqual([1, 2, 4]);
});

test("a long id in JSON keeps its digits", () => {
  const { records, remarks } = parseFile(
    "jsonl",
    "e",
    bytes('{"id":1234567890123456789,"s":"1234567890123456789","f":0.1234567890123456}'),
    {},
  );
  expect(records).toEqual([{ id: "1234567890123456789", s: "1234567890123456789", f: 0.1234567890123456 }]);
  expect(remarks).toHaveLength(1);
});

test("broken JSON is refused with its line", () => {
  expect(() => parseFile("jsonl", "e.jsonl", bytes('1\n\n{"a":'), {})).toThrow(
    "e.jsonl, line 3: this is not one whole JSON value",
  );
});

test("the lines of Kafka's console consumer give the parts that it printed", () => {
  const text = [
    'CreateTime:1700000000000\tPartition:2\tOffset:7\ttrace:1\tu1\t{"n":1}',
    "LogAppendTime:5\tNO_HEADERS\tnull\tplain text",
    "NO_TIMESTAMP\tnull",
    'CreateTime:6\t{"n":',
    "WARN the broker is gone",
    "Processed a total of 4 messages",
  ].join("\n");
  expect(parseFile("jsonl", "d", bytes(text), { kafkaConsole: true, skipBadRows: true })).toMatchObject({
    records: [
      { timestamp: 1_700_000_000_000, partition: 2, offset: 7, key: "u1", value: { n: 1 } },
      { timestamp: 5, key: null, value: "plain text" },
      { timestamp: null, value: null },
    ],
    badRows: [{ line: 4 }, { line: 5 }],
  });
});

test.each([
  ['CreateTime:5    Partition:2     {"n": {"a": 1}}', { timestamp: 5, partition: 2, value: { n: { a: 1 } } }],
  ['CreateTime:5  u 1   {"n":1}', { timestamp: 5, key: "u 1", value: { n: 1 } }],
  ['Offset:5  {"id":7}   {"n":1}', { offset: 5, key: '{"id":7}', value: { n: 1 } }],
  ["CreateTime:5  plain text", { timestamp: 5, value: "plain text" }],
  ["CreateTime:5\tu1\t", { timestamp: 5, key: "u1", value: "" }],
  ["CreateTime:5\t[INFO] started", { timestamp: 5, value: "[INFO] started" }],
  ["CreateTime:5\t[1,2]", { timestamp: 5, value: [1, 2] }],
  ['Offset:5\tDelivery:1\tEpoch:0\t{"n":1}', { offset: 5, value: { n: 1 } }],
  ['CreateTime:5|Partition:2|{"n":"a|b"}', { timestamp: 5, partition: 2, value: { n: "a|b" } }],
  ['CreateTime:5 | u1 | {"n":1}', { timestamp: 5, key: "u1", value: { n: 1 } }],
  ['CreateTime:5-u-1-{"n":1}', { timestamp: 5, key: "u-1", value: { n: 1 } }],
  ['CreateTime:5:Offset:7:u1:{"n":1}', { timestamp: 5, offset: 7, key: "u1", value: { n: 1 } }],
  ['u1\t{"n":1}', { key: "u1", value: { n: 1 } }],
  ['{"id":7}\tnull', { key: '{"id":7}', value: null }],
])("%j is a message of the console consumer too", (line, record) => {
  expect(parseFile("jsonl", "d", bytes(line), { kafkaConsole: true }).records).toEqual([record]);
});

test("Python's NaN is null, with one remark", () => {
  expect(parseFile("jsonl", "e", bytes('{"a":NaN,"b":"NaN"}\n[NaN]'), {})).toMatchObject({
    records: [{ a: null, b: "NaN" }, [null]],
    remarks: [{ line: 1, message: { text: "NaN is read as null." } }],
  });
});

test("a document that is read as JSON Lines is named for what it is", () => {
  expect(() => parseFile("jsonl", "e", bytes("[\n{}\n]"), {})).toThrow(/line 1: .*read it as JSON\./);
});

test.each(["a\n\nb", "a\n\nb\n", "a\n\nb\n \n\n", "\ufeffa\r\n\r\nb\r\n"])("the text %j has three lines", (text) => {
  expect(parseFile("text", "t", bytes(text), {}).records).toEqual(["a", "", "b"]);
});
