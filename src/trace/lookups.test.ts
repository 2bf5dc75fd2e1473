import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";
import { Column } from "./column.ts";
import { eventId, EventKind, NONE } from "./events.ts";
import { IdSet } from "./id-set.ts";
import { Moments } from "./moments.ts";
import { TupleReader, TupleWriter } from "./packed-tuples.ts";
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
    fc.property(fc.array(stamps), stamps, (lists, extra) => {
      const logs = lists.map(logOf);
      const moments = finish(Moments.of(logs, extra));
      const rankOf = ({ ms, step }) => ms * 3 + step;
      const ranks = [...new Set(lists.flat().concat(extra).map(rankOf))].sort((a, b) => a - b);
      expect(moments.last).toBe(ranks.length);
      for (const [place, list] of lists.entries()) {
        const expected = list.map((stamp) => ranks.indexOf(rankOf(stamp)) + 1);
        const own = moments.ofStamps(logs[place]);
        expect(Array.from(own, (_, index) => own.at(index))).toEqual([...new Set(expected)]);
        expect(list.map((each) => moments.at(each))).toEqual(expected);
      }
    }),
    { seed: 1 },
  );
});

const EDGES = [0, NaN, Infinity, -Infinity, 0.1, 127, 128, -125, -126, -128, 2 ** 15, 2 ** 31, -(2 ** 31), 2 ** 53];
const number = fc.oneof(
  fc.constantFrom(...EDGES),
  fc.integer({ min: -3, max: 3 }),
  fc.integer(),
  fc.double().map((each) => each + 0),
);

test("packed tuples come back exactly, across chunks", () => {
  const tuple = fc.tuple(fc.nat(1), fc.boolean(), number, number, fc.nat(2), fc.integer());
  fc.assert(
    fc.property(fc.array(tuple, { maxLength: 200, size: "max" }), (written) => {
      const writer = new TupleWriter(2);
      for (const each of written) writer.write(...each);
      const reader = new TupleReader(writer.chunks, 2);
      const read = written.map(() => {
        reader.next();
        return [reader.kind, reader.isMarked, reader.a, reader.b, reader.key, reader.ref];
      });
      expect(read).toEqual(written);
      expect(() => reader.next()).toThrow();
    }),
    { seed: 1 },
  );
});

test("a column gives back what it was given, whether its pages are lines, near lines or neither", () => {
  const stretch = fc.record({
    length: fc.constantFrom(1, 2, 4095, 4096, 9000),
    base: number,
    slope: fc.constantFrom(0, 1, -7, 0.1, 2 ** 40),
    noise: fc.constantFrom(0, 0, 0.5, 32_767, 32_768, -32_769, 2 ** 31 - 1, 2 ** 33),
  });
  fc.assert(
    fc.property(fc.array(stretch, { maxLength: 3 }), (stretches) => {
      const numbers = stretches.flatMap(({ length, base, slope, noise }) =>
        Array.from({ length }, (_, place) => base + slope * place + (place % 7 === 3 ? noise : 0)),
      );
      const column = new Column();
      const isWrongAt = (index) => !Object.is(column.at(index) + 0, numbers[index] + 0);
      expect(numbers.findIndex((each, index) => (column.push(each), isWrongAt(index)))).toBe(-1);
      expect(numbers.findIndex((_, index) => isWrongAt(index))).toBe(-1);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("groups hold each owner's members, in order", () => {
  const lists = fc.array(fc.integer({ min: NONE, max: 4 }), { maxLength: 120, size: "max" });
  fc.assert(
    fc.property(lists, fc.boolean(), (list, isInOrder) => {
      const owners = isInOrder ? list.toSorted() : list;
      const groups = finish(Groups.of(6, owners.length, (member) => owners[member]));
      for (const owner of [0, 1, 2, 3, 4, 5]) {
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
