import fc from "fast-check";
import { IANAZone } from "luxon";
import { expect, test } from "vitest";
import { isZone, offsetsIn } from "./zones.ts";

test("offsets are those with which times are read, back to local mean time", () => {
  const zones = fc.constantFrom("UTC", "Europe/London", ...Intl.supportedValuesOf("timeZone"));
  fc.assert(
    fc.property(zones, fc.integer({ min: -4e12, max: 4e12 }), (zone, time) => {
      expect(offsetsIn(zone)(time)).toBe(Math.round(IANAZone.create(zone).offset(time) * 60_000) + 0);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("only a zone's name is one", () => {
  expect(["Asia/Shanghai", "UTC", "Atlantis", ""].map(isZone)).toEqual([true, true, false, false]);
});
