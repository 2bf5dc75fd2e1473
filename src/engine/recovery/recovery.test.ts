import { describe, expect, test } from "vitest";
import { lastingResults } from "../../testing/lasting-results.ts";
import { printed, run } from "../../testing/run.ts";
import { scriptOf } from "../../testing/scripts.ts";

// Rows come one a second, from 0 s.
const SUMS = `env.fromSequence(1, 6).map((n) => [0, n]).keyBy((r) => r[0]).sum(1).map((r) => r[1]).print();`;
const EVERY_2_S = "env.enableCheckpointing(2000);";
const strategy = (call) => `env.setRestartStrategy(RestartStrategies.${call});`;
const ONCE = strategy("fixedDelayRestart(1, 500)");
const throwing = (condition) => `env.fromSequence(1, 6).map(new (class extends RichMapFunction { map(n) {
  const attempt = this.getRuntimeContext().getAttemptNumber();
  if (${condition}) throw new Error("bad row"); return n + "/" + attempt; } })()).print();`;
const startsOf = ({ attempts }) => attempts.map(({ start }) => start);

describe("a rehearsed failure", () => {
  test("goes back to the last checkpoint, and replays what came after it", async () => {
    const result = await run(EVERY_2_S + SUMS, { failAt: [3500] });
    expect(result.printed).toEqual(["1", "3", "6", "10", "10", "15", "21"]);
    expect(result.logged).toEqual(["The job failed at 3.5 s, and restarts at 4.5 s from checkpoint 1, taken at 2 s."]);
  });

  test("goes back to the start if there are no checkpoints", async () => {
    expect(await printed(SUMS, { failAt: [1500] })).toEqual(["1", "3", "1", "3", "6", "10", "15", "21"]);
  });

  test("that falls while the job is down or after its end is remarked on", async () => {
    const { logged, attempts } = await run(EVERY_2_S + SUMS, { failAt: [3500, 4000, 99_000] });
    expect([attempts.length, logged.filter((line) => line.includes("did not happen")).length]).toEqual([2, 2]);
  });

  test("ends a job whose strategy is not to restart", async () => {
    const { failure } = await run(EVERY_2_S + strategy("noRestart()") + SUMS, { failAt: [3500] });
    expect(`${failure.message} ${failure.remark.text}`).toMatch(/made to fail at 3.5 s.*not restarted/);
  });

  test("loses a socket's lines from the checkpoint to the restart", async () => {
    const readInput = async () => ({ bytes: new TextEncoder().encode("a\nb\nc\nd\ne\nf\n") });
    const result = await run(`${EVERY_2_S} env.socketTextStream("localhost", 9999).print();`, {
      failAt: [3500],
      readInput,
    });
    expect([result.printed.join(""), lastingResults(result).join("")]).toEqual(["abcdf", "abcf"]);
  });

  test("runs a source function again, from its operator state if it has any", async () => {
    const source = (hooks) => `${EVERY_2_S} env.addSource(new (class extends RichSourceFunction { next = 1; ${hooks}
      run(ctx) { while (this.next <= 5) { ctx.collect(this.next++); ctx.sleep(1000); } } })()).print();`;
    const hooks = `initializeState(context) {
        this.state = context.getOperatorStateStore().getListState(new ListStateDescriptor("next"));
        for (const next of this.state.get()) this.next = next;
      }
      snapshotState() { this.state.update([this.next]); }`;
    expect(lastingResults(await run(source(hooks), { failAt: [3500] })).join("")).toBe("12345");
    expect(lastingResults(await run(source(""), { failAt: [3500] })).join("")).toBe("12312345");
  });
});

