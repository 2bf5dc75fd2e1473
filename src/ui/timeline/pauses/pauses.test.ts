import { scaleLinear } from "d3";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Formatter } from "../../../explain/formatter.ts";
import { plainText } from "../../../messages/sentence.ts";
import { alignedScript, alignedSources } from "../../../testing/aligned-jobs.ts";
import { formatterOf } from "../../../testing/run.ts";
import { scriptOf } from "../../../testing/scripts.ts";
import { stubTextMeasuring } from "../../../testing/text-ruler.ts";
import { mostTelling } from "../../../trace/job.ts";
import { isHeldAt, pausedAt } from "../../../trace/pauses.ts";
import { heldBackSentences } from "../../details/held-back.ts";
import { modelOf } from "../model/model.ts";
import { layOutStretches } from "../layout/rows.ts";
import { describePauses } from "./paused-feeders.ts";
import { pauseLegend, pauseShapes } from "./scene.ts";

stubTextMeasuring();

const job = (drift = 10_000) =>
  scriptOf(`env.fromSource(
    PartitionedSource.of("t.csv", { partitions: 2, partition: (r) => r.p, arrival: (r) => r.at, bounded: false }),
    WatermarkStrategy.forMonotonousTimestamps().withTimestampAssigner((r) => r.t * 1000).withWatermarkAlignment("g", ${drift}), "t")
    .windowAll(TumblingEventTimeWindows.of(10_000)).max("t").print();`);
const runOf = (rows, drift) => formatterOf(job(drift), { files: { "t.csv": ["p,t,at", ...rows].join("\n") } });
const RACE = ["0,1,0", "1,100,500", "1,101,1500", "0,2,2000", "0,95,2500", "1,200,4500", "1,201,5500"];

const modelIn = (formatter) =>
  modelOf(formatter.trace.history(mostTelling(formatter.trace.job.operators).id), formatter, "", undefined);
const momentOf = ({ trace }, ms) => trace.moments.at({ ms, step: Infinity });

function shapesAt(model, moment) {
  const view = { model, moment, scale: scaleLinear(model.domain, [100, 800]), width: 900 };
  const [{ rows }] = layOutStretches(view, 400);
  return { view, rows, shapes: pauseShapes(view, rows, 400) };
}

test("the note names what is paused and what it waits for", async () => {
  const formatter = await runOf(RACE);
  expect([900, 1200, 2000, 3000].map((ms) => describePauses(modelIn(formatter), momentOf(formatter, ms)))).toEqual([
    "Alignment: no partition is paused.",
    "Paused: partition 1 of t. Slowest: partition 0 of t.",
    "Paused: partition 1 of t (1 row waits). Slowest: partition 0 of t.",
    "Alignment: no partition is paused.",
  ]);
});

test("a band runs along the paused watermark, beside the rows that came meanwhile", async () => {
  const formatter = await runOf(RACE);
  const { view, rows, shapes } = shapesAt(modelIn(formatter), momentOf(formatter, 4000));
  const x = Math.round(view.scale(99_999) * 10) / 10;
  expect(shapes.map(({ d }) => d)).toEqual([`M${x} ${rows.gapAbove(2)}L${x} ${rows.gapAbove(4)}`]);
  expect(pauseLegend(view.model).map(([name]) => name)).toEqual(["paused by alignment"]);
  expect(pauseLegend(modelIn(await runOf(RACE, 1e6)))).toEqual([]);
});

test("a row says how long it was held back and why, as far as the playhead knows", async () => {
  const formatter = await runOf(RACE);
  const said = (row, ms) => heldBackSentences(formatter, { operator: 0, row }, momentOf(formatter, ms)).map(plainText);
  expect([said(1, 4000), said(2, 1400)]).toEqual([[], []]);
  expect(said(2, 2000)[0]).toBe("Watermark alignment has held it back since 1.5 s, so it has not been read.");
  expect(said(2, 4000)).toEqual([
    "Watermark alignment held it back from 1.5 s until 3 s.",
    expect.stringContaining("Partition 1 of t was paused at 1 s, because its watermark 99.999 s was beyond 10.999 s."),
  ]);
});

test("a row that is never read is found by its line", async () => {
  const { trace } = await runOf(RACE);
  const heldLines = [2, 3, 4, 5, 6, 7, 8].filter((line) =>
    isHeldAt(trace.history(0), undefined, line, trace.moments.last),
  );
  expect(heldLines).toEqual([8]);
});

test("in any attempt, a sign stands for each paused partition, and each held row has its reason", async () => {
  const seen = { signs: 0, reasons: 0 };
  const jobs = alignedSources.map((all) => all.slice(0, 1));
  const property = fc.asyncProperty(jobs, fc.nat(4000), async (all, failAt) => {
    const run = (await formatterOf(alignedScript(all, "env.enableCheckpointing(700);"), { failAt: [failAt] })).trace;
    for (let moment = 1; moment <= run.moments.last; moment += 9) {
      const formatter = new Formatter(run.at(moment));
      const source = formatter.trace.history(0);
      const paused = pausedAt(source, moment);
      const signs = shapesAt(modelIn(formatter), moment).shapes.filter(({ fill }) => fill);
      expect(signs).toHaveLength(paused.length);
      expect(describePauses(modelIn(formatter), moment).startsWith("Paused")).toBe(paused.length > 0);
      const said = all[0].rows.flatMap((_, row) => heldBackSentences(formatter, { operator: 0, row }, moment));
      expect(said.map(plainText).filter((text) => /undefined|NaN|∞/.test(text))).toEqual([]);
      seen.signs += signs.length;
      seen.reasons += said.length;
    }
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.TIDEMARK_RUNS ?? 10) });
  expect(Math.min(seen.signs, seen.reasons)).toBeGreaterThan(20);
}, 120_000);
