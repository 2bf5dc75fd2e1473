import fc from "fast-check";
import { expect, test } from "vitest";
import { RowMaker, rowsOf } from "../documents.ts";
import { parseQuery } from "../requests.ts";
import { documentOf } from "./documents.ts";

function documentsOf(values, options = {}, key = null) {
  const query = parseQuery(JSON.stringify({ system: "kafka", connection: "c", topic: "t", ...options }));
  return values.map((value, offset) =>
    documentOf(query, 0, { key, value: Buffer.from(value), offset, timestamp: "1" }),
  );
}
const withIds = (...ids) => documentsOf(ids.map((id) => `{"id":${id}}`));
const columnOf = ({ type, records }) => [type.fields[0].kind, ...records.map(({ cells }) => cells[0])];

const WIDE = "1234567890123456789";
const HUGE = "18446744073709551615";

test("whole numbers keep every digit, in any order, nested and in lists", () => {
  const id = fc.oneof(
    fc.bigInt(-9n, 9n),
    fc.bigInt(2n ** 53n - 2n, 2n ** 53n + 2n),
    fc.bigInt(-(2n ** 64n), 2n ** 64n),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(id, id, fc.array(id))), (rows) => {
      const json = rows.map(([id, inner, list]) => `{"id":${id},"a":{"__proto__":${inner}},"list":[${list}]}`);
      const { records } = rowsOf(documentsOf(json), "*");
      expect(records.map(({ cells }) => cells.flat().map(BigInt))).toEqual(rows.map((row) => row.flat()));
    }),
    { seed: 20 },
  );
});

test.each([
  [[7, WIDE], "Long", [7, WIDE]],
  [[WIDE, WIDE], "String", [WIDE, WIDE]],
  [['"a"', WIDE], "String", ["a", WIDE]],
  [[7, HUGE], "BigDecimal", ["7", HUGE]],
  [[7, WIDE, 0.5], "BigDecimal", ["7", WIDE, "0.5"]],
])("a column of %o is a %s in either order", (ids, kind, cells) => {
  expect(columnOf(rowsOf(withIds(...ids), "*"))).toEqual([kind, ...cells]);
  expect(columnOf(rowsOf(withIds(...ids.toReversed()), "*"))).toEqual([kind, ...cells.toReversed()]);
});

test("a followed column keeps its type, so that one id is never two keys", () => {
  const [small, wide] = [new RowMaker("*"), new RowMaker("*")];
  expect(columnOf(small.make(withIds(7)))).toEqual(["Long", 7]);
  expect(columnOf(small.make(withIds(WIDE)))).toEqual(["Long", WIDE]);
  expect(() => small.make(withIds(HUGE))).toThrow(`${HUGE} is no Long, as the rows before have there. Declare`);
  expect(columnOf(wide.make(withIds(WIDE)))).toEqual(["String", WIDE]);
  expect(columnOf(wide.make(withIds(7, WIDE)))).toEqual(["String", "7", WIDE]);
});

test("a byte order mark is a part of a key or of text, and is passed over before JSON", () => {
  const [text] = documentsOf(["\ufeffv"], { format: "text" }, Buffer.from("\ufeffk"));
  expect(text.document).toEqual({ key: "\ufeffk", value: "\ufeffv" });
  expect(documentsOf(['\ufeff{"n":1}'])[0].document).toEqual({ n: 1 });
});

test.each([
  ["1.123456789012345678", "BigDecimal", "1.123456789012345678"],
  ["-12345678901234567.89", "BigDecimal", "-12345678901234567.89"],
  ["1.123456789012345678e-2", "BigDecimal", "0.01123456789012345678"],
  ["1e400", "BigDecimal", "1E+400"],
  ["1.50", "BigDecimal", "1.5"],
  [`${WIDE}.0`, "Long", WIDE],
  ["1.234567890123456789E18", "Long", WIDE],
  [`${WIDE}.0`, "String", `${WIDE}.0`],
  [
    '{"a":[1.123456789012345678,1.50,"1.123456789012345678"]}',
    "String",
    '{"a":[1.123456789012345678,1.5,"1.123456789012345678"]}',
  ],
  ["1.123456789012345678", "Double", 1.1234567890123457],
])("%s, declared as a %s, is %o", (json, kind, cell) => {
  expect(columnOf(rowsOf(withIds(json), [{ name: "id", type: { kind } }]))).toEqual([kind, cell]);
});

test.each(["1.0000000000000000001", "9223372036854775808.0", "1e999999999"])("%s is no long", (json) => {
  expect(() => rowsOf(withIds(json), [{ name: "id", type: { kind: "Long" } }])).toThrow(json);
});

test("an undeclared fraction is a double, unless it is beside a long integer", () => {
  expect(columnOf(rowsOf(withIds("1.123456789012345678", 2), "*"))).toEqual(["Double", 1.1234567890123457, 2]);
  expect(columnOf(rowsOf(withIds(`${WIDE}.5`, WIDE), "*"))).toEqual(["BigDecimal", `${WIDE}.5`, WIDE]);
});

test("the rows before the first that has a wrong type are given, whichever column it is in", () => {
  const documents = documentsOf(['{"a":1,"b":1}', '{"a":2,"b":2}', '{"a":3,"b":"x"}', '{"a":"y","b":4}']);
  const { rows, failure } = new RowMaker("*").makeUntilFailure(documents);
  expect(columnOf(rows)).toEqual(["Long", 1, 2]);
  expect(failure.message).toMatch(/offset 2.*"x"/);
});
