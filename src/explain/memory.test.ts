import { expect, test } from "vitest";
import { plainText } from "../messages/sentence.ts";
import { formatterOf } from "../testing/run.ts";
import { scriptOf } from "../testing/scripts.ts";
import { accountOf, totalsOf } from "./balance.ts";
import { reasonFor } from "./reasons.ts";

/** Each row is a statement that a keyed function runs, a second after the one before. */
async function run(statements, onTimer = "") {
  const formatter = await formatterOf(
    scriptOf(`const state = (fn) => {
      const context = fn.getRuntimeContext();
      const [a, b] = ["a", "b"].map((name) => context.getState(new ValueStateDescriptor(name)));
      const brief = new ValueStateDescriptor("brief");
      brief.enableTimeToLive(StateTtlConfig.newBuilder(2000).build());
      return { a, b, brief: context.getState(brief), map: context.getMapState(new MapStateDescriptor("map")) };
    };
    env.fromData([${statements.map((_, row) => row)}], { bounded: false }).keyBy(() => 0).process(new (class extends KeyedProcessFunction {
      processElement(row, ctx, out) {
        const [{ a, b, brief, map }, timers] = [state(this), ctx.timerService()];
        [${statements.map((statement) => `() => { ${statement} }`)}][row]();
      }
      onTimer(time, ctx, out) { const [{ a, b }, timers] = [state(this), ctx.timerService()]; ${onTimer} }
    })()).print();`),
  );
  const history = formatter.trace.history(1);
  const { last } = formatter.trace.moments;
  return { formatter, history, last, accounts: history.arrivals.map((row) => accountOf(history, row, last)) };
}

const TIMER = "timers.registerProcessingTimeTimer";

test.each([
  ["cleared state", ["a.update(1)", "a.clear()"], "neverEmitted filtered"],
  ["one of two states cleared", ["a.update(1); b.update(1)", "a.clear()"], "waiting filtered"],
  ["a result after the clearing", ["a.update(1)", "a.clear()", "out.collect(1)"], "neverEmitted filtered inResults"],
  ["a result with the clearing", ["a.update(1)", "a.clear(); out.collect(1)"], "inResults inResults"],
  ["state that lives on", ["brief.update(1)", ""], "waiting filtered"],
  ["state that has expired", ["brief.update(1)", "", "out.collect(1)"], "neverEmitted filtered inResults"],
  ["state that is renewed", ["brief.update(1)", "brief.update(2)", "out.collect(1)"], "inResults inResults inResults"],
  ["a removed entry", ["map.put(1, 1)", "map.put(2, 1)", "map.remove(1)"], "neverEmitted waiting filtered"],
  ["a deleted timer", [`${TIMER}(9000)`, "timers.deleteProcessingTimeTimer(9000)"], "neverEmitted filtered"],
  ["a timer that is left", [`a.update(1); ${TIMER}(9000)`, "a.clear()"], "waiting filtered"],
  ["a timer that clears", [`a.update(1); ${TIMER}(500)`, ""], "neverEmitted filtered", "a.clear()"],
  ["a timer that sets another", [`${TIMER}(500)`, ""], "waiting filtered", `${TIMER}(9000)`],
  ["a moved value", ["a.update(1)", "b.update(1); a.clear()", "out.collect(1)"], "inResults inResults inResults"],
  ["a duplicate", ["a.update(1); out.collect(1)", "a.value()"], "inResults filtered"],
])("a row waits only while something is kept of it: %s", async (_, statements, expected, onTimer) => {
  const { accounts, history, last } = await run(statements, onTimer);
  expect(accounts.join(" ")).toBe(expected);
  expect(totalsOf(history, last).waiting).toBe(accounts.filter((account) => account === "waiting").length);
});

test("a row whose state is cleared waits until then, and is not said to have been cut off by the end", async () => {
  const { formatter, history, last } = await run(["a.update(1)", "a.clear()"]);
  const row = history.arrivals.get(0);
  expect(accountOf(history, row, row.moment)).toBe("waiting");
  expect(reasonFor(formatter, row, last).sentences.map(plainText).join()).toContain("by 1 s all of that was gone");
});
