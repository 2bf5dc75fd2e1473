import { BasicTypeInfo, DataTypes, RowTypeInfo, TupleTypeInfo, TypeHint, TypeInformation, Types } from "tidemark";
import { describe, expect, test } from "vitest";
import { printed, run } from "../testing/run.ts";

const failureOf = async (body, options) => (await run(body, options)).failure;
const SALE = 'DataTypes.ROW(DataTypes.FIELD("shop", DataTypes.STRING()), DataTypes.FIELD("sold", DataTypes.BIGINT()))';
const CLASS = "map((row) => row.constructor.name)";

describe("spellings", () => {
  test("the long and short ones agree", () => {
    expect(
      new TupleTypeInfo(BasicTypeInfo.STRING_TYPE_INFO, Types.INT).equals(Types.TUPLE(Types.STRING, Types.INT)),
    ).toBe(true);
    expect(String(new RowTypeInfo([Types.INT], ["id"]))).toBe("Row(id: Integer)");
    expect(String(DataTypes.of(Types.POJO({ id: Types.STRING, at: Types.INSTANT })))).toBe(
      "ROW<`id` STRING, `at` TIMESTAMP_LTZ(9)>",
    );
  });

  test.each(["Tuple2<String, List<int[]>>", "Map<Long, Either<String[], BigDecimal>>"])("a hint reads %s", (java) => {
    expect(String(TypeInformation.of(new TypeHint(java)))).toBe(java);
  });

  test.each([undefined, "Tuple2<String>", "List<String", "Row", "String x"])("a hint refuses %s", (java) => {
    expect(() => new TypeHint(java)).toThrow(/erases type arguments|Cannot read the type/);
  });
});

describe("a record that does not fit", () => {
  test.each([
    ['["a", 1.5]', "Types.TUPLE(Types.STRING, Types.INT)", "The field f1 must be Integer, but is 1.5"],
    ['["a", null]', "Types.TUPLE(Types.STRING, Types.INT)", "The field f1 must be Integer, but is null"],
    [
      '{ a: { b: [1, "x"] } }',
      "Types.POJO({ a: Types.POJO({ b: Types.LIST(Types.LONG) }) })",
      'The field a.b[1] must be Long, but is "x"',
    ],
    ["{}", "Types.POJO({ id: Types.STRING })", "The field id must be String, but is missing"],
    ['{ id: "a", v: 1 }', "Types.POJO({ id: Types.STRING })", 'That has no field "v"'],
    ["Row.of(1, 1000)", "Types.ROW(Types.INT, Types.STRING, Types.LONG)", "That takes 3 fields, not 2"],
    ["2 ** 60", "Types.LONG", "as a bigint beyond 2^53"],
    ['Row.of("100.5")', "DataTypes.ROW(DataTypes.DECIMAL(3, 1))", 'The field f0 must be DECIMAL(3, 1), but is "100.5"'],
    ["Row.of(null)", "DataTypes.ROW(DataTypes.INT().notNull())", "The field f0 must be INT NOT NULL, but is null"],
  ])("%s is no %s", async (value, type, problem) => {
    const { message, line } = await failureOf(
      `env.fromElements(0)\n.map(() => (${value})).name("parse").returns(${type}).print();`,
    );
    expect(message).toMatch(/^parse emitted .*, which does not fit /);
    expect(message).toContain(problem);
    expect(line).toBe(2);
  });

  test("a declared type holds through operators that keep it, and in side outputs", async () => {
    expect(
      await failureOf(
        "env.fromElements(100, 100).returns(Types.BYTE).filter(() => true).keyBy(() => 0).sum(0).print();",
      ),
    ).toMatchObject({
      message: expect.stringMatching(/^sum emitted 200/),
    });
    const side =
      'const tag = new OutputTag("t", Types.STRING); env.fromElements(1).process((n, ctx) => ctx.output(tag, n)).getSideOutput(tag).print();';
    expect((await failureOf(side)).message).toContain("must be String, but is 1");
  });
});

test("longs beyond 2^53 cross and add up exactly", async () => {
  const body = `env.fromElements(["a", 9007199254740991], ["a", 2], ["a", 9007199254740993n]).returns(Types.TUPLE(Types.STRING, Types.LONG))
    .keyBy((r) => r[0]).sum(1).print();`;
  expect(await printed(body)).toEqual(["(a,9007199254740991)", "(a,9007199254740993)", "(a,18014398509481986)"]);
});

test("a declared class keeps its methods across tasks", async () => {
  const body = `class Tide { constructor(public m) {} feet() { return this.m * 3; } }
    env.fromElements(new Tide(2)).returns(Types.POJO(Tide, { m: Types.INT })).rebalance().map((t) => t instanceof Tide && t.feet()).print();`;
  expect(await printed(body)).toEqual(["6"]);
});

