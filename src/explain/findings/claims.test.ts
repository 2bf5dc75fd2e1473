import fc from "fast-check";
import { expect, test } from "vitest";
import { plainText } from "../../messages/sentence.ts";
import { contentsOfJob, faultyJobs, originOf, RARE_JOBS, rowsOf } from "../../testing/faulty-jobs.ts";
import { tracedRun } from "../../testing/runner.ts";
import { parseMillis } from "../../time/duration.ts";
import { accountOf } from "../balance.ts";
import { Formatter } from "../formatter.ts";
import { isLost } from "../losses.ts";
import { loadOf, stateAt } from "../state-at.ts";
import { findingsOf } from "./findings.ts";
import { groupsOf } from "./groups.ts";

// Each claim is read back from the English, and checked against the job's rows, the trace, or another run.

const traceOf = async (job) => (await tracedRun(contentsOfJob(job))).trace;
const isShort = (arrival) => isLost(arrival) || arrival.missed.length > 0;
const watermarkOf = (arrival) => arrival.watermark?.watermark ?? -Infinity;
const endOf = (item) =>
  item.kind === "window" ? item.heir.firings[0] : item.kind === "timer" ? item.fired : item.hold?.end;
const hasEnded = (item) =>
  item.kind === "arrival" && !item.table.history.operator.table ? item.timers.some(endOf) : Boolean(endOf(item));

/** The same window, timer or row in another run. */
function twinOf(item, history) {
  const isSame = (other) => other.key?.value === item.key?.value;
  if (item.kind === "timer")
    return history.timers.find(
      (timer) => isSame(timer) && timer.time === item.time && timer.rowsBefore >= item.rowsBefore,
    );
  if (item.kind === "arrival") return history.arrivals.get(item.row);
  return history.windows.findLast((window) => isSame(window) && window.start === item.start && window.end === item.end);
}

/** The rows of "partition 1 of lefts", or of "lefts". */
function rowsFrom(job, input) {
  const [, partition, name] = /^(?:partition (\d) of )?(lefts|rights)$/.exec(input);
  const rows = rowsOf(job, Number(name === "rights")).map((row, index) => ({ ...row, number: index + 1 }));
  return rows.filter((row) => partition === undefined || row.partition === Number(partition));
}

const N = String.raw`(\d+)`;
const LENGTH = String.raw`([\d.]+ (?:ms|s|min))`;
const INPUT = String.raw`((?:partition \d of )?(?:lefts|rights))`;

