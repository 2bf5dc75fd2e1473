import fc from "fast-check";
import { Either, GenericRow, Row, RowKind, StreamExecutionEnvironment } from "tidemark";
import { expect, test } from "vitest";
import { ClassRegistry } from "./class-registry.ts";
import { inferType } from "./infer.ts";
import { NOTHING, typeName } from "../model/physical.ts";
import { showValue } from "../text/show.ts";
import { widen } from "./widen.ts";

class Tide {
  constructor(public height) {}
}

const nameOf = (values) =>
  typeName(values.map((value) => inferType(value, new ClassRegistry())).reduce(widen, NOTHING));
const across = (values) =>
  StreamExecutionEnvironment.getExecutionEnvironment().fromData(values, {}).rebalance().executeAndCollect();

test.each([
  [[1, 2], "Long"],
  [[1, 2.5], "Double"],
  [["a", null], "String"],
  [[1, null], "GenericType"],
  [[["a", 1]], "Tuple2<String, Long>"],
  [
    [
      ["a", 1],
      ["b", "c"],
    ],
    "Tuple2<String, GenericType>",
  ],
  [[[1], [], [1, 2.5]], "List<Double>"],
  [[[1], [null, 2]], "Long[]"],
  [
    [
      { v: null, id: "a" },
      { id: "b", v: 1 },
    ],
    "POJO(id: String, v: Long)",
  ],
  [[{ a: 1 }, { a: 1, b: 2 }], "GenericType"],
  [[new Tide(1.5)], "Tide(height: Double)"],
  [[Row.of(1, null), Row.of(null, true)], "Row(f0: Long, f1: Boolean)"],
  [[new Map([["k", 1n]])], "Map<String, BigInteger>"],
  [[Either.Left(1), Either.Right(new Date(0))], "Either<Long, Date>"],
  [[Int32Array.of(1)], "int[]"],
])("%j is inferred as %s", (values, name) => {
  expect(nameOf(values)).toBe(name);
});

function expectUnchanged(values) {
  const arrived = across(values);
  expect(arrived).toStrictEqual(values);
  // Equality overlooks the order of fields.
  expect(showValue(arrived)).toBe(showValue(values));
}

test("awkward values arrive as they were sent, alone and after each other", () => {
  const named = Row.withNames(RowKind.DELETE);
  named.setField("n", 1);
  const awkward = [
    ...[1, -0, NaN, 2 ** 53, 1.5, 5n, 2n ** 70n, undefined, null, "\ud83d", "", true, new Date(5), new Date(NaN)],
    ...[{ a: 1, b: 2 }, { b: 1, a: 2 }, { a: 1 }, { a: undefined, b: 2 }, { a: -0, b: null }, {}, Object.create(null)],
    ...[JSON.parse('{"__proto__": {"x": 1}}'), { '"); throw 1; ("': 1, "`${x}`": 2 }, new Tide(1), { height: 1 }],
    ...[
      [],
      [1, "a"],
      [null],
      [
        { a: 1, b: 2 },
        { b: 1, a: 2 },
      ],
      new Array(30).fill(1),
      Uint8Array.of(200),
      Int8Array.of(-1),
    ],
    ...[
      new Map([[null, 1]]),
      new Map([[[1], new Set([2, null])]]),
      Row.of(1, null),
      named,
      GenericRow.of(1),
      Either.Left(null),
    ],
  ];
  for (const first of awkward) expectUnchanged(awkward.flatMap((second) => [first, second]));
  for (const first of awkward) for (const second of awkward) expectUnchanged([{ v: first }, { v: second }]);
});

test("inference changes no value in any stream", () => {
  const leaves = [fc.integer(), fc.double(), fc.constantFrom("a", null, undefined, 1n)];
  const value = fc.anything({
    key: fc.constantFrom("a", "b", "__proto__"),
    values: leaves,
    maxDepth: 3,
    maxKeys: 2,
    withMap: true,
    withSet: true,
    withDate: true,
    withTypedArray: true,
  });
  fc.assert(fc.property(fc.array(value, { minLength: 1, maxLength: 6 }), expectUnchanged), { seed: 15, numRuns: 1000 });
});

test("what cannot cross gets a clear error", () => {
  const cycle = { name: "ouroboros" };
  cycle.self = cycle;
  expect(() => across([cycle])).toThrow(/refers to itself/);
  expect(() => across([{ f() {} }])).toThrow(/a function cannot be sent to another task/);
  expect(() => across([Promise.resolve()])).toThrow(/instance of Promise, which cannot be sent/);
});
