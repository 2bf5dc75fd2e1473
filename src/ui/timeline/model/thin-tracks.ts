import { type Feeder, feedersOf } from "../../../explain/feeders.ts";
import { Column } from "../../../trace/column.ts";
import type { History, StepRows, WatermarkStep } from "../../../trace/history.ts";
import { LazyList } from "../../../trace/list.ts";
import { countWhile } from "../../../trace/moments.ts";
import type { Trace } from "../../../trace/trace.ts";
import { inRanges, type Work } from "../../../trace/work.ts";

const MOST_THIN_TRACKS = 32;

/** The watermark of a generator upstream, placed among the rows of the operator in view. */
export interface ThinTrack {
  feeder: Feeder;
  steps: LazyList<WatermarkStep>;
}

class PlacedSteps extends LazyList<WatermarkStep> {
  readonly length: number;

  constructor(
    private readonly steps: StepRows["table"],
    private readonly rows: Column,
    private readonly rowsBefore: Column,
  ) {
    super();
    this.length = rows.length;
  }

  protected itemAt(index: number): WatermarkStep {
    return this.steps.placedAfter(this.rows.at(index), this.rowsBefore.at(index));
  }
}

export function* thinTracksOf(trace: Trace, history: History): Work<ThinTrack[]> {
  const { operator, watermarks } = history;
  const feeders = [...new Set(watermarks.flatMap(({ subtask }) => feedersOf(trace, operator.id, subtask)))];
  if (feeders.length < 2 || feeders.length > MOST_THIN_TRACKS) return [];
  const tracks: ThinTrack[] = [];
  for (const feeder of feeders) tracks.push({ feeder, steps: yield* placedSteps(feeder, history) });
  return tracks;
}

function* placedSteps({ steps, subtaskSteps, partition }: Feeder, { arrivals }: History): Work<PlacedSteps> {
  const { table } = steps;
  // The end of a partition's input shows only on its subtask's track.
  const ending =
    partition === undefined ? subtaskSteps.length : countWhile(subtaskSteps, ({ watermark }) => watermark < Infinity);
  const count = steps.length + subtaskSteps.length - ending;
  const [rows, rowsBefore] = [new Column(), new Column()];
  let arrived = 0;
  yield* inRanges(count, (from, to) => {
    for (let index = from; index < to; index++) {
      const row = index < steps.length ? steps.rowAt(index) : subtaskSteps.rowAt(ending + index - steps.length);
      const moment = table.moment.at(row);
      while (arrived < arrivals.length && arrivals.moment.at(arrived) <= moment) arrived++;
      rows.push(row);
      rowsBefore.push(arrived);
    }
  });
  return new PlacedSteps(table, rows, rowsBefore);
}
