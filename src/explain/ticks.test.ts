import fc from "fast-check";
import { expect, test } from "vitest";
import { TimeStyle } from "./clocks.ts";
import { roundTimes, tickLabels } from "./ticks.ts";

const HOUR = 3_600_000;

function labels(run, inSight, count, display = "auto") {
  const [first, last] = (inSight ?? run).map((time) => (typeof time === "string" ? Date.parse(time) : time));
  const style = new TimeStyle(...run.map((time) => (typeof time === "string" ? Date.parse(time) : time)), display);
  return tickLabels(style, roundTimes(style, first, last, (last - first) / count)).join(", ");
}

const DAYS = ["2020-01-03T20:03:12.5Z", "2020-01-07T01:00Z"];

test.each([
  [DAYS, undefined, 4, "auto", "01-04, 01-05, 01-06, 01-07"],
  [DAYS, ["2020-01-04T11:00Z", "2020-01-05T13:00Z"], 3, "auto", "01-04 12:00, 01-05 00:00, 01-05 12:00"],
  [DAYS, ["2020-01-04T23:59:29Z", "2020-01-05T00:00:31Z"], 3, "auto", "01-04 23:59:30, 01-05 00:00:00, 01-05 00:00:30"],
  [DAYS, ["2020-01-04T11:00Z", "2020-01-05T13:00Z"], 3, "Asia/Kolkata", "01-05 00:00, 01-05 12:00"],
  [DAYS, undefined, 4, "relative", "+0:00:00, +24:00:00, +48:00:00, +72:00:00"],
  [["2020-01-04T12:00:00Z", "2020-01-04T12:00:01Z"], undefined, 2, "auto", "12:00:00.000, 12:00:00.500, 12:00:01.000"],
  [["2020-01-04T23:58Z", "2020-01-05T00:01Z"], undefined, 3, "auto", "23:58, 23:59, 00:00, 00:01"],
  [["2019-11-20T00:00Z", "2020-02-10T00:00Z"], undefined, 3, "auto", "2019-12-01, 2020-01-01, 2020-02-01"],
  [["2020-03-28T12:00Z", "2020-03-31T12:00Z"], undefined, 3, "Europe/Berlin", "03-29, 03-30, 03-31"],
  [[0, 23_000], undefined, 5, "auto", "0 s, 5 s, 10 s, 15 s, 20 s"],
  [[0, 23_000], undefined, 3, "epoch", "0, 10000, 20000"],
])("a run over %j, seen over %j with %d ticks in %s time", (run, inSight, count, display, expected) => {
  expect(labels(run, inSight, count, display)).toBe(expected);
});

test("ticks are in sight and in order, have one format, and name the time that the zone's clocks show", () => {
  const zone = fc.constantFrom("UTC", "America/New_York", "Asia/Kathmandu", "Australia/Lord_Howe");
  const start = fc.constantFrom("2020-03-07T20:00Z", "2020-10-31T23:00Z", "2020-04-04T10:00Z", "1999-12-30T00:00Z");
  const property = fc.property(zone, start, fc.noBias(fc.integer({ min: 30, max: 400 })), (timeZone, from, power) => {
    const first = Date.parse(from) + 1234;
    const last = first + Math.round(2 ** (power / 10));
    const style = new TimeStyle(first - 48 * HOUR, last, timeZone);
    const times = roundTimes(style, first, last, (last - first) / 6);
    const names = tickLabels(style, times);
    expect(times.length).toBeGreaterThan(0);
    expect(times.length).toBeLessThanOrEqual(8);
    expect(times.filter((time, place) => time >= first && time <= last && !(time <= times[place - 1]))).toEqual(times);
    expect(new Set(names.map((name) => name.replace(/\d/g, "0"))).size).toBe(1);
    const format = {
      timeZone,
      year: "numeric",
      month: "2-digit",
      day: "2-digit",
      hour: "2-digit",
      minute: "2-digit",
      second: "2-digit",
      fractionalSecondDigits: 3,
    };
    const clock = new Intl.DateTimeFormat("sv", format);
    times.forEach((time, place) => {
      const [before, after] = clock.format(time).replace(",", ".").split(names[place]);
      expect(`${before}|${after}`).toMatch(/^(\d{4}-)?\|[0 :.]*$/);
    });
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
