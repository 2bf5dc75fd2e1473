// What needs no Java. `npm run test:flink` compiles and runs the translations.
import { describe, expect, test } from "vitest";
import { exportMessages } from "../../messages/en/export.ts";
import { translateJob } from "./job.ts";

const HEAD = `import * as flink from "tidemark"; const { StreamExecutionEnvironment, Types } = flink;
const env = StreamExecutionEnvironment.getExecutionEnvironment(); const rows = env.fromData([{ id: "a", v: 1 }]);
`;

function translate(code, files = []) {
  const request = {
    code: `${HEAD}${code}\nenv.execute();`,
    title: "Test",
    packageName: "jobs",
    className: "Job",
    files,
  };
  const job = translateJob(request);
  return { ...job, main: job.classes.Job.replace(/\s+/g, " ") };
}

describe("returns(…) is written where erasure needs it", () => {
  test.each([
    ["rows.map((r) => r.id)", undefined],
    ["rows.map((r) => ({ id: r.id }))", undefined],
    ["rows.map((r) => [r.id, r.v / 2])", "Types.TUPLE(Types.STRING, Types.DOUBLE)"],
    ["rows.flatMap((r, out) => out.collect(r.id))", "Types.STRING"],
    ["rows.map({ map: (r) => [r.id, r.v] })", undefined],
    ["rows.process((r, ctx, out) => out.collect([r.id, r.v]))", undefined],
    ["rows.process((r, ctx, out) => out.collect(flink.Row.of(r.id)))", "Types.ROW(Types.STRING)"],
    [
      "rows.map((r) => [r.id, 1]).name('pairs').returns(Types.TUPLE(Types.STRING, Types.INT))",
      "Types.TUPLE(Types.STRING, Types.INT)",
    ],
  ])("%s", (stream, hint) => {
    const hints = translate(`${stream}.print();`).main.match(/(?<=\.returns\().*?(?=\) ?\.print)/g);
    expect(hints).toEqual(hint ? [hint] : null);
  });
});

test("a record is a POJO with its declared name and comments", () => {
  const { classes } = translate(`// A sale.
    type Sale = { "shop name": string; cents?: number /* Before tax. */ };
    rows.map((r): Sale => ({ "shop name": r.id })).print();`);
  expect(classes.Sale).toContain("// A sale.\npublic class Sale implements Serializable {");
  expect(classes.Sale).toContain(
    '@JsonProperty("shop name")\n    public String shopName;\n    // Before tax.\n    public Long cents;',
  );
});

test("a file's fields get the narrowest types that hold its rows", () => {
  const records = [
    { n: 1, x: 1, gap: 1 },
    { n: 2, x: 0.5, gap: null },
  ];
  const file = { name: "trips.csv", path: "trips.csv", line: 3, format: "csv", records };
  expect(translate('env.readCsv("trips.csv").print();', [file]).classes.Trip).toContain(
    "Trip(long n, double x, Long gap)",
  );
});

test("a project has only the helpers that its job needs", () => {
  expect(Object.keys(translate("rows.print();").classes).sort()).toEqual(["IdV", "Job"]);
  expect(Object.keys(translate("rows.map((r) => r.id.trim()).print();").classes).sort()).toEqual([
    "IdV",
    "Job",
    "Js",
    "Strings",
  ]);
});

test("text and comments cannot become code", () => {
  const { classes } = translate(String.raw`// \u000a System.exit(1);
    rows.print("\"); System.exit(1); //\u2028\\u0022");`);
  expect(classes.Job).toContain(String.raw`// \ u000a System.exit(1);`);
  expect(classes.Job).toContain(String.raw`rows.print("\"); System.exit(1); //\u2028\\u0022");`);
});

describe("what has no translation is listed by line, and throws", () => {
  test.each([
    ["rows.map((r) =>\n JSON.parse(r.id)).print();", 4, "Declare an interface"],
    ["let seen = 0;\nrows.map(() => seen++).print();", 4, "changes a top-level variable"],
    ["rows.keyBy('id').reduce((a, b) => (a === b ? a : b)).print();", 3, "by identity"],
    ["rows.map((r) => new Set([r]).has(r)).print();", 3, "by identity"],
    ["rows.map((r) => [1].find((n) => n > r.v) === null).print();", 3, "tells null from undefined"],
    ["rows.map((r) => r.id == r.v).print();", 3, "mixes types"],
    ["rows.map((r) => `${r}`).print();", 3, "`r` has no translation"],
    ["rows.map((r) => r.w).print();", 3, "No record has the field"],
    ["rows.map((r) => {\n var v = r.v; return v; }).print();", 4, "has no translation"],
    ["rows.map((r) => { const q = [1]; for (const n of q)\n q.push(n); return q; }).print();", 4, "`q.push(n)`"],
    ["rows.map((r) => JSON.stringify(r.v ? r : { v: 0, id: '' })).print();", 3, "`JSON.stringify("],
    ["rows.map((r) => JSON.stringify([1].find((n) => n > r.v))).print();", 3, "tells null from undefined"],
    ["rows.map((r) => ({ v: r.v ? 1 : 'none' })).keyBy(() => 0).sum('v').print();", 3, "mixes types"],
    [
      "rows.map(() => ({ kids: [] })).keyBy(() => 0).reduce((a, b) => ({ kids: [a, b] })).print();",
      3,
      "`{ kids: [] }`",
    ],
    [
      "rows.map((r) => { let i = 0; const next = () => i++;\n return r.v ? { a: 0, b: 0 } : { b: next(), a: next() }; }).print();",
      4,
      "`{ b: next(), a: next() }`",
    ],
    [
      "const n = env.getParallelism();\nclass F { map() { return n; } }\nrows.map(new F()).print();",
      4,
      "cannot reach `n`",
    ],
    [`env.fromData([${"1,".repeat(1001)}]).print();`, 3, "Move them to a file"],
  ])("%#", (code, line, message) => {
    const { refusals, main } = translate(code);
    expect(refusals[0]).toMatchObject({ line, message: expect.stringContaining(message) });
    expect(main).toContain(`untranslatedLine${line}();`);
    expect(main).toContain(
      `private static RuntimeException untranslatedLine${line}() { throw new UnsupportedOperationException(`,
    );
  });

  test("the rest of the chain is still translated", () => {
    const { refusals, main } = translate("rows.map((r) => r.id.normalize()).filter((id) => id === 'a').print();");
    expect(refusals).toHaveLength(1);
    expect(main).toContain('id -> id.equals("a")');
  });
});

test.each([
  ["env.setParallelism(2); rows.keyBy((r) => r.v / 2).print();", [exportMessages.fractionalKey()]],
  ["env.setParallelism(2); rows.keyBy((r) => r.v).print();", []],
  ["rows.keyBy((r) => r.v / 2).print();", []],
  [
    "env.setStreamTimeCharacteristic(flink.TimeCharacteristic.IngestionTime); env.addSource<number>((ctx) => ctx.markAsTemporarilyIdle()).print();",
    [exportMessages.sourceFunction(), exportMessages.idleness()],
  ],
])("the notes on %s", (code, notes) => {
  expect(translate(code).notes.map(({ coded }) => coded)).toEqual(notes);
});
