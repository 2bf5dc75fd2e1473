export const NOON = Date.UTC(2026, 2, 1, 12);

export interface TableSketch {
  /** `a@7=3` has key a, a time 7 s after noon and the value 3. `p1:` in front is a partition, and `+500` behind an arrival. */
  rows: string;
  connector?: "kafka" | "upsert-kafka" | "jdbc" | "filesystem";
  /** The out-of-orderness in seconds. Null declares no watermark. */
  bound?: number | null;
  isZoned?: boolean;
}

const OPTIONS = {
  kafka: "'topic' = 't', 'properties.bootstrap.servers' = 'b', 'format' = 'json'",
  "upsert-kafka": "'topic' = 't', 'properties.bootstrap.servers' = 'b', 'key.format' = 'json', 'value.format' = 'json'",
  jdbc: "'url' = 'jdbc:mysql://host/db', 'table-name' = 't'",
};

function tableOf(name: string, { connector = "kafka", bound = 0, isZoned }: TableSketch): string {
  const columns = [
    "k STRING, v INT, millis BIGINT",
    isZoned ? "ts AS TO_TIMESTAMP_LTZ(millis, 3)" : "ts TIMESTAMP(3)",
    ...(connector === "kafka" ? ["pt AS PROCTIME()"] : []),
    ...(connector === "upsert-kafka" || connector === "jdbc" ? ["PRIMARY KEY (k) NOT ENFORCED"] : []),
    ...(bound === null ? [] : [`WATERMARK FOR ts AS ts - INTERVAL '${bound}' SECOND`]),
  ];
  const options = connector === "filesystem" ? `'path' = '${name}.jsonl', 'format' = 'json'` : OPTIONS[connector];
  return `CREATE TABLE ${name} (${columns.join(", ")}) WITH ('connector' = '${connector}', ${options});`;
}

function lineOf(row: string): string {
  const [, partition, k, seconds, v = 1, arrival] = /^(?:p(\d):)?(\w+)@(-?[\d.]+)(?:=(\d+))?(?:\+(\d+))?$/.exec(row)!;
  const millis = NOON + Math.round(Number(seconds) * 1000);
  const ts = new Date(millis).toISOString().replace("T", " ").replace("Z", "");
  const [_partition, _arrival] = [partition, arrival].map((digits) => digits && Number(digits));
  return JSON.stringify({ k: k === "null" ? null : k, v: Number(v), millis, ts, _partition, _arrival });
}

/** A script with each table on a line of its own, then the statements; and its files. A table is a topic unless it says otherwise. */
export function sketchedSql(
  statements: string,
  tables: Record<string, string | TableSketch>,
): { code: string; files: Record<string, string> } {
  const sketches = Object.entries(tables).map(
    ([name, table]) => [name, typeof table === "string" ? { rows: table } : table] as const,
  );
  const settings = statements.match(/^(SET .*?;\s*)*/)![0];
  const lines = [
    settings + sketches.map((table) => tableOf(...table)).join("\n"),
    `${statements.slice(settings.length)};`,
  ];
  const files = sketches.map(([name, { rows }]) => [
    `${name}.jsonl`,
    (rows.match(/\S+/g) ?? []).map(lineOf).join("\n"),
  ]);
  return { code: lines.join("\n"), files: Object.fromEntries(files) };
}

/** A sum for each key and window of `clicks`. */
export function windowedSum(window = "TUMBLE", lengths = "INTERVAL '10' SECOND", table = "clicks"): string {
  return `SELECT k, window_start, SUM(v) AS total FROM TABLE(${window}(TABLE ${table}, DESCRIPTOR(ts), ${lengths})) GROUP BY k, window_start, window_end`;
}
