import { scaleLinear } from "d3";
import {
  type KeyboardEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useSize } from "../../components/use-size.ts";
import { text } from "../../messages/text.ts";
import { shownAside, usePage } from "../../page/page.ts";
import { hasLesson } from "../../store/selectors.ts";
import { PlotHandles } from "../recovery/PlotHandles.tsx";
import { MOST_ROWS_DRAWN_AT_ONCE } from "../../store/view-of-run.ts";
import { AXIS_HEIGHT, axisName, axisScene } from "../scene/axis-scene.ts";
import { ChartButtons, type ImageFormat } from "./ChartButtons.tsx";
import { isDrawnByDensity } from "../scene/density.ts";
import { FEW_KEYS } from "../model/keys.ts";
import { layOutLanes, rowsInImage, rowsInSight } from "../layout/lane-layout.ts";
import { laneScene } from "../scene/lane-scene.ts";
import { entriesOf } from "./Legend.tsx";
import { Overview, OVERVIEW_HEIGHT } from "./Overview.tsx";
import { plotScene } from "../scene/plot-scene.ts";
import { rowDrag } from "../interaction/row-drag.ts";
import { FOOT, layOutStretches, LEGIBLE_ROW, RESTART_BAND, rowCountOf, TALLEST_ROW } from "../layout/rows.ts";
import { Surface } from "../surfaces/Surface.tsx";
import { useInteraction } from "../interaction/use-interaction.ts";
import { type Transform, useZoom, zoomByKey, zoomed } from "../interaction/use-zoom.ts";
import { GUTTER, isInSight, MARGIN, type Subject, type View, xOf } from "../layout/view.ts";
import { shadeLegend } from "../scene/window-shades.ts";

/** The records get at least this much of the height, if they need it. */
const PLOT_SHARE = 0.55;
/**
 * The plot's share of the height when many rows are in time order. They form only a diagonal, so the lanes say more.
 */
const DIAGONAL_SHARE = 0.35;
/** The share of the width for the text beside the latest records. */
const NOTES_SHARE = 0.36;
/** The share of the width for the rows that are still in a result after the last arrival. */
const OPEN_BARS_SHARE = 0.15;
/** Room for the numbers of checkpoints, where the records leave none for their names. */
const CHECKPOINT_MARGIN = 40;
const OVERVIEW_FROM_ROWS = 100;
const LANE_NOTE_HEIGHT = 18;
/** A large run's lanes use a canvas beyond this many shapes, since more SVG elements would stall the page. */
const FEW_SHAPES = 400;
/**
 * How long the other panes lag behind a drag. The user is watching the mark, and they take most of a new run's
 * rendering time.
 */
const DRAG_LAG_MILLIS = 120;

interface ChartProps {
  subject: Subject;
  domain: [number, number];
  /** The zoom is kept outside, so that a pinned run follows it. */
  transform: Transform;
  onTransform(transform: Transform): void;
  /** Reports whether any window shows its count as a shade, so that the legend can explain that. */
  onShades?(hasShades: boolean): void;
}