describe("an error", () => {
  test("restarts a job with a strategy, which then has the next attempt number", async () => {
    expect(await printed(EVERY_2_S + ONCE + throwing("n === 5 && attempt === 0"))).toEqual(
      "1/0 2/0 3/0 4/0 4/1 5/1 6/1".split(" "),
    );
  });

  test("ends a job without a strategy", async () => {
    const { failure, printed } = await run(EVERY_2_S + throwing("n === 2 && attempt === 0"));
    expect([failure.message, failure.remark, printed]).toEqual(["bad row", undefined, ["1/0"]]);
  });

  test.each([
    ["fixedDelayRestart(3, 250)", [0, 1250, 1500, 1750]],
    ["failureRateRestart(5, 60000, 100)", [0, 1100, 1200, 1300]],
    ["exponentialDelayRestart(100, 300, 2, 60000, 0)", [0, 1100, 1300, 1600]],
  ])("%s restarts at its own times", async (call, starts) => {
    expect(startsOf(await run(strategy(call) + throwing("n === 2 && attempt < 3")))).toEqual(starts);
  });

  test("ends the job once the restarts are used up", async () => {
    const { failure } = await run(strategy("fixedDelayRestart(2, 10)") + throwing("n === 2"));
    expect([failure.message, failure.remark.text]).toEqual([
      "bad row",
      "Its restart strategy gave up after 2 restarts.",
    ]);
  });

  test.each(["exponentialDelayRestart(1000, 60000, 2, 3600000, 0.1)", "fixedDelayRestart(Infinity, 0)"])(
    "in every attempt ends an endless strategy: %s",
    async (endless) => {
      const { failure } = await run(EVERY_2_S + strategy(endless) + throwing("n === 4"));
      expect([failure.message, failure.record]).toEqual(["bad row", "4"]);
      expect(failure.remark.text).toContain("in the same place in 10 attempts in a row");
    },
  );

  test("is recovered from a checkpoint that was past the budget for serializing", async () => {
    const body = `${ONCE} env.enableCheckpointing(1000); env.fromSequence(1, 200).keyBy(() => 0).map(new (class extends RichMapFunction { map(n) {
      const context = this.getRuntimeContext();
      if (n === 190 && context.getAttemptNumber() === 0) throw new Error("once");
      const all = context.getListState(new ListStateDescriptor("all"));
      all.add("x".repeat(1000));
      return [...all.get()].length; } })()).print();`;
    const result = await run(body, { trace: true });
    expect(result.attempts[0].statuses.some(({ kind, summaries }) => kind === "snapshot" && !summaries)).toBe(true);
    expect(lastingResults(result).map(Number)).toEqual(Array.from({ length: 200 }, (_, row) => row + 1));
  });
});

describe("a function with hooks", () => {
  test("has initializeState called before open, also without checkpoints", async () => {
    const body = `env.fromElements(1).map(new (class extends RichMapFunction {
      initializeState() { this.base = 100; } snapshotState() {} open() { this.opened = this.base; } map(n) { return this.opened + n; } })()).print();`;
    expect(await printed(body)).toEqual(["101"]);
  });

  test("hears of each checkpoint, of the one that it is restored from, and of a last one at the end", async () => {
    const { lines } = await run(
      `${EVERY_2_S} env.fromSequence(1, 6).map(new (class extends RichMapFunction {
        initializeState(context) { console.log("initialize " + context.getRestoredCheckpointId()); }
        snapshotState(context) { console.log("snapshot " + context.getCheckpointId()); }
        notifyCheckpointComplete(id) { console.log("complete " + id); }
        map(n) { return n; } })()).print();`,
      { failAt: [2500] },
    );
    expect(lines.filter((line) => line.kind === "log" && !line.coded).map(({ text }) => text)).toEqual([
      "initialize null",
      ...["snapshot 1", "complete 1", "initialize 1", "snapshot 2", "complete 2", "snapshot 3", "complete 3"],
    ]);
  });

  test.each([
    ["getListState", ["0: 1,3", "1: 5,2", "2: 4"]],
    ["getUnionListState", ["0: 1,3,5,2,4", "1: 1,3,5,2,4", "2: 1,3,5,2,4"]],
  ])("gets its share of %s after a rescale", async (getter, shares) => {
    const body = `env.setParallelism(2); env.fromData([1, 2, 3, 4, 5, 6]).partitionCustom({ partition: (n, channels) => (n - 1) % channels }, (n) => n)
      .map(new (class extends RichMapFunction {
        initializeState(context) { this.state = context.getOperatorStateStore().${getter}(new ListStateDescriptor("seen")); this.isRestored = context.isRestored(); }
        open() { if (this.isRestored) console.log(this.getRuntimeContext().getIndexOfThisSubtask() + ": " + [...this.state.get()]); }
        snapshotState() {}
        map(n) { this.state.add(n); return n; } })()).print();`;
    const { logged } = await run(body, { savepoint: { at: 4500, parallelism: 3 } });
    expect(logged.filter((line) => /^\d:/.test(line))).toEqual(shares);
  });

  test("every new subtask gets the broadcast state", async () => {
    const body = `const rules = new MapStateDescriptor("rules");
      env.fromSequence(1, 6).setParallelism(1).rebalance().connect(env.fromData([10]).broadcast(rules)).process(new (class extends BroadcastProcessFunction {
        processBroadcastElement(factor, ctx) { ctx.getBroadcastState(rules).put("factor", factor); }
        processElement(n, ctx, out) { if (n > 1) out.collect(n * ctx.getBroadcastState(rules).get("factor")); } })()).print();`;
    expect(lastingResults(await run(body, { savepoint: { at: 2500, parallelism: 3 } }))).toEqual([
      "20",
      "30",
      "40",
      "50",
      "60",
    ]);
  });
});

