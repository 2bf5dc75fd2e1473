import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCapture } from "../formats/capture.ts";
import { KafkaSource, MongoSource, MySqlSource } from "../functions/connector-sources.ts";
import { run } from "../testing/run.ts";
import { printJson } from "../types/text/print.ts";
import { Types } from "../types/declarations/types.ts";
import { captureBytes } from "./capture-text.ts";
import { rowsOf } from "./documents.ts";
import { parseQuery } from "./requests.ts";

const CAPTURE = readFileSync("src/connectors/fixtures/version-1.capture", "utf8");
const SOURCE = `env.fromSource(KafkaSource.of("events", { topic: "clicks" }), WatermarkStrategy.forMonotonousTimestamps())`;
const runOn = (text, body, options = {}) =>
  run(body, { format: "jsonl", readInput: async () => ({ bytes: Buffer.from(text) }), ...options });
const resultsOf = ({ lines }) => lines.map(({ ms, timestamp, text }) => [ms, timestamp, JSON.parse(text)]);

test("a capture of version 1 is read with its types, and each partition keeps its order", async () => {
  const outcome = await runOn(CAPTURE, `${SOURCE}.rebalance().print();`, { trace: true });
  const none = { user: null, price: null, at: null, tags: null, raw: null, ratio: null };
  expect(resultsOf(outcome)).toEqual([
    [8000, 8000, { ...none, user: { name: null }, id: 3, tags: [] }],
    [
      9000,
      9000,
      {
        user: { name: "潮" },
        id: "9007199254740993",
        price: "1.10",
        at: "1970-01-01T00:00:00.005Z",
        tags: ["a", null],
        raw: [0, -1],
        ratio: "NaN",
      },
    ],
    [9000, 1000, { ...none, id: 2, ratio: 0.5 }],
  ]);
  expect(outcome.job.operators[0].source.partitions).toBe(3);
  expect(outcome.types[0].type).toEqual(JSON.parse(CAPTURE.split("\n")[0]).type);
});

test("saved workspaces find their captures by these names", () => {
  const sources = [
    KafkaSource.of("events", { topic: "clicks", from: { time: new Date(5) }, bounded: true }),
    MongoSource.of("logs", { collection: "a.b/日志", columns: [{ name: "n", type: Types.INT }] }),
    MySqlSource.of("shop", { query: "SELECT 1" }),
  ];
  expect(sources.map(({ captureName }) => captureName)).toMatchInlineSnapshot(`
    [
      "events-clicks-aywm2b.capture",
      "logs-a_b_日志-1xmd04c.capture",
      "shop-query-1bpk38u.capture",
    ]
  `);
});

test("an empty partition holds a topic's windows back, unless the range has an end", async () => {
  const counting = (source) => `${source}.map(() => 1).windowAll(TumblingEventTimeWindows.of(2000)).sum(0).print();`;
  expect((await runOn(CAPTURE, counting(SOURCE))).lines).toHaveLength(0);
  expect((await runOn(CAPTURE, counting(SOURCE.replace('"clicks"', '"clicks", to: "latest"')))).lines).toHaveLength(2);
});

test.each([
  ["saved on Windows", `\ufeff${CAPTURE.replaceAll("\n", "\r\n")}\r\n`, undefined],
  ["cut short", CAPTURE.slice(0, -20), "line 4: this is not one whole record"],
  ["of a later version", CAPTURE.replace('"version":1', '"version":2'), "line 1: this is no capture that this version"],
  ["that is empty", "", "line 1: this is no capture"],
])("a capture %s", async (_, text, message) => {
  const { failure, lines } = await runOn(text, `${SOURCE}.print();`);
  if (message) expect(failure.message).toContain(message);
  else expect(lines).toHaveLength(3);
});

test("documents with any of their fields, in any order, come back by name", () => {
  const user = fc.record({ name: fc.string({ unit: "binary" }), age: fc.option(fc.integer()) }, { requiredKeys: [] });
  const document = fc.record(
    { "a.b": fc.string(), constructor: fc.boolean(), n: fc.double({ noNaN: true, min: 0.5, max: 1e300 }), user },
    { requiredKeys: [] },
  );
  const withoutNulls = (json) => JSON.parse(json, (_, value) => value ?? undefined);
  fc.assert(
    fc.property(fc.array(document), (documents) => {
      const rows = rowsOf(
        documents.map((each) => ({ partition: 0, place: () => "", document: each })),
        "*",
      );
      const { records } = parseCapture("c", captureBytes({ ...rows, partitions: 1 }));
      expect(records.map(({ row }) => withoutNulls(printJson(row)))).toEqual(withoutNulls(JSON.stringify(documents)));
    }),
    { seed: 10 },
  );
});

test.each([
  [MySqlSource.of("shop", { table: "t", query: "q" }), "Give a table or a query"],
  [MySqlSource.of("shop", { table: "t", splits: 2 }), "Splits need a column"],
  [MySqlSource.of("shop", { table: "t", filter: "a" }), "This connector has no option filter."],
  [MongoSource.of("logs", {}), "This connector needs the option collection."],
  [MongoSource.of("logs", { collection: "c", splits: 0 }), "splits is wrong. It takes a whole number from 1 to 64."],
  [
    MongoSource.of("logs", { collection: "c", columns: [{ name: "a", type: Types.TUPLE(Types.INT) }] }),
    "columns.0.type",
  ],
  [KafkaSource.of("events", { topic: "t", from: "start" }), 'It takes "earliest"'],
])("a wrong option is named: $1", ({ query }, message) => {
  expect(() => parseQuery(query)).toThrow(message);
});

test("an address in the code is refused, and not repeated", () => {
  expect(() => MySqlSource.of("mysql://ann:secret@db/shop", { table: "t" })).toThrow(
    /^(?!.*secret).*name of a connection/,
  );
});
