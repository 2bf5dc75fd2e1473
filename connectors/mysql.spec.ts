import { reading, testOnBoth } from "./mysql.ts";
import { expect, sql, test } from "./systems.ts";

const ODD_TABLE = "订单 `o'dd` ?";
const ODD_TEXT = `it's "潮汐" 😀 \\ ? '); DROP TABLE x; --`;

testOnBoth("each type of column is read exactly, and written back the same", async ({ valuesOf, sql }) => {
  const columns = `id BIGINT, big BIGINT UNSIGNED, price DECIMAL(30,10), y YEAR, flag TINYINT(1), one BIT(1), bits BIT(64), ratio DOUBLE,
    note LONGTEXT, raw VARBINARY(4), day DATE, span TIME, wall DATETIME(6), at TIMESTAMP(3) NULL, fine TIMESTAMP(6) NULL, doc JSON`;
  await sql(`SET time_zone = '+08:00'; CREATE TABLE kinds (${columns}); CREATE TABLE kinds_copy LIKE kinds;
    INSERT INTO kinds VALUES (-9223372036854775808, 18446744073709551615, 12345678901234567890.0123456789, 2024, 1, b'1', 18446744073709551615,
      0.1, 'one\\r\\ntwo\\n潮', x'00ff', '2024-02-29', '-30:00:01', '2024-03-10 02:30:00.000001', '2024-01-01 08:00:00.123',
      '2024-01-01 08:00:00.123456', '{"a": 1}');
    INSERT INTO kinds (id, flag, one) VALUES (2, 0, b'0')`);
  const [full, empty] = await valuesOf(`const rows = read(MySqlSource.of("db", { table: "kinds", splitBy: "id" }));
    rows.rebalance().print(); rows.sinkTo(MySqlSink.of("db", { table: "kinds_copy" }));`);
  expect(full).toEqual({
    ...{ id: "-9223372036854775808", big: "18446744073709551615", price: "12345678901234567890.0123456789" },
    ...{ y: 2024, flag: 1, one: 1, bits: "18446744073709551615", ratio: 0.1, note: "one\r\ntwo\n潮", raw: [0, -1] },
    ...{ day: "2024-02-29", span: "-30:00:01", wall: "2024-03-10T02:30:00.000001" },
    ...{ at: "2024-01-01T00:00:00.123Z", fine: "2024-01-01T00:00:00.123456", doc: '{"a": 1}' },
  });
  expect(empty).toEqual({
    ...Object.fromEntries(Object.keys(full).map((name) => [name, null])),
    id: 2,
    flag: 0,
    one: 0,
  });
  expect(await sql("SELECT * FROM kinds_copy ORDER BY id")).toEqual(await sql("SELECT * FROM kinds ORDER BY id"));
});

testOnBoth("splits take each row of a filter once, null keys too", async ({ run, sql }) => {
  await sql(`CREATE TABLE parts (k BIGINT, n INT); INSERT INTO parts VALUES ?, (NULL, 102), (NULL, 103)`, [
    Array.from({ length: 100 }, (_, n) => [(n + 1) ** 2 - 50, n + 1]),
  ]);
  const { results } = await run(`env.setParallelism(3);
    read(MySqlSource.of("db", { table: "parts", columns: ["n"], where: "n % 2 = 0 OR n = 1 -- even", splitBy: "k", splits: 3 })).print();`);
  expect(results.map(({ value }) => value.n).sort((a, b) => a - b)).toEqual([
    1,
    ...Array.from({ length: 51 }, (_, n) => 2 * n + 2),
  ]);
  expect(new Set(results.map(({ subtask }) => subtask)).size).toBe(3);
});

