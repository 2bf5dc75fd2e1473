import { expect, sql, test } from "./systems.ts";

const ODD_TABLE = "订单 `o'dd` ?";
const ODD_TEXT = `it's "潮汐" 😀 \\ ? '); DROP TABLE x; --`;

test("each type of column is read exactly, and written back the same", async ({ valuesOf }) => {
  const columns = `id BIGINT, big BIGINT UNSIGNED, price DECIMAL(30,10), y YEAR, flag TINYINT(1), one BIT(1), bits BIT(64), ratio DOUBLE,
    note LONGTEXT, raw VARBINARY(4), day DATE, span TIME, wall DATETIME(6), at TIMESTAMP(3) NULL, fine TIMESTAMP(6) NULL, doc JSON`;
  await sql(`CREATE TABLE kinds (${columns}); CREATE TABLE kinds_copy LIKE kinds;
    INSERT INTO kinds VALUES (-9223372036854775808, 18446744073709551615, 12345678901234567890.0123456789, 2024, 1, b'1', 18446744073709551615,
      0.1, 'one\\r\\ntwo\\n潮', x'00ff', '2024-02-29', '-30:00:01', '2024-03-10 02:30:00.000001', '2024-01-01 08:00:00.123',
      '2024-01-01 08:00:00.123456', '{"a": 1}');
    INSERT INTO kinds (id, flag, one) VALUES (2, 0, b'0')`);
  const [full, empty] = await valuesOf(`const rows = read(MySqlSource.of("shop", { table: "kinds", splitBy: "id" }));
    rows.rebalance().print(); rows.sinkTo(MySqlSink.of("shop", { table: "kinds_copy" }));`);
  expect(full).toEqual({
    ...{ id: "-9223372036854775808", big: "18446744073709551615", price: "12345678901234567890.0123456789" },
    ...{ y: 2024, flag: 1, one: 1, bits: "18446744073709551615", ratio: 0.1, note: "one\r\ntwo\n潮", raw: [0, -1] },
    ...{ day: "2024-02-29", span: "-30:00:01", wall: "2024-03-10T02:30:00.000001" },
    // The server's zone is +08:00.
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

test("splits take each row of a filter once, null keys too", async ({ run }) => {
  await sql(`CREATE TABLE parts (k BIGINT, n INT); INSERT INTO parts SELECT CAST(seq * seq AS SIGNED) - 50, seq FROM seq_1_to_100;
    INSERT INTO parts VALUES (NULL, 102), (NULL, 103)`);
  const { results } = await run(`env.setParallelism(3);
    read(MySqlSource.of("shop", { table: "parts", columns: ["n"], where: "n % 2 = 0 OR n = 1 -- even", splitBy: "k", splits: 3 })).print();`);
  expect(results.map(({ value }) => value.n).sort((a, b) => a - b)).toEqual([
    1,
    ...Array.from({ length: 51 }, (_, n) => 2 * n + 2),
  ]);
  expect(new Set(results.map(({ subtask }) => subtask)).size).toBe(3);
});

test("a query keeps its order, and cannot change anything", async ({ run, valuesOf }) => {
  await sql("CREATE TABLE kept (n INT); INSERT INTO kept VALUES (1), (3), (2)");
  const reading = (query) => `read(MySqlSource.of("shop", { query: "${query}" })).print();`;
  expect(await valuesOf(reading("SELECT n FROM kept ORDER BY n DESC;"))).toEqual([{ n: 3 }, { n: 2 }, { n: 1 }]);
  for (const query of ["DELETE FROM kept", "DROP TABLE kept", "SELECT 1; DELETE FROM kept"])
    expect((await run(reading(query))).status).toBe(1);
  expect(await sql("SELECT * FROM kept")).toHaveLength(3);
});

test("quotes and Chinese are kept in names and values, and an upsert replaces its row", async ({ valuesOf }) => {
  await sql("CREATE TABLE ?? (`编号` INT PRIMARY KEY, `a``b.c` TEXT)", [ODD_TABLE]);
  const table = JSON.stringify(ODD_TABLE);
  await valuesOf(`env.fromData([[1, "old"], [1, ${JSON.stringify(ODD_TEXT)}], [2, null]], {})
    .sinkTo(MySqlSink.of("shop", { table: ${table}, columns: ["编号", "a\`b.c"], upsert: true, batchSize: 2 }));`);
  expect(
    await valuesOf(`read(MySqlSource.of("shop", { table: ${table}, splitBy: "编号", splits: 2 })).print();`),
  ).toEqual([
    { 编号: 1, "a`b.c": ODD_TEXT },
    { 编号: 2, "a`b.c": null },
  ]);
});

test("a value that cannot be converted names its row, column, value and type", async ({ run }) => {
  await sql(
    "SET sql_mode = ''; CREATE TABLE zeros (day DATE); INSERT INTO zeros VALUES ('2024-01-01'), ('0000-00-00')",
  );
  const { status, stderr } = await run(`read(MySqlSource.of("shop", { table: "zeros" })).print();`);
  expect(status).toBe(1);
  expect(stderr).toContain(
    'job.ts:2: Reading MySQL (shop) failed. Row 2, column day: "0000-00-00" cannot be converted to LocalDate.',
  );
});

test("a refused batch ends the run with what was and was not written", async ({ run }) => {
  await sql("CREATE TABLE unique_ids (id INT PRIMARY KEY)");
  const { status, stderr } = await run(
    `env.fromData([1, 2, 3, 1, 5], { arrival: () => 0 }).sinkTo(MySqlSink.of("shop", { table: "unique_ids", columns: ["id"], batchSize: 2 }));`,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /job.ts:3: unique_ids: 2 written, 3 not written\. .*: 3–5\. Writing to MySQL \(shop\) failed\. Duplicate entry '1'/,
  );
  expect(await sql("SELECT id FROM unique_ids")).toEqual([{ id: 1 }, { id: 2 }]);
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
