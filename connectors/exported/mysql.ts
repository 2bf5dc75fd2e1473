// MySQL's part of the job that `flink.spec.ts` runs here and on Flink. Each run writes to tables named after it.
import { expect, sql } from "../systems.ts";

export async function prepare(runs) {
  await sql(`CREATE TABLE hulls (id BIGINT, name TEXT); INSERT INTO hulls VALUES (1, 'a'), (2, 'who?')`);
  for (const run of runs) await sql(`CREATE TABLE ${run}_hulls LIKE hulls`);
}

export const job = (
  run,
) => `env.fromSource(MySqlSource.of("shop", { table: "hulls", where: "name <> 'who?'", splitBy: "id", splits: 2 }), WatermarkStrategy.noWatermarks())
  .sinkTo(MySqlSink.of("shop", { table: "${run}_hulls" }));`;

export const written = (run) => sql(`SELECT * FROM ${run}_hulls ORDER BY id`);

export function check(rows) {
  expect(rows).toEqual([{ id: 1, name: "a" }]);
}