test("a Row takes its names from its type", async () => {
  const body = `env.fromElements(Row.of("a", 1), Row.of("a", 2)).returns(Types.ROW_NAMED(["shop", "sold"], Types.STRING, Types.INT))
    .keyBy("shop").sum("sold").print();`;
  expect(await printed(body)).toEqual(["+I[a, 1]", "+I[a, 3]"]);
  expect(await printed(body, { format: "jsonl" })).toEqual(['{"shop":"a","sold":1}', '{"shop":"a","sold":3}']);
});

test("union refuses streams whose declared types differ", async () => {
  const union = (second) =>
    `env.fromElements(1).returns(Types.INT).filter(() => true)\n.union(env.fromElements(2)${second}).print();`;
  expect(await failureOf(union(".returns(Types.LONG)"))).toMatchObject({
    line: 2,
    message: expect.stringContaining("one is Integer and another is Long"),
  });
  expect(await printed(union(".returns(Types.INT)"))).toEqual(["1", "2"]);
  expect(await printed(union(""))).toEqual(["1", "2"]);
});

test("returns cannot change a stream that is in use", async () => {
  expect((await failureOf("const s = env.fromElements(1); s.print(); s.returns(Types.INT);")).message).toContain(
    "already in use",
  );
});

test.each([
  ['fromElements({ v: 1 }, { v: "x" })', "its field v is sometimes Long and sometimes String"],
  ["fromElements({ v: 1 }, { v: 1, w: 2 })", 'the record only sometimes has the field "w"'],
  ["fromElements(1).returns(Types.GENERIC())", "fromElements declares one"],
  ["fromElements({ v: 1, w: null }, { w: 2, v: 1.5 })", undefined],
])("with generic types disabled, %s", async (source, why) => {
  const failure = await failureOf(`env.getConfig().disableGenericTypes(); env.${source}.print();`);
  expect(failure?.message).toEqual(why && expect.stringContaining(why));
});

describe("streams of a logical row type", () => {
  const files = { "sales.csv": "day;sold;shop\n1;1.234.567.890.123.456.789;007\n2;;007\n" };
  const sales = `env.fromElements({ shop: "a", sold: 1 }, ["a", 2]).returns(${SALE})`;

  test("use each class of row for its purpose", async () => {
    expect(await printed(`env.readCsv("sales.csv").returns(${SALE}).${CLASS}.print();`, { files })).toEqual([
      "ColumnarRow",
      "ColumnarRow",
    ]);
    expect(await printed(`${sales}.${CLASS}.print();`)).toEqual(["GenericRow", "GenericRow"]);
    expect(await printed(`${sales}.keyBy("shop").sum("sold").${CLASS}.print();`)).toEqual([
      "BinaryRow",
      "UpdatableRow",
    ]);
  });

  test("are read from a file by their types, by name", async () => {
    expect(await printed(`env.readCsv("sales.csv").returns(${SALE}).rebalance().print();`, { files })).toEqual([
      "+I(007,1234567890123456789)",
      "+I(007,null)",
    ]);
  });

  test.each([
    ["shop,sold\na,1\nb,many", 's.csv, line 3: The field sold must be BIGINT, but is "many"'],
    ["shop,n\na,1", 'there is no column "sold"'],
    ["a,1,2", "the file has 3 columns"],
  ])("refuse the file %j", async (file, message) => {
    expect(
      (await failureOf(`env.readCsv("s.csv").returns(${SALE}).print();`, { files: { "s.csv": file } })).message,
    ).toContain(message);
  });

  test("join without copying, and travel on as binary rows", async () => {
    const body = `const sales = ${sales};
      sales.join(sales).where((r) => r.getString(0)).equalTo((r) => r.getField("shop")).window(GlobalWindows.createWithEndOfStreamTrigger())
        .apply((a, b) => new JoinedRow(a, b)).rebalance().map((r) => [r.constructor.name, r.getField("sold"), r.getField("sold0")]).print();`;
    expect(await printed(body)).toEqual(["(BinaryRow,1,1)", "(BinaryRow,1,2)", "(BinaryRow,2,1)", "(BinaryRow,2,2)"]);
  });

  test("may span segments, but not with their fixed part alone", async () => {
    const wide = (
      arity,
    ) => `env.fromElements(Array(${arity}).fill("x".repeat(99))).returns(DataTypes.ROW(...Array(${arity}).fill(DataTypes.STRING())))
      .rebalance().map((r) => r.getString(6).length).print();`;
    expect(await printed(wide(7), { segmentBytes: 64 })).toEqual(["99"]);
    expect((await failureOf(wide(8), { segmentBytes: 64 })).message).toMatch(
      /8 fields take 72 bytes and a segment has 64. Enlarge the segments/,
    );
  });
});
