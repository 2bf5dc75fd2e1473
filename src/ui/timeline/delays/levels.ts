import { inRanges, prepared, type Work } from "../../../trace/work.ts";
import type { DelayModel } from "./model.ts";
import type { DelayScale } from "./scale.ts";

/** Computes each record's y position. It avoids calling the scale, which would take several frames in a large run. */
export const levelsOf = prepared(function* ({ delays: { delay } }: DelayModel, y: DelayScale): Work<Float32Array> {
  const [bottom, top] = y.range() as [number, number];
  const constant = y.constant();
  const pixels = (top - bottom) / Math.log1p(y.domain()[1]! / constant);
  const levels = new Float32Array(delay.length);
  yield* inRanges(delay.length, (from, to) => {
    for (let place = from; place < to; place++)
      levels[place] = Math.max(top, bottom + Math.log1p(delay[place]! / constant) * pixels);
  });
  return levels;
});
