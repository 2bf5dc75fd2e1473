import { max, scaleLinear } from "d3";
import type { ReactElement } from "react";
import { inRanges, prepared, type Work } from "../../../trace/work.ts";
import { text } from "../../messages/text.ts";
import type { TimelineModel } from "../model/model.ts";
import { StripTicks } from "./StripTicks.tsx";
import { GUTTER, MARGIN, type View } from "../layout/view.ts";

export const OVERVIEW_HEIGHT = 34;
/** The ticks' labels are below this. */
const STRIP_HEIGHT = 22;
const BINS = 160;
const MOST_BURSTS = 40;

interface Burst {
  first: number;
  last: number;
  records: number;
}

/** Counts the records in each bin of the whole time range, and finds the stretches of bins that are not empty. */
export const surveyOf = prepared(function* ({
  times,
  domain,
}: TimelineModel): Work<{ bins: Burst[]; bursts: Burst[] }> {
  const bins = Array.from({ length: BINS }, (): Burst => ({ first: Infinity, last: -Infinity, records: 0 }));
  const include = (burst: Burst, first: number, last: number, records: number): void => {
    burst.first = Math.min(burst.first, first);
    burst.last = Math.max(burst.last, last);
    burst.records += records;
  };
  yield* inRanges(times.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const time = times[row]!;
      include(
        bins[Math.min(BINS - 1, Math.floor(((time - domain[0]) / (domain[1] - domain[0])) * BINS))]!,
        time,
        time,
        1,
      );
    }
  });
  const bursts: Burst[] = [];
  bins.forEach((bin, index) => {
    if (bin.records > 0 && bins[index - 1]?.records) include(bursts.at(-1)!, bin.first, bin.last, bin.records);
    else if (bin.records > 0) bursts.push({ ...bin });
  });
  return { bins, bursts: bursts.length > 1 && bursts.length <= MOST_BURSTS ? bursts : [] };
});

/**
 * Shows the whole time range, with the visible part marked. A click on a burst zooms to it, and a click elsewhere pans
 * there.
 */
export function Overview({ view, onShow }: { view: View; onShow(first: number, last: number): void }): ReactElement {
  const { model, width, scale } = view;
  const { bins, bursts } = surveyOf(model);
  const x = scaleLinear(model.domain, [GUTTER + MARGIN, width - MARGIN]).clamp(true);
  const binWidth = (width - GUTTER - 2 * MARGIN) / BINS;
  const fullest = max(bins, ({ records }) => records)!;
  const bars = bins.map(({ records }, index) =>
    records
      ? `M${GUTTER + MARGIN + index * binWidth} ${STRIP_HEIGHT - 2}h${binWidth}v${-2 - Math.sqrt(records / fullest) * (STRIP_HEIGHT - 8)}h${-binWidth}z`
      : "",
  );
  const [from, to] = [scale.invert(GUTTER + MARGIN), scale.invert(width - MARGIN)];

  return (
    <div className="overview" style={{ height: OVERVIEW_HEIGHT }} role="group" aria-label={text.timeline.overview}>
      <svg
        width={width}
        height={OVERVIEW_HEIGHT}
        aria-hidden
        onClick={({ nativeEvent: { offsetX } }) => {
          const span = Math.min(to - from, (model.domain[1] - model.domain[0]) / 4);
          onShow(x.invert(offsetX) - span / 2, x.invert(offsetX) + span / 2);
        }}
      >
        <text x={GUTTER - 6} y={STRIP_HEIGHT / 2}>
          {text.timeline.overviewLabel}
        </text>
        <path d={bars.join("")} />
        <rect x={x(from) - 2} y={2} width={x(to) - x(from) + 4} height={STRIP_HEIGHT - 3} rx={3} />
        <StripTicks style={model.style} scale={x} y={STRIP_HEIGHT - 1} />
      </svg>
      {bursts.map(({ first, last, records }) => {
        const name = text.timeline.burst(records, model.style.show(first), model.style.show(last));
        const room = Math.max(5, (last - first) / 10);
        return (
          <button
            key={first}
            style={{ left: x(first) - 6, width: x(last) - x(first) + 12 }}
            aria-label={name}
            title={name}
            onClick={() => onShow(first - room, last + room)}
          />
        );
      })}
    </div>
  );
}
