import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, TimeStyle } from "./clocks.ts";
import { parseTime } from "./time-input.ts";

const NOON = Date.parse("2024-03-09T12:00:00Z");
const STYLES = {
  seconds: new TimeStyle(0, 60_000),
  hours: new TimeStyle(0, 2 * DAY),
  oneDay: new TimeStyle(NOON, NOON + 60_000),
  days: new TimeStyle(NOON, NOON + 3 * DAY),
  newYork: new TimeStyle(NOON, NOON + 3 * DAY, "America/New_York"),
  relative: new TimeStyle(NOON, NOON + DAY, "relative"),
  epoch: new TimeStyle(NOON, NOON + DAY, "epoch"),
};

test.each(Object.entries(STYLES))("a time is read back as it is shown, in %s", (_, style) => {
  const start = style.zone || style.display !== "auto" ? NOON : 0;
  const times = fc.integer({ min: start - DAY, max: start + 3 * DAY });
  fc.assert(
    fc.property(times, (time) => void expect(parseTime(style, style.show(time))).toBe(time)),
    { seed: 1 },
  );
});

test.each([
  ["seconds", " 12 ", 12_000],
  ["seconds", "1.5min", 90_000],
  ["seconds", "250 ms", 250],
  ["days", "2024-03-10", NOON + DAY / 2],
  ["days", "2024-03-09T12:30", NOON + 1_800_000],
  ["days", String(NOON), NOON],
  ["newYork", "2024-03-10 03:00", Date.parse("2024-03-10T07:00:00Z")],
  ["newYork", "2024-03-09T12:00:00.000Z", NOON],
  ["days", "2024-03-09T13:00:00+01:00", NOON],
  ["oneDay", "12:01", NOON + 60_000],
])("in %s, %j is read", (style, typed, time) => expect(parseTime(STYLES[style], typed)).toBe(time));

test.each([
  "",
  "soon",
  "12",
  "12:00",
  "2024-02-30",
  "2024-13-01",
  "2024-03-10 25:00",
  "2024-03-10 10:61",
  "-2024-03-10",
])("where times span days, %j is no time", (typed) => expect(parseTime(STYLES.days, typed)).toBeUndefined());
