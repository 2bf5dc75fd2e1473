// What a script asks of another system. It comes from a worker as JSON, and is checked before anything is sent.
import * as v from "valibot";
import { connectorMessages } from "../messages/en/connectors.ts";
import { CodedError } from "../messages/message.ts";
import { problemOf, worded } from "../messages/schema-issue.ts";
import { BASIC_KINDS, type Physical } from "../types/model/physical.ts";

const MOST_SPLITS = 64;

const name = v.pipe(v.string(), v.nonEmpty(worded(connectorMessages.empty)));
const count = (least: number, most: number): v.GenericSchema<number> => {
  const message = worded(() => connectorMessages.notACount(least, most));
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
};
const offset = count(0, Number.MAX_SAFE_INTEGER);
const connection = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const splits = v.optional(count(1, MOST_SPLITS), 1);

const columnType: v.GenericSchema<Physical> = v.lazy(() =>
  v.variant(
    "kind",
    [
      v.object({ kind: v.picklist(BASIC_KINDS) }),
      v.object({
        kind: v.literal("row"),
        names: v.array(v.string(), worded(connectorMessages.unnamedRow)),
        fields: v.array(columnType),
      }),
      v.object({ kind: v.picklist(["list", "objectArray"]), element: columnType }),
    ],
    worded(connectorMessages.notAColumnType),
  ),
);

const column = v.strictObject({
  name,
  type: v.optional(columnType),
  format: v.optional(name),
  zone: v.optional(name),
  value: v.optional(v.unknown()),
  default: v.optional(v.unknown()),
});
const columns = v.optional(
  v.lazy((given) =>
    given === "*"
      ? v.literal("*")
      : v.pipe(
          v.array(
            v.pipe(
              v.unknown(),
              v.transform((each) => (typeof each === "string" ? { name: each } : each)),
              column,
            ),
          ),
          v.nonEmpty(worded(connectorMessages.empty)),
        ),
  ),
  "*",
);

const time = v.union([
  v.number(),
  v.pipe(
    v.object({ $date: v.string() }),
    v.transform(({ $date }) => Date.parse($date)),
  ),
]);
const positions = [
  v.literal("latest"),
  v.strictObject({ offset: v.union([offset, v.record(v.string(), offset)]) }),
  v.strictObject({ time }),
] as const;

const QUERY = v.variant("system", [
  v.pipe(
    v.strictObject({
      system: v.literal("mysql"),
      connection,
      table: v.optional(name),
      query: v.optional(name),
      columns: v.optional(v.pipe(v.array(name), v.nonEmpty(worded(connectorMessages.empty)))),
      where: v.optional(name),
      splitBy: v.optional(name),
      splits,
    }),
    v.check(
      ({ table, query }) => (table === undefined) !== (query === undefined),
      worded(connectorMessages.tableOrQuery),
    ),
    v.check((each) => each.splits === 1 || each.splitBy !== undefined, worded(connectorMessages.splitsNeedColumn)),
  ),
  v.strictObject({
    system: v.literal("mongodb"),
    connection,
    collection: name,
    filter: v.optional(v.looseObject({}), {}),
    fetchSize: v.optional(count(1, 1_000_000), 1000),
    columns,
    splits,
  }),
  v.strictObject({
    system: v.literal("kafka"),
    connection,
    topic: name,
    from: v.optional(
      v.union(
        [...positions, v.literal("earliest"), v.strictObject({ last: offset })],
        worded(connectorMessages.notAStart),
      ),
      "earliest",
    ),
    to: v.optional(v.union(positions, worded(connectorMessages.notAnEnd))),
    isolation: v.optional(v.picklist(["read_uncommitted", "read_committed"]), "read_uncommitted"),
    format: v.optional(v.picklist(["json", "text", "bytes"]), "json"),
    keyFormat: v.optional(v.picklist(["text", "hex", "bytes"])),
    columns,
  }),
]);

const delivery = { connection, batchSize: v.optional(count(1, 100_000), 500), retries: v.optional(count(0, 10), 3) };

const TARGET = v.variant("system", [
  v.strictObject({
    system: v.literal("mysql"),
    ...delivery,
    table: name,
    columns: v.optional(v.pipe(v.array(name), v.nonEmpty(worded(connectorMessages.empty)))),
    upsert: v.optional(v.boolean(), false),
  }),
  v.strictObject({
    system: v.literal("kafka"),
    ...delivery,
    topic: name,
    timestamp: v.optional(v.picklist(["record", "now"], worded(connectorMessages.notATimestampOption)), "record"),
  }),
  v.strictObject({ system: v.literal("redis"), ...delivery, command: v.picklist(["SET", "HSET", "RPUSH", "XADD"]) }),
  v.strictObject({ system: v.literal("elasticsearch"), ...delivery, index: name }),
]);

export type Query = v.InferOutput<typeof QUERY>;
export type Target = v.InferOutput<typeof TARGET>;
export type System = (Query | Target)["system"];
export type QueryOf<S> = Extract<Query, { system: S }>;
export type TargetOf<S> = Extract<Target, { system: S }>;
export type Column = v.InferOutput<typeof column>;

export const keyFormatOf = ({ format, keyFormat }: QueryOf<"kafka">): NonNullable<typeof keyFormat> =>
  keyFormat ?? (format === "bytes" ? "bytes" : "text");

export const SYSTEM_NAMES: Record<System, string> = {
  mysql: "MySQL",
  mongodb: "MongoDB",
  kafka: "Kafka",
  redis: "Redis",
  elasticsearch: "Elasticsearch",
};

function parse<Schema extends v.GenericSchema>(schema: Schema, json: string): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, JSON.parse(json), { abortEarly: true });
  if (!issues) return output;
  const [issue] = issues;
  const option = v.getDotPath(issue);
  if (issue.expected === "never") throw new CodedError(connectorMessages.unknownOption(String(option)));
  if (option && issue.received === "undefined" && issue.type.endsWith("object"))
    throw new CodedError(connectorMessages.missingOption(option));
  const problem = problemOf(issue);
  throw new CodedError(
    option ? connectorMessages.wrongOption(option, problem) : connectorMessages.wrongOptions(problem),
  );
}

export const parseQuery = (json: string): Query => parse(QUERY, json);
export const parseTarget = (json: string): Target => parse(TARGET, json);