// What is said, and a check that is given the scene and the pattern's groups. `named` are the things that the text links to.
// A third item limits the check to some jobs.
const CLAIMS = [
  [
    `${N} rows? w(?:as|ere) dropped as too late`,
    ({ history }, rows) =>
      expect(history.arrivals.filter(({ reception }) => reception === "dropped")).toHaveLength(+rows),
  ],
  [
    `${N} rows? went to the late side output`,
    ({ history }, rows) =>
      expect(history.emissions.filter(({ sideOutput }) => sideOutput === "late")).toHaveLength(+rows),
  ],
  [
    `In all, ${N} rows were too late`,
    ({ history }, rows) => expect(history.arrivals.filter(isLost)).toHaveLength(+rows),
  ],
  [
    "came after all its windows had been removed",
    ({ named: [row], history }) => {
      expect([row.memberships.length, row.missed.length > 0]).toEqual([0, true]);
      for (const { end } of row.missed)
        expect(watermarkOf(row)).toBeGreaterThanOrEqual(end - 1 + history.operator.window.allowedLateness);
    },
  ],
  [
    String.raw`\((\d+)\) came when the watermark was at (\d+)`,
    ({ named: [row] }, time, watermark) => expect([row.timestamp, watermarkOf(row)]).toEqual([+time, +watermark]),
  ],
  [
    `(least)? out-of-orderness (?:that keeps every row is ${LENGTH}|of ${LENGTH} keeps every row)`,
    async ({ job, again }, isLeast, least, enough) => {
      const bound = parseMillis(least ?? enough);
      expect((await again({ bound })).arrivals.filter(isShort)).toHaveLength(0);
      if (isLeast && bound - 1 > job.bound)
        expect((await again({ bound: bound - 1 })).arrivals.some(isShort)).toBe(true);
    },
  ],
  [
    `With ${LENGTH}, at least half of the late ones are kept`,
    async ({ history, again }, bound) =>
      expect((await again({ bound: parseMillis(bound) })).arrivals.filter(isShort).length).toBeLessThanOrEqual(
        history.arrivals.filter(isShort).length / 2,
      ),
  ],
  [
    `is in ${N} of its ${N} windows`,
    ({ named: [row] }, counted, windows) =>
      expect([row.memberships.length, row.memberships.length + row.missed.length]).toEqual([+counted, +windows]),
  ],
  [
    "although its own key is in order",
    ({ named: [, row], history }) =>
      expect(
        history.arrivals.slice(0, row.row).some(({ key, timestamp }) => key === row.key && timestamp > row.timestamp),
      ).toBe(false),
  ],
  [
    "Without idleness, .* would have counted",
    async ({ named: [row], again, trace, job }) => {
      const history = await again({ idleness: 0 });
      const twins = history.arrivals.filter(
        ({ timestamp, key, input }) =>
          timestamp === row.timestamp && key?.value === row.key?.value && input === row.input,
      );
      const sameMoment = twins.filter(
        ({ moment }) => history.trace.moments.timeOf(moment) === trace.moments.timeOf(row.moment),
      );
      // Alignment may then read it at another time, or not yet.
      if (job.drift) expect(twins.length > 0 && twins.every(isLost)).toBe(false);
      else expect(sameMoment.some((twin) => !isLost(twin))).toBe(true);
    },
  ],
  [
    `became ∞, and it never goes back. ${N} rows? w`,
    ({ history }, rows) =>
      expect(history.arrivals.filter((row) => isLost(row) && watermarkOf(row) === Infinity)).toHaveLength(+rows),
  ],
  [
    `At a slower pace, ${N} rows? that counted would be too late`,
    async ({ history, again }, rows) =>
      expect(
        (await again({ watermarkPerRecord: true })).arrivals.filter(isLost).length -
          history.arrivals.filter(isLost).length,
      ).toBe(+rows),
  ],
  [
    `There has been no record from ${INPUT}, so there is no watermark`,
    ({ job, history, trace }, input) => {
      expect(rowsFrom(job, input)).toEqual([]);
      expect(history.watermarks.some(({ steps }) => !steps.some(({ watermark }) => watermark > -Infinity))).toBe(true);
      expect(trace.staysOpen).toBe(true);
    },
  ],
  [
    `There has been no record from ${INPUT} since Row ${N}`,
    ({ job }, input, row) => expect(rowsFrom(job, input).at(-1).number).toBe(+row),
  ],
  [
    String.raw`From (\d+), there was no record from ${INPUT} for ${LENGTH}`,
    ({ job }, from, input, length) =>
      expect(
        rowsFrom(job, input).filter(({ arrival }) => arrival > +from && arrival < +from + parseMillis(length)),
      ).toEqual([]),
  ],
  [
    String.raw`(?:did not fire|had to wait) until (\d+)`,
    ({ named: [item], trace }, until) => expect(trace.moments.timeOf(endOf(item).moment)).toBe(+until),
  ],
  [
    "cannot fire|still waits|cannot let .* go",
    async ({ named, again, job, finding }) => {
      const item = named.at(-1);
      expect(hasEnded(item)).toBe(false);
      const later = twinOf(item, await again({ wait: job.wait + 30_000 }));
      expect(hasEnded(later), finding.kind).toBe(false);
    },
  ],
  [
    "only the end of the input can",
    ({ history }) => expect(history.steps.some(({ watermark }) => Number.isFinite(watermark))).toBe(false),
  ],
  [
    `^${N} (window|timer)s? (?:is|are) waiting`,
    ({ history }, count, what) => {
      const open =
        what === "timer"
          ? history.timers.filter((timer) => timer.isEventTime)
          : history.windows.filter((window) => !window.merge && !window.expiry);
      expect(open.filter((item) => !endOf(item))).toHaveLength(+count);
    },
  ],
  [
    String.raw`(?:needs|move it;) an event at (\d+) or later`,
    async ({ named: [item], job, again }, time) => {
      const sent = [0, 1].flatMap((side) =>
        [0, 1, 2].map((partition) => ({ side, partition, key: "z", ts: +time - originOf(job), pause: 0 })),
      );
      const history = await again({
        rows: [...job.rows, ...sent.with(0, { ...sent[0], pause: job.wait + 1000 })],
        wait: 0,
      });
      expect(hasEnded(twinOf(item, history))).toBe(true);
    },
    // A subtask with no partition, or an input that is idle, paused or over, would not take that event as it is sent here.
    ({ job }) =>
      job.parallelism <= job.partitions &&
      !job.idleness &&
      !job.drift &&
      job.language !== "sql" &&
      !job.ends.includes(true),
  ],
  [
    `The final watermark fired ${N} windows?, .* would still be waiting`,
    async ({ named: [window], again, job }, windows) => {
      const { firings, windows: open } = await again({ ends: [false, false], wait: 30_000 });
      expect(
        firings.filter((firing) => firing.window.end === window.end && firing.window.key?.value === window.key?.value),
      ).toEqual([]);
      // What the end fires upstream opens windows of its own, and idleness may let others fire or rows be lost.
      if (!job.next && !job.idleness)
        expect(open.filter((each) => !each.merge && !endOf(each)).length).toBeGreaterThanOrEqual(+windows);
    },
  ],
  [
    `was removed with ${N} records? never emitted. Your trigger did not fire it at its end`,
    ({ named: [window] }, records) => {
      expect(window.memberships.filter(({ counted }) => !counted)).toHaveLength(+records);
      expect(window.firings.some(({ cause }) => cause.kind === "timer" && cause.time === window.end - 1)).toBe(false);
    },
  ],
  [
    `${N} late rows? never updated a result`,
    ({ named: [row, window], history }, rows) => {
      expect(watermarkOf(row)).toBeGreaterThanOrEqual(window.end - 1);
      expect(
        history.arrivals.filter(({ memberships }) => memberships.some(({ counted, removal }) => removal && !counted)),
      ).toHaveLength(+rows);
    },
  ],
  [
    `${N} rows?, such as .*, came behind the watermark and still counted`,
    ({ history }, rows) =>
      expect(
        history.arrivals.filter(
          (row) => row.timestamp <= watermarkOf(row) && row.memberships.length > 0 && row.reception !== "late",
        ),
      ).toHaveLength(+rows),
  ],
  [
    String.raw`No record fell in \[(\d+), (\d+)\)`,
    ({ history }, start, end) =>
      expect(history.arrivals.some(({ timestamp }) => timestamp >= +start && timestamp < +end)).toBe(false),
  ],
  [
    "so the two overlap",
    ({ named: [row, removed, other] }) => {
      expect(removed.start < other.end && other.start < removed.end && removed.key === other.key).toBe(true);
      expect([removed.expiry.moment <= row.moment, row.memberships[0].window.heir]).toEqual([true, other]);
    },
  ],
  [
    `share a key and are ${LENGTH} apart`,
    ({ named: [before, after] }, gap) => {
      expect([after.timestamp - before.timestamp, after.key, after.input]).toEqual([
        parseMillis(gap),
        before.key,
        1 - before.input,
      ]);
      for (const row of [before, after])
        expect(row.memberships[0].window.firings.flatMap(({ outputs }) => outputs)).toEqual([]);
    },
  ],
  [
    "replaces .* adds up both",
    ({ named: [window, update, earlier] }) =>
      expect([update.cause.window, earlier.cause.window.heir, earlier.moment <= update.moment]).toEqual([
        window,
        window.heir,
        true,
      ]),
  ],
  [
    "So it fired once more",
    ({ named }) => {
      const [first, second] = named.slice(-2).map(({ cause }) => cause);
      expect([first.time, first.key, first === second]).toEqual([second.time, second.key, false]);
    },
  ],
  [
    `do not fire at the end, so (?:${N} rows, such as )?`,
    ({ history, trace }, rows = 1) =>
      expect(
        history.arrivals.filter((row) => accountOf(history, row, trace.moments.last) !== "inResults"),
      ).toHaveLength(+rows),
  ],
  [
    String.raw`the watermark was at (\d+), which is ${LENGTH} ahead of the greatest timestamp so far, (\d+)`,
    ({ named: [row], history }, watermark, lead, greatest) => {
      const timestamps = history.arrivals.slice(0, row.row + 1).map(({ timestamp }) => timestamp);
      expect([watermarkOf(row), Math.max(...timestamps), watermark - greatest]).toEqual([
        +watermark,
        +greatest,
        parseMillis(lead),
      ]);
    },
  ],
  [
    String.raw`At (\d+), ${INPUT} was ${LENGTH} ahead of ${INPUT} .* so ${N} .* The peak is ${N}`,
    async ({ job, trace, history, again }, at, fast, lead, slow, passed, peak) => {
      const newest = (input) =>
        Math.max(
          ...rowsFrom(job, input)
            .filter(({ arrival }) => arrival <= +at)
            .map(({ ts }) => ts),
        );
      const most = (run, each) => Math.max(...loadOf(run, each).windows);
      expect([newest(fast) - newest(slow), most(trace, history)]).toEqual([parseMillis(lead), +peak]);
      expect(history.windows.filter(({ end }) => end >= newest(slow) && end <= newest(fast))).toHaveLength(+passed);
      const aligned = await again({ drift: 5000 });
      expect(most(aligned.trace, aligned)).toBeLessThan(+peak);
    },
    ({ job }) => job === RARE_JOBS[0],
  ],
];