testOnBoth("a query keeps its order, and cannot change anything", async ({ run, valuesOf, sql }) => {
  await sql("CREATE TABLE kept (n INT); INSERT INTO kept VALUES (1), (3), (2)");
  expect(await valuesOf(reading({ query: "SELECT n FROM kept ORDER BY n DESC; -- the latest" }))).toEqual([
    { n: 3 },
    { n: 2 },
    { n: 1 },
  ]);
  for (const query of ["DELETE FROM kept", "DROP TABLE kept", "SELECT 1; DELETE FROM kept"])
    expect((await run(reading({ query }))).status).toBe(1);
  expect(await sql("SELECT * FROM kept")).toHaveLength(3);
});

testOnBoth(
  "quotes and Chinese are kept in names and values, and an upsert replaces its row",
  async ({ valuesOf, sql }) => {
    await sql("CREATE TABLE ?? (`编号` INT PRIMARY KEY, `a``b.c` TEXT)", [ODD_TABLE]);
    const table = JSON.stringify(ODD_TABLE);
    await valuesOf(`env.fromData([[1, "old"], [1, ${JSON.stringify(ODD_TEXT)}], [2, null]], {})
    .sinkTo(MySqlSink.of("db", { table: ${table}, columns: ["编号", "a\`b.c"], upsert: true, batchSize: 2 }));`);
    expect(
      await valuesOf(`read(MySqlSource.of("db", { table: ${table}, splitBy: "编号", splits: 2 })).print();`),
    ).toEqual([
      { 编号: 1, "a`b.c": ODD_TEXT },
      { 编号: 2, "a`b.c": null },
    ]);
  },
);

testOnBoth("a zero date is null, and a date with no month names its row and column", async ({ run, valuesOf, sql }) => {
  await sql(`SET sql_mode = ''; CREATE TABLE zeros (id INT, day DATE, wall DATETIME(3), at TIMESTAMP NULL, fine TIMESTAMP(6) NULL);
    INSERT INTO zeros VALUES (1, 0, 0, 0, 0), (2, '1985-00-00', NULL, NULL, NULL)`);
  expect(await valuesOf(reading({ table: "zeros", where: "id = 1" }))).toEqual([
    { id: 1, day: null, wall: null, at: null, fine: null },
  ]);
  const { status, stderr } = await run(reading({ table: "zeros" }));
  expect(status).toBe(1);
  expect(stderr).toContain(
    "job.ts:2: Reading MySQL (db) failed. Row 2, column day: 1985-00-00 has no month or no day.",
  );
});

testOnBoth("a number keeps its digits in any column, and FLOATs stay apart", async ({ valuesOf, sql }) => {
  await sql(`CREATE TABLE cards (text VARCHAR(30), raw VARBINARY(30), doc JSON, amount DECIMAL(30,7), whole BIGINT, status ENUM('404', '2', '1'));
    CREATE TABLE floats (id INT, f FLOAT, fixed FLOAT(7,2));
    INSERT INTO floats VALUES (1, 1234567, 0.1), (2, 1234571, 99999.99), (3, 0.1, NULL), (4, 123456792, NULL), (5, 1.2345678, NULL), (6, 1e20, NULL)`);
  const floats = await valuesOf(`${reading({ query: "SELECT f, fixed FROM floats ORDER BY id DESC" })}
    env.fromData([[6222021234567891, 404], [0.0000123, 1]], {}).map(([n, status]) => ({ text: n, raw: n, doc: n, amount: n, whole: Math.trunc(n), status }))
      .sinkTo(MySqlSink.of("db", { table: "cards" }));`);
  expect(floats.map(({ f }) => f)).toEqual([1e20, 1.2345678, 123456792, 0.1, 1234571, 1234567]);
  expect(floats.slice(-2).map(({ fixed }) => fixed)).toEqual([99999.99, 0.1]);
  expect(
    await sql(
      "SELECT CONCAT_WS(' ', text, CAST(raw AS CHAR), doc = 6222021234567891, amount, whole, status) AS cells FROM cards",
    ),
  ).toEqual([
    { cells: "6222021234567891 6222021234567891 1 6222021234567891.0000000 6222021234567891 404" },
    { cells: "0.0000123 0.0000123 0 0.0000123 0 1" },
  ]);
});

