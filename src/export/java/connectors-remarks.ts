import type ts from "typescript";
import { Refusal } from "./refusal.ts";

export const unclearConnector = (node: ts.Node): Refusal =>
  new Refusal(
    node,
    "The run does not show one set of options for this connector. Give each connector a line of its own.",
  );

export const unreadColumn = (node: ts.Node, name: string): Refusal =>
  new Refusal(node, `The export cannot read the type of the column ${name}. Leave it out, or read it as text.`);

export const unwrittenValue = (node: ts.Node): Refusal =>
  new Refusal(
    node,
    "What this sink writes may hold undefined, an infinite time or an instance of a class. Give it plain values, with null for what is missing.",
  );

export const unnamedColumns = (node: ts.Node): Refusal =>
  new Refusal(node, "Java needs the names of this table's columns. Give them in the option columns.");

export const CONNECTOR_NOTES = {
  address: (variable: string): string =>
    `The job takes this connection's address from the environment variable ${variable}.`,
  noSource: (system: string): string =>
    `The export knows no ${system} connector for Flink 2.2. The job reads the captured rows in its place.`,
  noSink: (system: string): string =>
    `The export knows no ${system} connector for Flink 2.2. The job prints these records, and does not write them.`,
  splits: "The option splits is left out. The job reads these rows with one query, and has one watermark for them.",
  delivery: "The options batchSize and retries are left out. Kafka's producer batches and retries by its own settings.",
};
