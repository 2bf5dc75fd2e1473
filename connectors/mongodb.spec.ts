import { Decimal128, Long, ObjectId } from "mongodb";
import { expect, insertDocuments, sql, test } from "./systems.ts";

test("three readers take 112 documents to MySQL, each once, whatever their ids and fields", async ({ run }) => {
  const idOf = (n) => [n, `id ${n}`, new ObjectId(), { part: n }][n % 4];
  const fieldsOf = (n) => (n % 2 ? { n, 名字: `"第${n}" it's` } : { city: "Kiel", n });
  await insertDocuments(
    "people",
    Array.from({ length: 112 }, (_, n) => ({ _id: idOf(n), ...fieldsOf(n) })),
  );
  await sql("CREATE TABLE people (n INT PRIMARY KEY, city TEXT, 名字 TEXT)");
  const { stderr, results } = await run(`env.setParallelism(3);
    const people = read(MongoSource.of("logs", { collection: "people", columns: ["n", "名字", "city"], splits: 3, fetchSize: 10 }));
    people.print(); people.sinkTo(MySqlSink.of("shop", { table: "people" }));`);
  expect(stderr).toBe("job.ts:5: people: 112 written.\n");
  expect([0, 1, 2].map((reader) => results.filter(({ subtask }) => subtask === reader).length)).toEqual([38, 37, 37]);
  expect(await sql("SELECT * FROM people ORDER BY n")).toEqual(
    Array.from({ length: 112 }, (_, n) => ({ city: null, 名字: null, ...fieldsOf(n) })),
  );
});

test("all fields line up by name, with nested rows, and more readers than documents lose none", async ({
  valuesOf,
}) => {
  const _id = new ObjectId();
  await insertDocuments("mixed", [
    {
      _id,
      user: { name: "ann" },
      big: Long.fromString("9007199254740993"),
      price: Decimal128.fromString("1.10"),
      at: new Date(5),
    },
    { tags: ["a", null], user: { age: 3.5, name: null }, price: 2 },
    { skip: true },
  ]);
  const values =
    await valuesOf(`read(MongoSource.of("logs", { collection: "mixed", filter: { skip: { $ne: true } }, splits: 5 }))
    .rebalance().map((row) => [row, row.getField("user").getField("age")]).print();`);
  expect(values).toEqual([
    [
      {
        _id: String(_id),
        user: { name: "ann", age: null },
        big: "9007199254740993",
        price: "1.10",
        at: "1970-01-01T00:00:00.005Z",
        tags: null,
      },
      null,
    ],
    [
      { _id: expect.any(String), user: { name: null, age: 3.5 }, big: null, price: "2", at: null, tags: ["a", null] },
      3.5,
    ],
  ]);
});

test("declared columns convert text, and take paths, formats, constants and defaults", async ({ run, valuesOf }) => {
  await insertDocuments("texts", [
    { _id: 1, at: new Date(10), n: " 12 ", ok: "TRUE", when: "14/03/2025 17:30", a: { b: { c: "0.5" } }, note: null },
    { _id: 2, at: new Date(20), note: 7 },
    { _id: 3, at: new Date(30), n: "12 kg", note: "seven" },
  ]);
  const reading = (filter, columns) =>
    `read(MongoSource.of("logs", { collection: "texts", filter: ${filter}, columns: ${columns} })).print();`;
  const columns = `[{ name: "n", type: Types.INT, default: -1 }, { name: "ok", type: Types.BOOLEAN }, { name: "note", type: Types.STRING },
    { name: "when", type: Types.LONG, format: "dd/MM/yyyy HH:mm", zone: "Asia/Shanghai" }, { name: "a.b.c", type: Types.DOUBLE },
    { name: "a.b", type: Types.ROW_NAMED(["c"], Types.BIG_DEC) }, { name: "origin", value: "texts" }]`;
  expect(await valuesOf(reading("{ at: { $lt: new Date(25) } }", columns))).toEqual([
    {
      n: 12,
      ok: true,
      note: null,
      when: Date.UTC(2025, 2, 14, 9, 30),
      "a.b.c": 0.5,
      "a.b": { c: "0.5" },
      origin: "texts",
    },
    { n: -1, ok: null, note: "7", when: null, "a.b.c": null, "a.b": null, origin: "texts" },
  ]);
  expect((await run(reading("{}", columns))).stderr).toContain(
    'Row 3 (_id 3), column n: "12 kg" cannot be converted to Integer.',
  );
  expect((await run(reading("{}", '"*"'))).stderr).toContain('Row 3 (_id 3), column note: "seven" is no Long');
  expect((await run(`read(MongoSource.of("logs", { collection: "textz" })).print();`)).stderr).toContain(
    "has no collection textz",
  );
});