const textOf = ({ title, body }) => `${title}. ${plainText(body)}`;

/** The findings of a run, of which each reads well, and no two under one heading have the same title. */
function wellFormedFindingsOf(trace) {
  const findings = findingsOf(new Formatter(trace, "epoch"));
  for (const group of groupsOf(trace, findings))
    expect(new Set(group.findings.map(({ title }) => title)).size).toBe(group.findings.length);
  for (const finding of findings) expect(textOf(finding)).not.toMatch(/undefined|NaN|Infinity|\[object/);
  return findings;
}

async function check(job, checked) {
  const trace = await traceOf(job);
  for (const finding of wellFormedFindingsOf(trace)) {
    const text = textOf(finding);
    const history = trace.history(finding.operator);
    const named = finding.body.flatMap((part) => (typeof part === "string" ? [] : trace.item(part.id)));
    async function again(changes) {
      const other = await traceOf({ ...job, ...changes });
      return Object.assign(other.history(finding.operator), { trace: other });
    }
    for (const [pattern, holds, applies = () => true] of CLAIMS) {
      const match = new RegExp(pattern).exec(text);
      if (!match || !applies({ job })) continue;
      checked.add(pattern);
      try {
        await holds({ job, trace, history, finding, named, again }, ...match.slice(1));
      } catch (error) {
        throw new Error(`"${match[0]}" does not hold: ${text}\n${error.message.slice(0, 200)}`, { cause: error });
      }
    }
  }
  // A row that is said to wait in a function has left something there.
  const { last } = trace.moments;
  for (const { id } of trace.job.operators.filter(({ kind, table }) => kind === "process" && !table)) {
    const history = trace.history(id);
    const states = stateAt(trace, history, new Set(history.keys), last);
    for (const { key } of history.arrivals.filter((row) => accountOf(history, row, last) === "waiting"))
      expect(states.get(key).cells.size + states.get(key).timers.length).toBeGreaterThan(0);
  }
}

const numRuns = Number(process.env.TIDEMARK_RUNS ?? 150);
const seed = Number(process.env.TIDEMARK_SEED ?? 1);

test("what the findings of random jobs claim is true", { timeout: numRuns * 1000 }, async () => {
  const checked = new Set();
  await fc.assert(
    fc.asyncProperty(faultyJobs, (job) => check(job, checked)),
    { seed, numRuns, examples: RARE_JOBS.map((job) => [job]) },
  );
  expect(CLAIMS.map(([pattern]) => pattern).filter((pattern) => !checked.has(pattern))).toEqual([]);
});

test("after a failure or a savepoint, they still read well", { timeout: numRuns * 1000 }, async () => {
  const interruptions = fc
    .integer({ min: 1, max: 15_000 })
    .chain((at) => fc.constantFrom({ failAt: [at] }, { savepoint: { at } }));
  let interrupted = 0;
  const property = fc.asyncProperty(faultyJobs, interruptions, async (job, interruption) => {
    const contents = contentsOfJob(job);
    const code = contents.code.replace("env.setParallelism", "env.enableCheckpointing(2000); env.setParallelism");
    const { trace } = await tracedRun({ ...contents, code, settings: { ...contents.settings, ...interruption } });
    wellFormedFindingsOf(trace);
    interrupted += Number(trace.attempts.length > 1);
  });
  await fc.assert(property, { seed, numRuns: Math.ceil(numRuns / 5) });
  expect(interrupted).toBeGreaterThan(numRuns / 10);
});
