import type { Relation, SqlDraft } from "./draft.ts";

type Row = Record<string, unknown>;

const KAFKA = "'properties.bootstrap.servers' = 'broker.invalid:9092'";
const COLUMNS = "k STRING, g INT, v INT";
const OTHER_COLUMNS = "d DECIMAL(8, 2), x DOUBLE, s STRING, b BOOLEAN, items ARRAY<INT>";
const OTHERS = { d: "decimal", x: "double", s: "text", b: "boolean", items: "array" } as const;
const WORDS = ["", "a", "Ab", "tide mark", " pad ", "12", "-7", "3.50", "a,b,c", "x_1%", "größe", "潮汐", '{"n":4}'];

export function topicOptions(name: string, connector: "kafka" | "upsert-kafka", format = "json"): string {
  const formats =
    connector === "kafka" ? `'format' = '${format}'` : `'key.format' = '${format}', 'value.format' = '${format}'`;
  return `'connector' = '${connector}', 'topic' = '${name}', ${KAFKA}, ${formats}`;
}

export function databaseOptions(name: string): string {
  return `'connector' = 'jdbc', 'url' = 'jdbc:mysql://database.invalid/shop', 'table-name' = '${name}'`;
}

function valuesOf(draft: SqlDraft, nullShare: number): Row {
  const values = {
    k: draft.pick("a", "a", "b", "b", "c"),
    g: draft.integer(1, 3),
    v: draft.integer(-2, 9),
    d: draft.integer(-2000, 9999) / 100,
    // Quarters add up to the same in any order.
    x: draft.integer(-20, 60) / 4,
    s: draft.pick(...WORDS),
    b: draft.chance(0.5),
    items: draft.several(0, 3, () => (draft.chance(nullShare) ? null : draft.integer(1, 4))),
  };
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, draft.chance(nullShare) ? null : value]),
  );
}

/** Times and arrivals fall on a coarse grid, so that they often tie with each other, with bounds and with ticks. */
function rowsOf(draft: SqlDraft, partitions: number): { row: Row; delivery: Row }[] {
  const nullShare = draft.pick(0, 0.1, 0.2);
  const lateShare = draft.pick(0, 0.2, 0.4);
  let [arrival, halves] = [100 * draft.integer(0, 9), 0];
  let active = partitions;
  return draft.several(8, 24, () => {
    halves += draft.pick(0, 1, 1, 2, 2, 3, 4, 9);
    const behind = draft.chance(lateShare) ? draft.integer(1, 16) : 0;
    const time = draft.firstTime + ((halves - behind) * draft.unitMillis) / 2 + draft.pick(0, 0, 0, 0, 0, -1, 1);
    const text = new Date(time).toISOString().replace("T", " ").slice(0, -1);
    if (draft.chance(0.08)) active = draft.integer(1, partitions);
    const delivery = { _arrival: arrival, _partition: partitions > 1 ? draft.integer(0, active - 1) : undefined };
    arrival += draft.pick(0, 50, 200, 500, 500, 1000, 1000, 1000, 4000);
    return { row: { ...valuesOf(draft, nullShare), ...(draft.hasZonedTime ? { ms: time } : { ts: text }) }, delivery };
  });
}

function timeColumns(draft: SqlDraft): string {
  if (draft.clock === "processing") return "ts AS PROCTIME()";
  const column = draft.hasZonedTime ? "ms BIGINT, ts AS TO_TIMESTAMP_LTZ(ms, 3)" : "ts TIMESTAMP(3)";
  const bound = draft.integer(0, 4);
  return `${column},\n  WATERMARK FOR ts AS ts${bound > 0 ? ` - ${draft.interval(bound)}` : ""}`;
}

function declare(draft: SqlDraft, name: string, elements: string[], options: string, lines: Row[]): void {
  draft.tables.push(`CREATE TABLE ${name} (\n  ${elements.join(",\n  ")}\n) WITH (${options})`);
  draft.files.set(`${name}.jsonl`, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

function scanOptions(draft: SqlDraft): string {
  return `, 'scan.startup.mode' = 'earliest-offset'${draft.maybe(0.6, ", 'scan.bounded.mode' = 'latest-offset'")}`;
}

export function appendTable(draft: SqlDraft): Relation {
  const name = draft.name("events");
  const partitions = draft.pick(0, 0, 1, 2, 3);
  const options =
    partitions === 0
      ? `'connector' = 'filesystem', 'path' = '${name}.jsonl', 'format' = 'json'`
      : topicOptions(name, "kafka") + scanOptions(draft);
  const lines = rowsOf(draft, partitions).map(({ row, delivery }) => ({ ...row, ...delivery }));
  declare(draft, name, [COLUMNS, OTHER_COLUMNS, timeColumns(draft)], options, lines);
  return { name, others: OTHERS, time: draft.clock, isAppendOnly: true, isOrdered: true };
}

/** A changelog table whose key is `k`, or else `k` and `g`. */
export function changelogTable(draft: SqlDraft, key = draft.pick(["k"], ["k", "g"], ["k", "g"])): Relation {
  const name = draft.name("changes");
  const format = draft.pick("upsert", "debezium-json", "canal-json");
  const current = new Map<string, Row>();
  const lines = rowsOf(draft, 1).map(({ row, delivery }): Row => {
    const after: Row = { ...row, k: row.k ?? "d", g: row.g ?? 4 };
    const id = key.map((column) => after[column]).join();
    const before = current.get(id);
    const deletes = before !== undefined && format !== "upsert" && draft.chance(0.3);
    if (deletes) current.delete(id);
    else current.set(id, after);
    if (format === "upsert") return { ...after, ...delivery };
    if (format === "debezium-json")
      return {
        before: before ?? null,
        after: deletes ? null : after,
        op: deletes ? "d" : before ? "u" : "c",
        ...delivery,
      };
    const type = deletes ? "DELETE" : before ? "UPDATE" : "INSERT";
    return { data: [deletes ? before : after], old: type === "UPDATE" ? [before] : null, type, ...delivery };
  });
  const hasKey = format === "upsert" || key.length === 1 || draft.chance(0.5);
  const elements = [COLUMNS, OTHER_COLUMNS, timeColumns(draft)];
  if (hasKey) elements.push(`PRIMARY KEY (${key.join(", ")}) NOT ENFORCED`);
  const options =
    format === "upsert" ? topicOptions(name, "upsert-kafka") : topicOptions(name, "kafka", format) + scanOptions(draft);
  declare(draft, name, elements, options, lines);
  return { name, others: OTHERS, time: draft.clock, isAppendOnly: false, isOrdered: true };
}

export function lookupTable(draft: SqlDraft): Relation {
  const name = draft.name("facts");
  const lines = draft.several(1, 6, () => valuesOf(draft, 0.1));
  declare(draft, name, [COLUMNS, OTHER_COLUMNS], databaseOptions(name), lines);
  return { name, others: OTHERS, isAppendOnly: true, isOrdered: true };
}

export function anyTable(draft: SqlDraft): Relation {
  return draft.chance(0.22) ? changelogTable(draft) : appendTable(draft);
}