describe("a savepoint with edited code", () => {
  const job = ({ before = "", uid = "", sum = "sum(1)", more = "" } = {}) =>
    `${more} env.fromSequence(1, 4).uid("numbers")${before}.map((n) => [0, n]).keyBy((r) => r[0]).${sum}${uid}.map((r) => r[1]).print();`;
  const resumed = (stopped, edited, more) =>
    run(job(edited), { stoppedSource: scriptOf(job(stopped)), savepoint: { at: 1500, ...more } });
  const [TIMES_TEN, UID] = [".map((n) => n * 10)", '.uid("sums")'];

  test("finds state by its uid", async () => {
    expect(lastingResults(await resumed({ uid: UID }, { uid: UID, before: TIMES_TEN }))).toEqual([
      "1",
      "3",
      "33",
      "73",
    ]);
  });

  test.each([
    [{}, { before: TIMES_TEN }, /state for sum, which had no uid/],
    [{ uid: UID }, { uid: '.uid("totals")' }, /state for sum, with the uid "sums", and no operator/],
    [{ uid: UID }, { uid: UID, sum: "countWindow(2).sum(1)" }, /state of sum does not fit/],
    [{ uid: UID }, { uid: UID, more: "env.setMaxParallelism(64);" }, /setMaxParallelism\(128\)/],
  ])("refuses to go from %j to %j, and names the operator", async (stopped, edited, message) => {
    expect((await resumed(stopped, edited)).failure.message).toMatch(message);
  });

  test("drops state that nothing takes, if that is allowed", async () => {
    const result = await resumed({ uid: UID }, { uid: '.uid("totals")' }, { allowsNonRestoredState: true });
    expect(lastingResults(result)).toEqual(["1", "3", "3", "7"]);
  });

  test.each([
    ["Types.INT", "Types.LONG", 'The state named "n" was saved with the type Integer, and now has Long.'],
    ["Types.INT", "", undefined],
    ["Types.POJO({ a: Types.INT })", "Types.POJO({ a: Types.INT, b: Types.INT })", undefined],
  ])("checks a state's type, from %s to %s", async (before, after, message) => {
    const declaring = (type) => ({
      uid: UID,
      sum: `map(new (class extends RichMapFunction { map(r) { return r; }
        open() { this.getRuntimeContext().getState(new ValueStateDescriptor("n", ${type})); } })())`,
    });
    const { failure } = await resumed(declaring(before), declaring(after));
    expect(failure?.message).toEqual(message && expect.stringContaining(message));
  });

  test("cannot be taken after the job's end", async () => {
    expect((await resumed({}, {}, { at: 9000 })).failure.message).toContain(
      "no savepoint at 9 s: the job had ended at 3.201 s",
    );
  });
});
