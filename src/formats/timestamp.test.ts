import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { CodedError } from "../messages/message.ts";
import { toTimestamp } from "./timestamp.ts";

afterEach(() => vi.useRealTimers());

test.each([
  ["2026-01-05T00:49:12.942Z", {}, "2026-01-05T00:49:12.942Z"],
  ["2026-01-05T08:49:16+08:00", { zone: "Europe/Berlin" }, "2026-01-05T00:49:16Z"],
  [" 2020-07-01 00:25:32 ", {}, "2020-07-01T00:25:32Z"],
  ["2020/7/1 8:25", { zone: "+08:00" }, "2020-07-01T00:25:00Z"],
  ["2020-07-01 00:25:32,123456 UTC", {}, "2020-07-01T00:25:32.123Z"],
  ["2020-07-01", { zone: "Asia/Shanghai" }, "2020-06-30T16:00:00Z"],
  ["03/05/2024:10:05:03 +0200", { format: "dd/MM/yyyy:HH:mm:ss Z" }, "2024-05-03T08:05:03Z"],
  ["3 May 2024 10:05 -05:30", { format: "d MMM yyyy HH:mm XXX" }, "2024-05-03T15:35:00Z"],
  ["2024-05-03T10:05Z", { format: "yyyy-MM-dd'T'HH:mmX", zone: "Asia/Tokyo" }, "2024-05-03T10:05:00Z"],
  ["25.12.2026 08:00:05", { format: "dd.MM.yyyy HH:mm:ss", zone: "Europe/Berlin" }, "2026-12-25T07:00:05Z"],
  ["2025-03-30 02:30", { zone: "Europe/Berlin" }, "2025-03-30T01:30:00Z"],
  ["00:00:09", { format: "HH:mm:ss" }, "1970-01-01T00:00:09Z"],
  ["22:15:35:11", { format: "HH:mm:ss:SSS" }, "1970-01-01T22:15:35.011Z"],
  ["22:15:35:606", { format: "HH:mm:ss:SSS" }, "1970-01-01T22:15:35.606Z"],
  ["22:15:35 7", { format: "HH:mm:ss S" }, "1970-01-01T22:15:35.007Z"],
  ["22:15:35:123456", { format: "HH:mm:ss:SSSSSS" }, "1970-01-01T22:15:35.123Z"],
  ["22:15:35:11", { format: "HH:mm:ss:SS" }, "1970-01-01T22:15:35.110Z"],
  ["22:15:35.11", { format: "HH:mm:ss.SSS" }, "1970-01-01T22:15:35.110Z"],
  ["22:15:35,11", { format: "HH:mm:ss','SSS" }, "1970-01-01T22:15:35.110Z"],
  ["221535011", { format: "HHmmssSSS" }, "1970-01-01T22:15:35.011Z"],
  ["Fri 2024-05-03", { format: "E uuuu-MM-dd" }, "2024-05-03T00:00:00Z"],
  ["2025-10-26T02:30+01:00[Europe/Berlin]", {}, "2025-10-26T01:30:00Z"],
  ["2025-07-01T10:00Z[Europe/Berlin]", {}, "2025-07-01T10:00:00Z"],
  ["2025-01-05 10:00 PST", { format: "yyyy-MM-dd HH:mm z" }, "2025-01-05T18:00:00Z"],
  ["2026-01-08T06:51:17.0244567890", {}, "2026-01-08T06:51:17.024Z"],
  ["03:04:05", { format: "hh:mm:ss" }, "1970-01-01T03:04:05Z"],
  [1700000042, { format: "epoch-seconds" }, "2023-11-14T22:14:02Z"],
  ["1700000042.0079", { format: "epoch-seconds" }, "2023-11-14T22:14:02.007Z"],
  ["1700000042999999999", { format: "epoch-nanos" }, "2023-11-14T22:14:02.999Z"],
  [-1500, { format: "epoch-micros" }, "1969-12-31T23:59:59.998Z"],
])("%j with %j is %s", (text, options, iso) => {
  expect(toTimestamp(text, options)).toBe(Date.parse(iso));
});

test.each(["2026-01-15", "2026-07-15"])("an hour that occurs twice is the first one, also when read on %s", (today) => {
  vi.useFakeTimers({ now: Date.parse(today) });
  expect(toTimestamp("2025-10-26 02:30", { zone: "Europe/Berlin" })).toBe(Date.parse("2025-10-26T00:30Z"));
  expect(toTimestamp("2025-10-26 02:30[Europe/Berlin]")).toBe(Date.parse("2025-10-26T00:30Z"));
  expect(toTimestamp("26.10.25 02:30 CET", { format: "dd.MM.yy HH:mm z" })).toBe(Date.parse("2025-10-26T00:30Z"));
});

test.each([
  ["03/05/2024 10:05:03", {}, /day or the month comes first.*dd\/MM\/yyyy/],
  ["1700000042", {}, /epoch-seconds/],
  ["2024-02-30", {}, /not a real date/],
  ["2024-02-03", { zone: "Mars/Olympus" }, /no zone "Mars\/Olympus"/],
  ["2024-02-03", { zone: "local" }, /no zone "local"/],
  ["2024-07-03 10:00 BST", { format: "yyyy-MM-dd HH:mm z" }, /"BST" stands for more than one zone/],
  ["2024-02-29T10:00+53", {}, /not a real date/],
  ["10:00 +53", { format: "HH:mm X" }, /does not fit the format/],
  ["1700000042999999999", { format: "epoch-seconds" }, /not a real date/],
  ["17/05", { format: "MM/dd" }, /does not fit the format/],
  [null, {}, /missing, empty or misspelt/],
])("%j with %j is refused", (text, options, message) => {
  expect(() => toTimestamp(text, options)).toThrow(message);
});

test("any time comes back from its text, and damaged text gives a whole number or is quoted", () => {
  const instant = fc.integer({ min: -2e12, max: 4e12 });
  const options = fc.constantFrom(
    {},
    { zone: "Europe/Berlin" },
    { format: "epoch-seconds" },
    { format: "yyyy-MM-dd'T'HH:mm:ss.SSSX" },
  );
  const damage = fc.tuple(
    fc.nat(24),
    fc.nat(12),
    fc.string({ unit: fc.constantFrom(..."0129-+:./, TZ[]e潮"), maxLength: 4 }),
  );
  fc.assert(
    fc.property(instant, options, damage, (millis, given, [at, length, inserted]) => {
      const text = new Date(millis).toISOString();
      if (given.format !== "epoch-seconds") expect(toTimestamp(text, given)).toBe(millis);
      let outcome;
      try {
        outcome = Number.isInteger(toTimestamp(text.slice(0, at) + inserted + text.slice(at + length), given));
      } catch (error) {
        outcome = error instanceof CodedError && error.message.includes('"');
      }
      expect(outcome).toBe(true);
    }),
    { seed: 11, numRuns: 2000 },
  );
});

test("an S in quoted text does not change what the fraction means", () => {
  expect(toTimestamp("00:00:01.5 EST", { format: "HH:mm:ss.SSS 'EST'" })).toBe(1500);
});
