import { scaleLinear } from "d3";
import { expect, test } from "vitest";
import { Formatter } from "../../../explain/formatter.ts";
import { contentsOf, tracedRun } from "../../../testing/runner.ts";
import { scriptOf } from "../../../testing/scripts.ts";
import { stubTextMeasuring } from "../../../testing/text-ruler.ts";
import { mostTelling } from "../../../trace/job.ts";
import { GUTTER, MARGIN } from "../layout/view.ts";
import { modelOf } from "../model/model.ts";
import { plotScene } from "./plot-scene.ts";

stubTextMeasuring();

async function countWindowsOver(keys) {
  const { trace, job } = await tracedRun(
    contentsOf(
      scriptOf(`env.fromData(${JSON.stringify(keys)}).keyBy((key) => key).countWindow(2).reduce((x) => x).print();`),
    ),
  );
  return modelOf(trace.history(mostTelling(job.operators).id), new Formatter(trace), "", undefined);
}

test.each([320, 560])("a firing that the last row causes is drawn whole, in a plot %i wide", async (width) => {
  const model = await countWindowsOver(["a", "a", "a", "a"]);
  const scale = scaleLinear(model.domain, [GUTTER + MARGIN, width - MARGIN]);
  const view = { model, moment: model.trace.moments.last, scale, width, highlighted: new Set(), differing: new Set() };
  const firings = plotScene(view, 300).filter(({ target }) => target?.stack);
  expect(firings.map(({ target: { box } }) => box.right <= width)).toEqual([true, true]);
});

test.each([
  [["s1"], ["s"]],
  [
    ["s1", "s2"],
    ["1", "2"],
  ],
  [
    ["a1", "b2"],
    ["a", "b"],
  ],
  [
    ["10", "21"],
    ["0", "1"],
  ],
  [["7"], [""]],
])("the marks of the keys %j are labelled %j", async (keys, labels) => {
  const model = await countWindowsOver(keys);
  expect(model.history.keys.map(model.initialOf)).toEqual(labels);
});

test.each([
  ["new Order(order.n + 1)", "{ n: 1 } → { n: 2 }"],
  ["new Bill(order.n + 1)", "Order { n: 1 } → Bill { n: 2 }"],
])("beside a record that is mapped to %s stands %s", async (result, label) => {
  const { trace, job } = await tracedRun(
    contentsOf(
      scriptOf(`class Order { constructor(public n = 0) {} }
        class Bill { constructor(public n = 0) {} }
        env.fromData([new Order(1)]).map((order) => ${result}).print();`),
    ),
  );
  const model = modelOf(trace.history(mostTelling(job.operators).id), new Formatter(trace), "", undefined);
  const scale = scaleLinear(model.domain, [GUTTER + MARGIN, 900 - MARGIN]);
  const view = { model, moment: trace.moments.last, scale, width: 900, highlighted: new Set(), differing: new Set() };
  expect(plotScene(view, 300).map(({ text }) => text)).toContain(label);
});
