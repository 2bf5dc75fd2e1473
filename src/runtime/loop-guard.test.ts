import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../engine/settings.ts";
import { runScript } from "./coordinator.ts";
import { instrumentScript } from "./instrument-script.ts";
import { LoopGuard } from "./loop-guard.ts";
import { WorkerHost } from "./worker-host.ts";

/** The body starts on line 3. */
async function run(body, maxLoopMillis, workers = [new WorkerHost(), new WorkerHost()]) {
  const results = [];
  const { failure } = await runScript(workers, {
    source: `import { StreamExecutionEnvironment } from "tidemark";
      const env = StreamExecutionEnvironment.getExecutionEnvironment();
      ${body}
      env.execute();`,
    settings: { ...DEFAULT_SETTINGS, maxLoopMillis },
    onLines: (lines) => void results.push(...lines.map(({ text }) => text)),
  });
  return { failure, results };
}

const inMap = (code) => `env.fromElements(1).rebalance().map((n) => {\n${code}\nreturn n; }).print();`;

test.each([
  ["at the top level", "\nwhile (true);"],
  ["that awaits", "\nfor (;;) await 0;"],
  ["that is caught at the top level", "\ntry { while (true); } catch {} env.fromElements(1).print();"],
  ["in a source", "env.addSource(() => {\nfor (let i = 0; i < 1; i--); }).print();"],
  ["in a function", inMap("while (n > 0);")],
  ["with its test at the end", inMap("do n++; while (n > 0);")],
  ["over a set that it adds to", inMap("const all = new Set([n]); for (const m of all) all.add(m + 1).delete(m);")],
  ["that is caught", inMap("try { while (true); } catch {}")],
  ["that is caught and tried again", inMap("for (;;) try { while (true); } catch {}")],
  [
    "in each of 16 subtasks",
    "env.setParallelism(16).fromSequence(1, 64).rebalance().map(() => {\nfor (;;); }).print();",
  ],
])("an endless loop %s fails the run on its line, and the workers serve the next", async (_, body) => {
  const workers = [new WorkerHost(), new WorkerHost()];
  const { failure, results } = await run(body, 20, workers);
  expect([failure.coded.code, failure.line, results]).toEqual(["limits.loopedTooLong", 4, []]);
  expect(await run(inMap("for (let i = 0; i < 1000; i++) n++;"), 60_000, workers)).toEqual({ results: ["1001"] });
});

const READING_MILLIS = 0.125;

/** A thread that runs for `runs` ms and is then paused for `pause` ms, again and again. Its clock has steps of `resolution`. */
function fakeThread({ runs = Infinity, pause = 0, resolution = 0.125 } = {}) {
  const thread = { workedMillis: 0, suspendedMillis: 0 };
  const time = () => thread.workedMillis + Math.floor(thread.workedMillis / runs) * pause + thread.suspendedMillis;
  const guard = new LoopGuard(4000, () => {
    thread.workedMillis += READING_MILLIS;
    return Math.floor(time() / resolution) * resolution;
  });
  /** Loops for that much processor time, with a check after each `millisPerCheck` of it. */
  const loop = (millis, millisPerCheck = 1) => {
    for (let done = 0; done < millis; done += millisPerCheck) {
      thread.workedMillis += millisPerCheck - READING_MILLIS;
      guard.check();
    }
  };
  return Object.assign(thread, { time, guard, loop });
}

test("a thread that is suspended for a minute is not in an endless loop", () => {
  const thread = fakeThread();
  thread.suspendedMillis += 60_000;
  expect(() => thread.loop(3000)).not.toThrow();
  expect(() => thread.loop(1200)).toThrow("after 4 s");
});

test.each([
  ["shares its processor with nine others", { runs: 3, pause: 27 }],
  ["shares it with fifty others", { runs: 3, pause: 150 }],
  ["runs for 20 ms in every 400", { runs: 20, pause: 380 }],
  ["runs for 50 ms in every 5 s", { runs: 50, pause: 4950 }],
  ["is starved, and has a coarse clock", { runs: 50, pause: 450, resolution: 16 }],
])("a second of work is no endless loop in a thread that %s", (_, schedule) => {
  for (const millisPerCheck of [0.25, 5, 100]) {
    const thread = fakeThread(schedule);
    expect(() => thread.loop(1000, millisPerCheck)).not.toThrow();
    expect(thread.time()).toBeGreaterThan(10_000);
    expect(() => thread.loop(60_000, millisPerCheck)).toThrow("after 4 s");
  }
});

test.each([
  ["has a processor to itself", {}, 4.5],
  ["has a clock with steps of 1 ms", { resolution: 1 }, 4.5],
  ["has a clock with steps of 100 ms", { resolution: 100 }, 4.5],
  ["shares its processor with one other", { runs: 3, pause: 3 }, 4.5],
  ["shares it with four others", { runs: 3, pause: 12 }, 9],
  ["shares it with nine others", { runs: 3, pause: 27 }, 18],
])("an endless loop is stopped in time in a thread that %s", (_, schedule, seconds) => {
  for (const millisPerCheck of [0.25, 20]) {
    const thread = fakeThread(schedule);
    expect(() => thread.loop(60_000, millisPerCheck)).toThrow("after 4 s");
    expect(thread.time()).toBeLessThanOrEqual(seconds * 1000);
  }
});

test("the limit is on each stretch of work", () => {
  const { guard, loop } = fakeThread();
  for (let stretch = 0; stretch < 5; stretch++) {
    guard.beginStretch();
    loop(3000);
  }
  expect(guard.error).toBeUndefined();
});

test.each([
  ["if (false) for (;;) out.push(1); else out.push(2);", 0],
  ["for (const n of [1, 2]) if (n > 1) out.push(n); else out.push(-n);", 2],
  ["outer: for (const a of [1, 2]) for (const b in [7, 8]) { out.push(a + b); continue outer; }", 4],
  ["let n = 0; do out.push(n); while (n++, n < 3)\nout.push(9)", 3],
  ["for (let f = () => { for (const n of [(1)]) out.push(n); }; out.length < 2; )f()", 4],
  ["for await (const n of [1, 2]) out.push(n);", 2],
  ["out.push(Symbol.for('a').description, 'for (;;) while (1)', `for (${1})`, /while (x)/.source) // for (", 0],
  ["const o = { for(n) { return n; }, while(n) { return -n; } }; out.push(o.for(1), o?.while(2), o?.for(3));", 0],
  ["class A { for(n) { return n; } static while(n) { return -n; } } out.push(new A().for(1), A.while(2));", 0],
  ["const { for: a, while: b } = { for: 1, while: 2 }; if (a) out.push(a, b);", 0],
])("counting rounds changes nothing in %s", async (code, rounds) => {
  const evaluate = (body) =>
    new Function(
      "out",
      "__rounds",
      "__registerClass",
      `return (async () => {${body}
})().then(() => [out, __rounds])`,
    )([], 100, () => {});
  const [[plain], [guarded, roundsLeft]] = [await evaluate(code), await evaluate(instrumentScript(code, true))];
  expect(guarded).toEqual(plain);
  expect(100 - roundsLeft).toBe(rounds);
});
