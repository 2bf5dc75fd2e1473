import { expect, test } from "vitest";
import { formatterOf } from "../../testing/run.ts";
import { sketched } from "../../testing/scripts.ts";
import { findingsOf } from "./findings.ts";
import { groupsOf } from "./groups.ts";

async function listed(source, options) {
  const formatter = await formatterOf(source, options);
  return groupsOf(formatter.trace, findingsOf(formatter)).map(
    ({ operator, findings }) => `${operator?.name}: ${findings.map(({ kind }) => kind).join(" ")}`,
  );
}

const DAILY = '.windowAll(TumblingEventTimeWindows.of(864e5)).max("n")';
const REMEMBERING = `.keyBy((r) => r.ts).map(new (class extends RichMapFunction {
  map(r) { this.getRuntimeContext().getState(new ValueStateDescriptor("seen")).update(1); return r; } })())`;
const series = (length, row) => Array.from({ length }, (_, index) => row(index)).join(" ");
const ENDS = { source: "bounded: true" };

test("a cause of waiting is said once, where it first shows", async () => {
  const source = sketched("p0:a@1 p0:a@14", { partitions: 2 }).replace(
    /\nenv\.([^]*)\.keyBy/,
    `\nconst s = env.$1; s${DAILY}.print(); s.keyBy`,
  );
  expect(await listed(source)).toEqual(["windowAll · max: emptyPartition"]);
});

test("lost rows come before a leak upstream, and wrong timestamps before both", async () => {
  const rows = "a@1 a@2 a@3 a@12 a@4";
  const leaking = (source) => source.replace(".keyBy((r) => r.key)", `${REMEMBERING}.keyBy((r) => r.key)`);
  expect(await listed(leaking(sketched(rows)))).toEqual(["window · sum: tooLate lastWindowWaits", "map: stateGrows"]);
  const [first] = await listed(leaking(sketched(rows, { time: "r.ts + 1.7e9" })));
  expect(first).toBe("watermarks: secondsForMillis");
});

test("what a failure did to the whole job has a heading of its own", async () => {
  expect((await listed(sketched("a@1 a@2 a@3"), { failAt: [1500] }))[0]).toBe("undefined: noCheckpoint");
});

test.each([
  [
    "earlyStart",
    sketched("a@1547718199", { windows: "window(TumblingEventTimeWindows.of(7 * 864e5))" }),
    sketched("a@1547718199"),
  ],
  [
    "firedByTheEnd",
    sketched("a@1 a@11 a@21", ENDS),
    sketched(
      series(9, (row) => `a@${row * 10}`),
      ENDS,
    ),
  ],
  ["outOfOrderButCounted", sketched("a@8 a@2"), sketched(series(40, (row) => `a@${row % 2 ? 2 : 8}`))],
  [
    "emptyWindow",
    sketched(series(40, (row) => `a@${row * 10 + (row > 9) * 10}`)),
    sketched(series(40, (row) => `a@${row * 30}`)),
  ],
])("the note %s is listed only where it bears on the run", async (kind, bearing, other) => {
  expect((await listed(bearing)).join()).toContain(kind);
  expect((await listed(other)).join()).not.toContain(kind);
  expect(findingsOf(await formatterOf(other)).find((finding) => finding.kind === kind).subject).toBeDefined();
});
