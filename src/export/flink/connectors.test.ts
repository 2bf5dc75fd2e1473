import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { connectorsOf } from "./connectors.ts";

const files = new Map([["tides.capture", readFileSync("flink/cases/shop-boats-vgvytg.capture")]]);
const source = (query) => ({ source: { input: "tides.capture", query: JSON.stringify(query) } });
const sink = (system) => ({ print: { target: JSON.stringify({ system }) } });

test.each([
  [source({ system: "kafka" }), true],
  [source({ system: "kafka", to: "latest" }), false],
  [source({ system: "mysql" }), false],
  [sink("kafka"), true],
  [sink("mysql"), true],
  [sink("redis"), false],
])("whether %j needs checkpoints is %s", (connector, expected) => {
  const job = { checkpointInterval: 0, operators: [{ id: 0, name: "tides", ...connector }] };
  expect(connectorsOf({ job, files })).toMatchObject([{ lacksCheckpoints: expected }]);
});
