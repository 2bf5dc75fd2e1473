import fc from "fast-check";
import { expect, test } from "vitest";
import { ElasticsearchSink, KafkaSink, MySqlSink, RedisSink } from "../functions/connector-sinks.ts";
import { MongoSource } from "../functions/connector-sources.ts";
import { toTimestamp } from "../formats/timestamp.ts";
import { withinAmbient } from "../runtime/ambient.ts";
import { Row } from "../types/rows/row.ts";
import { clockNote } from "./kafka-message.ts";
import { previewOf } from "./operations.ts";
import { parseTarget } from "./requests.ts";
import { parseWrite } from "./write.ts";

const RECORD = { "a`b": "it's\n潮", id: 2n ** 63n, at: new Date(5), none: null };
const JSON_TEXT = '{"a`b":"it\'s\\n潮","id":9223372036854775808,"at":"1970-01-01T00:00:00.005Z","none":null}';
const preview = (sink, record = RECORD, timestamp = 7) =>
  previewOf(parseTarget(sink.target), parseWrite(sink.writeOf(record, timestamp)));

test.each([
  [
    MySqlSink.of("c", { table: "t`; --" }),
    'INSERT INTO `t``; --` (`a``b`, `id`, `at`, `none`) VALUES (?, CAST(? AS DECIMAL(65)), ?, ?)\n["it\'s\\n潮",9223372036854775808,"1970-01-01 00:00:00.005",null]',
  ],
  [
    KafkaSink.of("c", { topic: "t", key: (record) => record.id }),
    `key "9223372036854775808", timestamp 7\n${JSON_TEXT}`,
  ],
  [
    RedisSink.of("c", { command: "XADD", key: "k" }),
    'XADD k * "a`b" "it\'s\\n潮" id 9223372036854775808 at 1970-01-01T00:00:00.005Z',
  ],
  [ElasticsearchSink.of("c", { index: 'i"', id: () => 1 }), `{"index":{"_index":"i\\"","_id":"1"}}\n${JSON_TEXT}`],
])("values and names stay data: $0.name", (sink, expected) => {
  expect(preview(sink)).toBe(expected);
});

test.each([
  [MySqlSink.of("c", { table: "t" }), Row.of(1), "needs an object or a named row"],
  [MySqlSink.of("c", { table: "t", columns: ["a", "b"] }), [1], "one item for each of a, b"],
  [MySqlSink.of("c", { table: "t", columns: ["a"] }), { b: 1 }, "has no field a"],
  [MySqlSink.of("c", { table: "t" }), { a: NaN }, "no number for NaN"],
  [MySqlSink.of("c", { table: "t" }), { a: "🌊"[0] }, "half of a surrogate pair"],
  [RedisSink.of("c", { command: "SET", key: "🌊"[1] }), 1, "half of a surrogate pair"],
  [RedisSink.of("c", { command: "SET", key: () => null }), 1, "needs a key"],
  [ElasticsearchSink.of("c", { index: "i", id: (record) => record.typo }), { id: 1 }, "The option id gives"],
])("a record with no form there is refused: $2", (sink, record, message) => {
  expect(() => preview(sink, record)).toThrow(message);
});

test("a time before 1970 is no timestamp for Kafka, and the end of time is left out", () => {
  const sink = KafkaSink.of("c", { topic: "t" });
  expect(() => preview(sink, "v", -1)).toThrow("before 1970");
  expect(preview(sink, "v", Infinity)).toBe("key null, timestamp now\nv");
});

test.each([
  [{ timestamp: "now" }, "v", "key null, timestamp now\nv"],
  [{ timestamp: () => null }, "v", "key null, timestamp now\nv"],
  [{ timestamp: () => new Date(0) }, "v", "key null, timestamp 0\nv"],
  [{ key: (bytes) => bytes }, Int8Array.of(0, -128), "key 0x0080, timestamp 7\n(bytes) 0x0080"],
])("a message of Kafka is previewed with its options %o", (options, record, expected) => {
  expect(preview(KafkaSink.of("c", { topic: "t", ...options }), record, 7)).toBe(expected);
});

test.each([
  [{ timestamp: "later" }, 'It takes "record", "now" or a function'],
  [{ timestamp: (record) => record.absent }, "a Date or null, not undefined."],
  [{ timestamp: () => 1.5 }, "not 1.5."],
  [{ timestamp: () => "12" }, 'not "12".'],
  [{ key: () => "🌊".slice(0, 1) }, "half of a surrogate pair"],
])("a message of Kafka is refused with the options %o", (options, message) => {
  expect(() => preview(KafkaSink.of("c", { topic: "t", ...options }), "v", 7)).toThrow(message);
});

test.each([
  ["Date.now()", { timestamp: () => Date.now() }, 5, true],
  ["new Date()", { timestamp: () => new Date() }, 5, true],
  ["a sum with the clock", { timestamp: () => Date.now() + 1000 }, 5, true],
  ["the clock of a followed topic", { timestamp: () => Date.now() }, Date.now(), false],
  ["a small time of the record", { timestamp: (at) => new Date(at) }, 5, false],
  [
    "a parsed time",
    { timestamp: () => toTimestamp("20240201T0000Z") + toTimestamp("1 Feb 1970", { format: "d MMM yyyy" }) },
    5,
    false,
  ],
  ["a clock that only the value reads", { value: () => Date.now(), timestamp: (at) => at }, 5, false],
  ["null", { timestamp: (at) => (at > Date.now() ? at : null) }, 5, false],
])("whether a timestamp from %s gets a note", (_, options, now, isNoted) => {
  const sink = KafkaSink.of("c", { topic: "t", ...options });
  const note = clockNote(parseWrite(withinAmbient({ currentTime: () => now }, () => sink.writeOf(5, 5))));
  if (isNoted) expect(note.text).toMatch(/simulated clock, which showed 1970-01-01T00:00:00.005Z.*timestamp: "now"/);
  else expect(note).toBeUndefined();
});

test("a record's keys that look like Extended JSON reach a sink as they are", () => {
  const sink = KafkaSink.of("c", { topic: "t" });
  const sent = (record) => preview(sink, record).split("\n")[1];
  const key = fc.constantFrom("$date", "$$date", "$numberLong", "$numberDouble", "$bytes", "$key", "$$key", "date");
  const { object } = fc.letrec((tie) => ({
    object: fc.dictionary(key, tie("value"), { maxKeys: 2 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1700000000000, "5", null, undefined, [1]),
      tie("object"),
      fc.tuple(tie("object")),
    ),
  }));
  fc.assert(
    fc.property(object, (record) => sent(record) === JSON.stringify(record)),
    { seed: 20, numRuns: 500 },
  );
  expect(sent(new Map([["$date", new Date(5)]]))).toBe('{"$date":"1970-01-01T00:00:00.005Z"}');
  const row = Row.withNames();
  row.setField("$numberLong", 5n);
  expect(sent(row)).toBe('{"$numberLong":5}');
});

test("a source's options keep the marks that a script wrote", () => {
  const { query } = MongoSource.of("c", { collection: "c", filter: { n: { $gt: { $numberLong: "5" } } } });
  expect(query).toContain('"filter":{"n":{"$gt":{"$numberLong":"5"}}}');
});
