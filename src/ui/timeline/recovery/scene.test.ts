import { scaleLinear } from "d3";
import { expect, test } from "vitest";
import { cases } from "../../../../conformance/cases.ts";
import { sqlCases } from "../../../../conformance/sql-cases.ts";
import { findingsOf } from "../../../explain/findings/findings.ts";
import { Formatter } from "../../../explain/formatter.ts";
import { reasonFor } from "../../../explain/reasons.ts";
import { keptAt } from "../../../explain/sql/kept-state.ts";
import { isTableOperator } from "../../../explain/table-rows.ts";
import { plainText } from "../../../messages/sentence.ts";
import { formatterOf } from "../../../testing/run.ts";
import { runSql } from "../../../testing/sql.ts";
import { stubTextMeasuring } from "../../../testing/text-ruler.ts";
import { attemptViewsOf } from "../../../trace/attempt-views.ts";
import { mostTelling } from "../../../trace/job.ts";
import { relativesOf } from "../../../trace/lineage.ts";
import { Trace } from "../../../trace/trace.ts";
import { layOutLanes } from "../layout/lane-layout.ts";
import { laneScene } from "../scene/lane-scene.ts";
import { modelOf } from "../model/model.ts";
import { plotScene } from "../scene/plot-scene.ts";
import { drawTable } from "../sql/drawing.ts";
import { GUTTER } from "../layout/view.ts";

const WIDTH = 900;

stubTextMeasuring();

function draw(run, shown, moment) {
  const attempts = attemptViewsOf(run, shown).map(({ trace, operator }) =>
    modelOf(trace.history(operator), new Formatter(trace), "", drawTable),
  );
  const model = attempts.findLast(({ trace }) => trace.firstMoment <= moment) ?? attempts[0];
  const scale = scaleLinear(attempts.at(-1).domain, [GUTTER + 16, WIDTH * 0.6]);
  const view = { model, attempts, moment, scale, width: WIDTH, highlighted: new Set(), differing: new Set() };
  const layout = layOutLanes(model, 400, WIDTH);
  return [...plotScene(view, 600), ...laneScene(view, layout, 0, layout.height)];
}

const handlesOf = (shapes) =>
  shapes
    .filter(({ handle }) => handle)
    .sort((a, b) => a.y - b.y)
    .map(({ text }) => text);

test("attempts are drawn one below the other, and nothing shows before the playhead has reached it", async () => {
  const { source, failAt } = cases.find(({ name }) => name === "recovery-watermark-starts-over");
  const { trace } = await formatterOf(source, { failAt });
  const failure = trace.ofAttempt(0).lastMoment;
  expect(handlesOf(draw(trace, 2, failure - 1))).toEqual(["checkpoint 1"]);
  expect(handlesOf(draw(trace, 2, failure))).toEqual(["checkpoint 1", "Failed at 6 s"]);
  const shapes = draw(trace, 2, trace.moments.last);
  expect(handlesOf(shapes)).toEqual([
    "checkpoint 1",
    "Failed at 6 s · back to checkpoint 1 · watermark starts over",
    "checkpoint 2",
  ]);
  const rows = shapes.filter(({ target }) => /^Row/.test(target?.describe() ?? "")).sort((a, b) => a.y - b.y);
  expect(rows.map(({ target }) => /\d+/.exec(target.describe())[0]).join("")).toBe("12345656789");
});

test("every case of SQL is drawn and explained across a failure and a savepoint", async () => {
  let interrupted = 0;
  for (const { name, source, files } of sqlCases.filter(({ name }) => !name.startsWith("refuses"))) {
    const settings = { files, trace: true, workers: 1, failAt: [1500], savepoint: { at: 3500 } };
    const run = await runSql(`SET 'execution.checkpointing.interval' = '1 s';\n${source}`, settings);
    if (run.failure?.coded?.code === "recovery.endedBeforeSavepoint") continue;
    expect(run.failure, name).toBeUndefined();
    interrupted++;
    const trace = new Trace(run.job, run.logs, run.stop, undefined, run.attempts);
    const { last } = trace.moments;
    const formatter = new Formatter(trace);
    const said = findingsOf(formatter).map(({ body }) => plainText(body));
    for (const operator of run.job.operators) {
      const history = trace.history(operator.id);
      if (isTableOperator(operator)) keptAt(formatter, history, new Set(history.keys), last);
      for (const item of [...history.arrivals, ...history.emissions, ...history.windows]) {
        said.push(...reasonFor(formatter, item, last).sentences.map(plainText));
        relativesOf(trace, item);
      }
    }
    for (const moment of [last >> 1, last])
      said.push(
        ...draw(trace, mostTelling(run.job.operators).id, moment).map(
          (shape) => shape.target?.describe() ?? shape.text ?? shape.d,
        ),
      );
    expect(
      said.filter((text) => /undefined|NaN/.test(text)),
      name,
    ).toEqual([]);
  }
  expect(interrupted).toBeGreaterThan(30);
}, 120_000);
