import { scaleLinear } from "d3";
import { Maximize2, ZoomIn, ZoomOut } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useMemo, useRef, useState } from "react";
import { text } from "../messages/text.ts";
import { IconButton } from "../shell/IconButton.tsx";
import { useSize } from "../shell/use-size.ts";
import { useHighlighted, useMoment } from "../state/hooks.ts";
import { usePage } from "../state/store.ts";
import { AXIS_HEIGHT, axisScene } from "./axis-scene.ts";
import { layOutLanes } from "./lane-layout.ts";
import { laneScene } from "./lane-scene.ts";
import type { TimelineModel } from "./model.ts";
import { plotScene } from "./plot-scene.ts";
import { FOOT, LEGIBLE_ROW, TALLEST_ROW } from "./rows.ts";
import { Surface } from "./Surface.tsx";
import { useZoom } from "./use-zoom.ts";
import { GUTTER, MARGIN, type View } from "./view.ts";

const ZOOM_STEP = 2;
const PAN_STEP = 80;
/** The records get at least this much of the height, if they need it. */
const PLOT_SHARE = 0.55;
/** Of the width, for the text beside the latest records. */
const NOTES_SHARE = 0.36;

/** The axis, the records and the lanes, on one scale of time. */
export function Chart({ model }: { model: TimelineModel }): ReactElement {
  const chartRef = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(chartRef);
  const zoom = useZoom(chartRef, width, model.domain);
  const [scrollTop, setScrollTop] = useState(0);
  const [moment, highlighted] = [useMoment(), useHighlighted()];
  const selection = usePage((state) => state.selection);
  const showsCalls = usePage((state) => state.showsCalls);

  const view: View = useMemo(() => {
    const { operator, arrivals } = model.history;
    const hasNotes = (showsCalls || !operator.window) && arrivals.length * LEGIBLE_ROW < height;
    const right = width - (hasNotes ? width * NOTES_SHARE : MARGIN);
    const scale = zoom.transform.rescaleX(scaleLinear(model.domain, [GUTTER + MARGIN, right]));
    return { model, moment, width, scale, selection, highlighted, showsCalls };
  }, [model, moment, width, height, zoom.transform, selection, highlighted, showsCalls]);

  const room = Math.max(0, height - AXIS_HEIGHT);
  const wantedByPlot = Math.max(2, model.history.arrivals.length) * TALLEST_ROW + FOOT;
  const roomForLanes = Math.floor(room - Math.min(wantedByPlot, room * PLOT_SHARE));
  const layout = useMemo(
    () => layOutLanes(model, roomForLanes, (width - GUTTER) * zoom.transform.k),
    [model, roomForLanes, width, zoom.transform.k],
  );
  const lanesHeight = Math.min(layout.height, roomForLanes);
  const plotHeight = Math.min(wantedByPlot, room - lanesHeight);
  const laneScroll = Math.min(scrollTop, layout.height - lanesHeight);

  const isDrawable = width > GUTTER + 2 * MARGIN && plotHeight > FOOT;
  const plot = useMemo(() => (isDrawable ? plotScene(view, plotHeight) : []), [isDrawable, view, plotHeight]);
  const lanes = useMemo(
    () => (isDrawable ? laneScene(view, layout, laneScroll, lanesHeight) : []),
    [isDrawable, view, layout, laneScroll, lanesHeight],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const pan = event.shiftKey ? { ArrowLeft: PAN_STEP, ArrowRight: -PAN_STEP }[event.key] : undefined;
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    if (event.ctrlKey || event.metaKey || (!pan && !factor && event.key !== "0")) return;
    if (pan) zoom.panBy(pan);
    else if (factor) zoom.scaleBy(factor);
    else zoom.reset();
    event.preventDefault();
  }

  return (
    <div className="chart-frame" onKeyDown={onKeyDown}>
      <div className="chart" ref={chartRef} tabIndex={-1}>
        {isDrawable && (
          <>
            <Surface
              label={model.isEventTime ? text.timeline.eventTime : text.timeline.processingTime}
              shapes={axisScene(view)}
              width={width}
              height={AXIS_HEIGHT}
            />
            <Surface label={text.timeline.records} shapes={plot} width={width} height={plotHeight} />
            {lanesHeight > 0 && (
              <div
                className="lanes"
                style={{ height: lanesHeight }}
                data-scrolls={layout.height > lanesHeight}
                onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
              >
                <div style={{ height: layout.height }}>
                  <Surface label={text.timeline.lanes} shapes={lanes} width={width} height={lanesHeight} />
                </div>
              </div>
            )}
          </>
        )}
      </div>
      <div className="zoom-buttons">
        <IconButton icon={ZoomOut} label={text.timeline.zoomOut} onClick={() => zoom.scaleBy(1 / ZOOM_STEP)} />
        <IconButton icon={ZoomIn} label={text.timeline.zoomIn} onClick={() => zoom.scaleBy(ZOOM_STEP)} />
        <IconButton icon={Maximize2} label={text.timeline.fit} onClick={zoom.reset} />
      </div>
    </div>
  );
}