testOnBoth("a query keeps its order under any condition and columns", async ({ valuesOf, sql }) => {
  await sql("CREATE TABLE ranked (k INT, n INT); INSERT INTO ranked VALUES ?", [
    Array.from({ length: 200 }, (_, i) => [i % 5, (i * 37) % 200]),
  ]);
  await sql("CREATE VIEW least AS SELECT n, CAST(k AS FLOAT) AS f FROM ranked WHERE n < 5 ORDER BY n DESC");
  const query = "SELECT * FROM ranked ORDER BY n DESC";
  const sources = [
    { query: "SELECT * FROM least" },
    { query, columns: ["n"], where: "n < 5" },
    { query, where: "n IN (SELECT k FROM ranked)" },
    { query: `(${query} /* LIMIT */ LOCK IN SHARE MODE);`, where: "n < 5" },
    { query: `${query} LIMIT 195, 5`, columns: ["n"] },
  ];
  const values = await valuesOf(
    sources
      .map((source, place) => reading(source).replace(".print", `.map((row) => [${place}, row.getField("n")]).print`))
      .join("\n"),
  );
  for (const place of sources.keys())
    expect(values.filter(([source]) => source === place).map(([, n]) => n)).toEqual([4, 3, 2, 1, 0]);
});

testOnBoth(
  "a table may be in another database, and one with a dot in its name is still found",
  async ({ valuesOf, sql }) => {
    await sql(`CREATE TABLE archive.orders (n INT); CREATE TABLE archive.\`order\` (n INT); CREATE TABLE \`v1.2\` (n INT);
    INSERT INTO archive.orders VALUES (1); INSERT INTO \`v1.2\` VALUES (2)`);
    const copying = (from, to) =>
      `read(MySqlSource.of("db", { table: "${from}" })).sinkTo(MySqlSink.of("db", { table: "${to}" }));`;
    await valuesOf(copying("archive.orders", "v1.2") + copying("v1.2", "`archive`.`order`"));
    expect(await sql("SELECT n FROM `v1.2` ORDER BY n")).toEqual([{ n: 1 }, { n: 2 }]);
    expect(await sql("SELECT n FROM archive.`order`")).toEqual([{ n: 2 }]);
  },
);

testOnBoth("a refused batch ends the run with what was and was not written", async ({ run, sql }) => {
  await sql("CREATE TABLE unique_ids (id INT PRIMARY KEY)");
  const job = `env.fromData([1, 2, 3, 1, 5], { arrival: () => 0 }).sinkTo(MySqlSink.of("db", { table: "unique_ids", columns: ["id"], batchSize: 2 }));`;
  const { status, stderr } = await run(job);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /job.ts:3: unique_ids: 2 written, 3 not written\. .*: 3–5\. Writing to MySQL \(db\) failed\. Duplicate entry '1'/,
  );
  expect(await sql("SELECT id FROM unique_ids")).toEqual([{ id: 1 }, { id: 2 }]);
  // This table keeps the rows before the bad one.
  await sql("DELETE FROM unique_ids; ALTER TABLE unique_ids ENGINE = MyISAM");
  expect((await run(job)).stderr).toContain("2 written, 2 sent with no answer, 1 not written.");
});

test("a rehearsed failure writes each row once, unless repeats are asked for", async ({ run }) => {
  await sql("CREATE TABLE replayed (n INT)");
  const job = `env.enableCheckpointing(2000);
    env.fromSequence(1, 6).map((n) => ({ n })).sinkTo(MySqlSink.of("shop", { table: "replayed" }));`;
  const written = async (...args) => {
    await sql("DELETE FROM replayed");
    expect((await run(job, ["--fail-at", "3.5s", ...args])).status).toBe(0);
    return (await sql("SELECT n FROM replayed ORDER BY n")).map(({ n }) => n).join("");
  };
  expect([await written(), await written("--write-repeats")]).toEqual(["123456", "1234456"]);
});
