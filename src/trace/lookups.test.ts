import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";
import { eventId, EventKind, NONE } from "./events.ts";
import { IdSet } from "./id-set.ts";
import { Moments } from "./moments.ts";
import { NumberReader, NumberWriter } from "./packed-numbers.ts";
import { TraceBudget, TraceRecorder } from "./recorder.ts";
import { compareStamps, MovingStamp } from "./stamp.ts";
import { Groups } from "./tables/groups.ts";
import { Trace } from "./trace.ts";
import { finish } from "./work.ts";

const ids = fc.array(fc.tuple(fc.nat(3), fc.nat(2), fc.nat(200)).map((parts) => eventId(...parts)));

test("an IdSet holds what a Set would", () => {
  fc.assert(
    fc.property(ids, ids, (added, others) => {
      const [set, expected] = [new IdSet(), new Set(added)];
      for (const id of added) set.add(id);
      expect([...set]).toEqual([...expected].sort((a, b) => a - b));
      expect(set.size).toBe(expected.size);
      for (const id of [...added, ...others, -1, NaN]) expect(set.has(id)).toBe(expected.has(id));
    }),
  );
});

test("moments are the distinct stamps of all logs, in order", () => {
  const stamp = fc.record({ ms: fc.nat(30), step: fc.nat(2) });
  const stamps = fc.array(stamp).map((all) => all.sort(compareStamps));
  function logOf(all) {
    const now = new MovingStamp();
    const recorder = new TraceRecorder(0, 0, now, new TraceBudget(Infinity));
    for (const { ms, step } of all) {
      now.set(ms, step);
      recorder.add(EventKind.Watermark, 0);
    }
    return recorder.toLog();
  }
  fc.assert(
    fc.property(fc.array(stamps), fc.option(stamp, { nil: undefined }), (lists, extra) => {
      const moments = finish(Moments.of(lists.map(logOf), extra));
      const rankOf = ({ ms, step }) => ms * 3 + step;
      const ranks = [
        ...new Set(
          lists
            .flat()
            .concat(extra ?? [])
            .map(rankOf),
        ),
      ].sort((a, b) => a - b);
      expect(moments.last).toBe(ranks.length);
      for (const list of lists) {
        const expected = list.map((stamp) => ranks.indexOf(rankOf(stamp)) + 1);
        expect(list.map((each, place) => moments.atOrAfter(expected[place - 1] ?? 0, each))).toEqual(expected);
        expect(list.map((each) => moments.at(each))).toEqual(expected);
      }
    }),
    { seed: 1 },
  );
});

test("packed numbers come back exactly, across chunks", () => {
  const edges = [0, -0, NaN, Infinity, -Infinity, 127, 128, -125, -126, -128, 2 ** 15, 2 ** 31, -(2 ** 31), 2 ** 53];
  const number = fc.oneof(fc.constantFrom(...edges), fc.integer({ min: -200, max: 200 }), fc.integer(), fc.double());
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), number), { maxLength: 600, size: "max" }), (written) => {
      const writer = new NumberWriter(2);
      for (const [series, value] of written) writer.write(series, value);
      const reader = new NumberReader(writer.chunks, 2);
      expect(written.map(([series]) => [series, (reader.read(series), reader.latest[series])])).toEqual(written);
      expect(() => reader.read(0)).toThrow();
    }),
    { seed: 1 },
  );
});

test("groups hold each owner's members, in order", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: NONE, max: 4 }), { maxLength: 120, size: "max" }), (owners) => {
      const groups = finish(Groups.of(5, Int32Array.from(owners)));
      for (const owner of [0, 1, 2, 3, 4]) {
        const expected = [...owners.keys()].filter((member) => owners[member] === owner);
        expect(groups.items(owner, { get: (member) => member })).toEqual(expected);
        expect([groups.count(owner), groups.first(owner)]).toEqual([expected.length, expected[0] ?? NONE]);
      }
    }),
    { seed: 1 },
  );
});

const WIDE = `env.fromSequence(0, 2999).map((n) => n + "-".repeat(1000)).addSink(() => {});`;

test("values are found again in a log of many chunks", async () => {
  const { job, logs, stop } = await run(WIDE, { trace: true });
  const trace = new Trace(job, logs, stop);
  expect(trace.history(1).emissions.map(({ id }) => parseInt(trace.valueOf(id)))).toEqual([...Array(3000).keys()]);
});

test("large values pass the trace's limit before its events do", async () => {
  const { failure } = await run(WIDE, { trace: true, maxEvents: 20_000 });
  expect(failure).toMatchObject({ isPastTraceLimit: true, message: expect.stringContaining("1 MB of records") });
});

test("where lines are limited, an endless loop leaves its error and only its first lines", async () => {
  const { failure, logged } = await run(
    `env.fromElements(1, 2).map((n) => { do console.log(n); while (n > 1); return n; }).print();`,
    { maxLines: 2_000_000 },
  );
  expect(failure.message).toContain("endless loop");
  expect(logged).toEqual(["1", ...Array(1000).fill("2")]);
});