/** The axis, the records and the lanes, on one scale of time. */
export function Chart({ subject, domain: wholeDomain, transform, onTransform, onShades }: ChartProps): ReactElement {
  const { model, selection } = subject;
  const { operator, arrivals } = model.history;
  const rowCount = rowCountOf(subject);
  const chartRef = useRef<HTMLDivElement>(null);
  const lanesRef = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(chartRef);
  // The time range is frozen during a drag, so that the picture does not move under the pointer.
  const [heldDomain, holdDomain] = useState<[number, number]>();
  const [first, last] = heldDomain ?? wholeDomain;
  const [scrollTop, setScrollTop] = useState(0);
  const interaction = useInteraction();
  const showsCalls = usePage((state) => state.view.showsCalls);
  const numbersRows = usePage(hasLesson);
  const isScrubbing = usePage((state) => state.view.scrubbedFrom !== undefined);

  const wantedByNotes = model.table?.notesShare ?? (showsCalls || !operator.window ? NOTES_SHARE : 0);
  const hasOpenBars = model.axis === "order" && model.lanes.length > 0;
  const notesShare = rowCount * LEGIBLE_ROW < height ? wantedByNotes : hasOpenBars ? OPEN_BARS_SHARE : 0;
  const hasCheckpoints = model.trace.job.checkpointInterval > 0 && rowCount * LEGIBLE_ROW >= height;
  const margin = width * notesShare || (hasCheckpoints ? CHECKPOINT_MARGIN : MARGIN);
  const wholeScale = useMemo(
    () => scaleLinear([first, last], [GUTTER + MARGIN, width - margin]),
    [first, last, width, margin],
  );
  const zoomRef = useZoom(chartRef, width, wholeScale, onTransform);
  const view: View = useMemo(
    () => ({ ...subject, width, scale: zoomed(wholeScale, transform), showsCalls, numbersRows }),
    [subject, width, wholeScale, transform, showsCalls, numbersRows],
  );

  const hasOverview = rowCount >= OVERVIEW_FROM_ROWS && model.axis !== "order";
  const hasLaneNote = model.laneCount > FEW_KEYS;
  const room = Math.max(
    0,
    height - AXIS_HEIGHT - (hasOverview ? OVERVIEW_HEIGHT : 0) - (hasLaneNote ? LANE_NOTE_HEIGHT : 0),
  );
  const wantedByPlot =
    Math.max(2, rowCount) * TALLEST_ROW + FOOT + ((subject.attempts?.length ?? 1) - 1) * RESTART_BAND;
  const isPlain = model.axis === "order" && rowCount * LEGIBLE_ROW > room;
  const plotShare = isPlain ? DIAGONAL_SHARE : PLOT_SHARE;
  const roomForLanes = Math.floor(room - Math.min(wantedByPlot, room * plotShare));
  const layout = useMemo(
    () => layOutLanes(model, roomForLanes, (width - GUTTER) * transform.k),
    [model, roomForLanes, width, transform.k],
  );
  const lanesHeight = Math.min(layout.height, roomForLanes);
  const plotHeight = Math.min(wantedByPlot, room - lanesHeight);
  const laneScroll = Math.min(scrollTop, layout.height - lanesHeight);

  const isDrawable = width > GUTTER + 2 * MARGIN && plotHeight > FOOT;
  const undrawn = usePage((state) => state.view.undrawn);
  const [showsPlot, showsLanes] = [isDrawable && undrawn !== "plot", isDrawable && !undrawn];
  const plot = useMemo(() => (showsPlot ? plotScene(view, plotHeight) : []), [showsPlot, view, plotHeight]);
  const lanes = useMemo(
    () => (showsLanes ? laneScene(view, layout, laneScroll, lanesHeight) : []),
    [showsLanes, view, layout, laneScroll, lanesHeight],
  );
  const hasShades = lanes.some((shape) => "shadedCount" in shape);
  useLayoutEffect(() => (showsLanes ? onShades?.(hasShades) : undefined), [showsLanes, hasShades, onShades]);
  const stretches = isDrawable ? layOutStretches(view, plotHeight) : [];
  const isDense = isDrawable && (isScrubbing || stretches.some(({ rows }) => isDrawnByDensity(rows)));
  const drag = rowDrag(view, plotHeight, (isHeld) => {
    holdDomain(isHeld ? [first, last] : undefined);
    shownAside.setLag(isHeld ? DRAG_LAG_MILLIS : 0);
  });

  const bringIntoSight = useEffectEvent(() => {
    const arrival =
      subject.highlighted.size > 0
        ? arrivals.findLastByRow((row) => subject.highlighted.has(arrivals.idAt(row)))
        : undefined;
    if (!arrival || heldDomain) return;
    const x = view.scale(model.timeOf(arrival));
    if (!isInSight(view, xOf(view, model.timeOf(arrival)))) zoomRef.current?.panBy((width + GUTTER) / 2 - x);
    const lane = layout.rows.find((row) => row.lane.key === arrival.key);
    if (lane && (lane.bottom <= laneScroll || lane.top >= laneScroll + lanesHeight))
      lanesRef.current?.scrollTo({ top: lane.top });
  });
  useEffect(() => bringIntoSight(), [selection]);

  const downloadRef = useRef<(format: ImageFormat) => void>(null);
  useImperativeHandle(downloadRef, () => (format) => {
    const rows = rowsInImage(layout, width);
    const shown = rows.at(-1)?.bottom ?? 0;
    const scenes = [
      { shapes: axisScene(view), height: AXIS_HEIGHT },
      { shapes: plot, height: plotHeight },
      { shapes: laneScene(view, layout, 0, shown), height: shown },
    ];
    const left = model.laneCount - rows.length;
    const notes = left > 0 ? [text.timeline.keysLeftOut(left, model.laneCount)] : [];
    const legend = [...entriesOf(model), ...(hasShades ? shadeLegend(model.fullestWindow) : [])];
    void interaction?.downloadImage(format, { name: "timeline", model, width, scenes, notes, legend });
  });

  function onKeyDown(event: KeyboardEvent): void {
    drag.onKeyDown(event);
    zoomByKey(zoomRef.current, event);
  }

  return (
    <div className="chart-frame" onKeyDown={onKeyDown} onPointerDown={drag.onPointerDown}>
      <div className="chart" ref={chartRef} tabIndex={-1}>
        {isDrawable && (
          <>
            <Surface label={axisName(model)} shapes={axisScene(view)} width={width} height={AXIS_HEIGHT} />
            <div className="plot">
              <Surface
                label={text.timeline.records}
                shapes={plot}
                width={width}
                height={plotHeight}
                isDense={isDense}
              />
              <PlotHandles
                shapes={plot}
                height={stretches[0]!.rows.height * Math.max(1, subject.attempts?.at(-1)!.history.arrivals.length ?? 0)}
              />
            </div>
            {lanesHeight > 0 && (
              <div
                ref={lanesRef}
                className="lanes"
                style={{ height: lanesHeight }}
                tabIndex={layout.height > lanesHeight ? 0 : undefined}
                data-scrolls={layout.height > lanesHeight}
                onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
              >
                <div style={{ height: layout.height }}>
                  <Surface
                    label={model.table?.lanes?.label ?? text.timeline.lanes}
                    shapes={lanes}
                    width={width}
                    height={lanesHeight}
                    isDense={isScrubbing || (arrivals.length > MOST_ROWS_DRAWN_AT_ONCE && lanes.length > FEW_SHAPES)}
                  />
                </div>
              </div>
            )}
            {hasLaneNote && (
              <p className="lane-note" style={{ height: LANE_NOTE_HEIGHT, paddingLeft: GUTTER }}>
                {text.timeline.keysInSight(
                  ...rowsInSight(layout, laneScroll, lanesHeight),
                  model.lanes.length,
                  model.laneCount,
                )}
              </p>
            )}
            {hasOverview && <Overview view={view} onShow={(from, to) => zoomRef.current?.show(from, to)} />}
          </>
        )}
      </div>
      <ChartButtons zoomRef={zoomRef} downloadRef={downloadRef} />
    </div>
  );
}
