import { type Delays, measureDelays } from "../../../explain/delays/delays.ts";
import { type Distributions, distributionsOf } from "../../../explain/delays/percentiles.ts";
import { isThinLine } from "../../../explain/delays/thin-line.ts";
import type { Formatter } from "../../../explain/formatter.ts";
import { goesByWatermark } from "../../../explain/waiters.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import { attemptViewsOf } from "../../../trace/attempt-views.ts";
import { NONE } from "../../../trace/events.ts";
import type { Reception } from "../../../trace/fate.ts";
import { RECEPTIONS } from "../../../trace/tables/arrivals.ts";
import { inRanges, prepared, type Work } from "../../../trace/work.ts";
import { stoppedProgramOf } from "../../../workspace/workspace.ts";
import { delayWords as words } from "../../messages/delay-words.ts";
import type { TimelineModel } from "../model/model.ts";

/** The data of the delay view that does not depend on the playhead or the zoom. */
export interface DelayModel extends Distributions {
  delays: Delays;
  /** The name of each generator. */
  names: string[];
  /** Rows that mostly came at one instant are spaced evenly in their order. */
  axis: "time" | "order";
  /** Each record's position on that axis. */
  across: Float64Array;
  domain: [number, number];
  /** The least delay above zero, and the greatest. */
  reach: [number, number];
  receptions: Reception[];
  /** Whether a record can be too late for this operator. */
  canLose: boolean;
  /** Whether this view says more than the timeline would. */
  isPreferred: boolean;
}

/** `last` is the timeline's model of the last attempt. */
export const delayModelOf = prepared(function* (
  last: TimelineModel,
  run: TracedRun,
  subtask: number | undefined,
): Work<DelayModel> {
  const { operator } = last.history;
  // Edits do not apply to the program that ran up to a savepoint, so no bound can be offered for its rows.
  const views = attemptViewsOf(run.trace, operator.id).filter(
    ({ trace }) => trace.job === run.trace.job || !stoppedProgramOf(run.contents),
  );
  const delays = yield* measureDelays(
    views.map((view) => ({ trace: view.trace, history: view.trace.history(view.operator, subtask) })),
  );
  const { length, delay, moment, generator, reception } = delays;
  const times = new Float64Array(length);
  const isReceived = new Uint8Array(RECEPTIONS.length);
  let [least, greatest, burst, longestBurst] = [Infinity, 0, 0, 0];
  yield* inRanges(length, (from, to) => {
    for (let place = from; place < to; place++) {
      times[place] = run.trace.moments.timeOf(moment[place]!);
      burst = place > 0 && times[place] === times[place - 1] ? burst + 1 : 1;
      longestBurst = Math.max(longestBurst, burst);
      if (generator[place] === NONE) continue;
      isReceived[reception[place]!] = 1;
      if (delay[place]! > 0) least = Math.min(least, delay[place]!);
      greatest = Math.max(greatest, delay[place]!);
    }
  });
  const axis = longestBurst * 2 > length || length === 0 ? "order" : "time";
  const across = axis === "time" ? times : times.map((_, place) => place + 1);
  const distributions = yield* distributionsOf(delays);
  const isMeasured = distributions.unmeasured < distributions.all.neededBounds.length;
  return {
    ...distributions,
    delays,
    names: namesOf(last.formatter, delays),
    axis,
    across,
    domain: axis === "time" ? [across[0]!, across.at(-1)!] : [1, Math.max(2, length)],
    reach: [least, greatest],
    receptions: RECEPTIONS.filter((_, index) => isReceived[index]),
    canLose: goesByWatermark(operator) && operator.table?.operator !== "TemporalJoin",
    isPreferred: isMeasured && greatest > 0 && (yield* isThinLine(last.times, last.domain)),
  };
});

/** Names the generators. If they all belong to one stream, their numbers are enough. */
function namesOf(formatter: Formatter, { generators }: Delays): string[] {
  const isOneStream = generators.every(
    ({ operator }) => operator.name === generators[0]!.operator.name && operator.line === generators[0]!.operator.line,
  );
  const short = generators.map(({ partition, subtask }) =>
    partition === undefined ? words.subtask(subtask) : words.partition(partition),
  );
  const isEnough = isOneStream && short.length > 1 && new Set(short).size === short.length;
  return isEnough ? short : generators.map((feeder) => formatter.feeder(feeder));
}
