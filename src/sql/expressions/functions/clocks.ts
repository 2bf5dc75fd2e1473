import type { Logical } from "../../../types/model/logical.ts";
import type { Form, Functions } from "../forms.ts";
import { timestamp } from "../parameters.ts";
import { DATE, TIMESTAMP_3, TIMESTAMP_LTZ_3 } from "../types.ts";
import { dateValue, timeValue } from "../values/calendar.ts";
import { toLocalMillis } from "../../../jdk/time/zones.ts";

// All these functions except the watermark read the run's processing time.

const instant: Form = {
  takes: [],
  returns: TIMESTAMP_LTZ_3,
  isVolatile: true,
  bind:
    ({ scope }) =>
    () =>
      scope.currentTime(),
};

function localClock(returns: Logical, valueAt: (local: number) => unknown): Form {
  return {
    takes: [],
    returns,
    isVolatile: true,
    bind:
      ({ scope }) =>
      () =>
        valueAt(toLocalMillis(scope.currentTime(), scope.zone)),
  };
}

const timeOfDay = localClock({ kind: "TIME", precision: 0 }, timeValue);

export const CLOCKS: Functions = {
  PROCTIME: instant,
  NOW: instant,
  CURRENT_TIMESTAMP: instant,
  CURRENT_ROW_TIMESTAMP: instant,
  LOCALTIMESTAMP: localClock(TIMESTAMP_3, (local) => local),
  CURRENT_DATE: localClock(DATE, dateValue),
  CURRENT_TIME: timeOfDay,
  LOCALTIME: timeOfDay,
  CURRENT_WATERMARK: {
    takes: [timestamp],
    returns: ([time]) => (time!.type.kind === "TIMESTAMP" ? TIMESTAMP_3 : TIMESTAMP_LTZ_3),
    nulls: "handled",
    isVolatile: true,
    bind:
      ({ scope }) =>
      () =>
        scope.currentWatermark() === -Infinity ? null : scope.currentWatermark(),
  },
};
