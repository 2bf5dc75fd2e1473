// MySQL's part of the job that `flink.spec.ts` runs here and on Flink. Each run writes to tables named after it.
import { variableOf } from "../mysql.ts";
import { expect, sql, urlOf } from "../systems.ts";

/** MariaDB has no TLS, and the jar has to check MySQL's certificate. */
const SERVERS = ["shop", "checked"];
const ask = (server, text) => sql(`SET time_zone = '+00:00'; ${text}`, [], urlOf(server === "shop" ? "shop" : "store"));
const onBoth = async (text) => (await Promise.all(SERVERS.map((server) => ask(server, text)))).map((each) => each[1]);

export const environment = () => ({
  TIDEMARK_CONNECTION_CHECKED: `${urlOf("store")}?ssl-mode=VERIFY_IDENTITY&ssl-ca=${variableOf("AUTHORITY", "store")}`,
});

export async function prepare(runs) {
  // The first two were seen at 02:30 in Berlin, and the first docked at a time that New York skips.
  await onBoth(`SET sql_mode = ''; CREATE TABLE archive.hulls (id BIGINT, name TEXT, built YEAR, afloat TINYINT(1), flag BIT(1), price DECIMAL(30,4),
      tons FLOAT, knots DOUBLE, day DATE, docked DATETIME(3), seen TIMESTAMP(3) NULL, fine TIMESTAMP(6) NULL);
    INSERT INTO archive.hulls VALUES
      (1, 'a\\n"潮"', 1999, 1, 1, 12345678901234567890.1200, 1234567, 0.1, '2024-02-29', '2024-03-10 02:30:00.120', '2024-10-27 00:30:00.678', '2024-07-01 00:00:00.000001'),
      (2, '', 2000, 0, 0, 1, 1.2345678, NULL, '1000-01-01', '1000-01-01 00:00:00', '2024-10-27 01:30:00.678', NULL),
      (3, 'zero', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0), (4, 'who?', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL)`);
  for (const run of runs)
    await onBoth(`CREATE TABLE archive.${run}_hulls LIKE archive.hulls;
      CREATE TABLE ${run}_order (place INT AUTO_INCREMENT PRIMARY KEY, id INT);
      CREATE TABLE \`${run}_潮\`\`位\` (card VARCHAR(30) PRIMARY KEY, n INT, day DATE, wall DATETIME, at TIMESTAMP NULL, created DATETIME DEFAULT CURRENT_TIMESTAMP)`);
}

export const job = (run) =>
  SERVERS.map(
    (
      server,
    ) => `env.fromSource(MySqlSource.of("${server}", { table: "archive.hulls", where: "name <> 'who?'", splitBy: "id", splits: 2 }), WatermarkStrategy.noWatermarks())
  .sinkTo(MySqlSink.of("${server}", { table: "archive.${run}_hulls" }));
env.fromSource(MySqlSource.of("${server}", { query: "SELECT * FROM archive.hulls ORDER BY id DESC", columns: ["id"], where: "id < 4 AND NOW() > UTC_TIMESTAMP()" }), WatermarkStrategy.noWatermarks())
  .sinkTo(MySqlSink.of("${server}", { table: "${run}_order" }));
env.fromElements(1, 2).map((n) => ({ card: 6222021234567891, n, day: new Date(1735689599999), wall: new Date(1735689599999), at: "2025-01-01T07:59:59.999+0800 " }))
  .sinkTo(MySqlSink.of("${server}", { table: "${run}_潮\`位", upsert: true }));`,
  ).join("\n");

const HULLS = "id, name, built, afloat, flag + 0 AS flag, price, tons + 0E0 AS tons, knots, day, docked, seen, fine";

export async function written(run) {
  const tables = [
    `SELECT ${HULLS} FROM archive.${run}_hulls ORDER BY id`,
    `SELECT id FROM ${run}_order ORDER BY place`,
    `SELECT card, n, day, wall, at, created > NOW() AS isLocal FROM \`${run}_潮\`\`位\``,
  ];
  return (await Promise.all(tables.map(onBoth))).flat(2);
}

export async function check(rows) {
  const hulls = await onBoth(`SELECT ${HULLS} FROM archive.hulls WHERE id < 3 ORDER BY id`);
  const zeros = { ...Object.fromEntries(Object.keys(hulls[0][0]).map((name) => [name, null])), id: 3, name: "zero" };
  const order = [{ id: 3 }, { id: 2 }, { id: 1 }];
  const last = "2024-12-31 23:59:59";
  const card = { card: "6222021234567891", n: 2, day: "2024-12-31", wall: last, at: last, isLocal: 1 };
  expect(rows).toEqual([...hulls.flatMap((each) => [...each, zeros]), ...order, ...order, card, card]);
}
