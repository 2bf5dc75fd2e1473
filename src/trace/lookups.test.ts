import fc from "fast-check";
import { expect, test } from "vitest";
import { run } from "../testing/run.ts";
import { eventId } from "./events.ts";
import { IdSet } from "./id-set.ts";
import { Moments } from "./moments.ts";
import { compareStamps } from "./stamp.ts";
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
  const stamps = fc.array(fc.record({ ms: fc.nat(30), step: fc.nat(2) })).map((all) => all.sort(compareStamps));
  const logOf = (all) => ({
    ms: Float64Array.from(all, ({ ms }) => ms),
    step: Int32Array.from(all, ({ step }) => step),
  });
  fc.assert(
    fc.property(fc.array(stamps), (lists) => {
      const moments = finish(Moments.of(lists.map(logOf), []));
      const rankOf = ({ ms, step }) => ms * 3 + step;
      const ranks = [...new Set(lists.flat().map(rankOf))].sort((a, b) => a - b);
      expect(moments.last).toBe(ranks.length);
      for (const list of lists) {
        const expected = list.map((stamp) => ranks.indexOf(rankOf(stamp)) + 1);
        expect([...finish(moments.ofEvents(logOf(list)))]).toEqual(expected);
        expect(list.map((stamp) => moments.at(stamp))).toEqual(expected);
      }
    }),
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
