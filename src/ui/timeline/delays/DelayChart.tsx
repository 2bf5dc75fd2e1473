import { scaleLinear } from "d3";
import {
  type ReactElement,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { placeOf } from "../../../explain/delays/delays.ts";
import { boundFor } from "../../../explain/delays/percentiles.ts";
import { NONE } from "../../../trace/events.ts";
import { useSize } from "../../components/use-size.ts";
import { delayWords as words } from "../../messages/delay-words.ts";
import { usePage } from "../../page/page.ts";
import { AXIS_HEIGHT } from "../scene/axis-scene.ts";
import { ChartButtons, type ImageFormat } from "../chart/ChartButtons.tsx";
import type { Shape } from "../scene/shapes.ts";
import { Surface } from "../surfaces/Surface.tsx";
import { useInteraction } from "../interaction/use-interaction.ts";
import { UNZOOMED, useZoom, zoomByKey, zoomed } from "../interaction/use-zoom.ts";
import { GUTTER, MARGIN, type Subject } from "../layout/view.ts";
import { delayLegend } from "./legend.ts";
import { LimitHandles } from "./LimitHandles.tsx";
import type { Limit } from "./limits.ts";
import { isDense, recordShapes } from "./marks.ts";
import type { DelayModel } from "./model.ts";
import { type DelayRange, delayRangeOf, delayScaleOf } from "./scale.ts";
import { backdrop, delayAxis, type Frame, limitLabels, overlay } from "./scene.ts";
import type { LimitEditor, Moved } from "./use-limit-editor.ts";

const WIDEST_HISTOGRAM = 130;
const HISTOGRAM_SHARE = 0.19;
const NARROWEST_HISTOGRAM = 70;
/** The margins above the greatest delay, and below zero for the playhead's label. */
const [HEAD, FOOT] = [10, 26];

interface DelayChartProps {
  subject: Subject;
  model: DelayModel;
  focus: number | undefined;
  limits: readonly Limit[];
  editor: LimitEditor;
  isLive: boolean;
  /** The lines that a downloaded picture has under its title. */
  notes: readonly string[];
  onDrag(moved: Moved | undefined): void;
  onDense(isDense: boolean): void;
}

/** The records by arrival and delay, with their histogram and the lines that can be dragged. */
export function DelayChart({
  subject,
  model,
  focus,
  limits,
  editor,
  isLive,
  notes,
  onDrag,
  onDense,
}: DelayChartProps): ReactElement {
  const chartRef = useRef<HTMLDivElement>(null);
  const { width, height: wholeHeight } = useSize(chartRef);
  const height = wholeHeight - AXIS_HEIGHT;
  const right = Math.round(width - Math.max(NARROWEST_HISTOGRAM, Math.min(WIDEST_HISTOGRAM, width * HISTOGRAM_SHARE)));
  const isDrawable = right > GUTTER + 2 * MARGIN && height > HEAD + FOOT;
  const isScrubbing = usePage((state) => state.view.scrubbedFrom !== undefined);
  const interaction = useInteraction();

  const [first, last] = model.domain;
  const [transform, setTransform] = useState(UNZOOMED);
  const wholeScale = useMemo(() => scaleLinear([first, last], [GUTTER + MARGIN, right - MARGIN]), [first, last, right]);
  const zoomRef = useZoom(chartRef, right, wholeScale, setTransform);

  // The scale is frozen during a drag, so that it does not move under the pointer.
  const [heldRange, holdRange] = useState<DelayRange>();
  const highest = Math.max(model.reach[1], ...limits.map(({ base, millis }) => base + millis));
  const range = heldRange ?? delayRangeOf(model.reach[0], highest);
  const { floor, top } = range;
  const y = useMemo(() => delayScaleOf({ floor, top }, height - FOOT, HEAD), [floor, top, height]);
  const frame: Frame = useMemo(
    () => ({ model, focus, x: zoomed(wholeScale, transform), y, right, width, height }),
    [model, focus, wholeScale, transform, y, right, width, height],
  );
  const records = useMemo(() => (isDrawable ? recordShapes(frame, subject) : []), [isDrawable, frame, subject]);
  const showsDensity = isDrawable && isDense(frame);
  useLayoutEffect(() => onDense(showsDensity), [showsDensity, onDense]);
  const axis = isDrawable ? delayAxis(frame, subject) : [];
  const plot = useMemo(
    () => (isDrawable ? backdrop(frame, subject, limits).concat(records, overlay(frame, subject, limits)) : []),
    [isDrawable, frame, subject, limits, records],
  );

  const bringIntoSight = useEffectEvent(() => {
    const place = subject.selectedArrival ? placeOf(model.delays, subject.selectedArrival.id) : NONE;
    const x = place === NONE ? GUTTER : frame.x(model.across[place]!);
    if (x < GUTTER || x > right) zoomRef.current?.panBy((right + GUTTER) / 2 - x);
  });
  useEffect(() => bringIntoSight(), [subject.selection]);

  const downloadRef = useRef<(format: ImageFormat) => void>(null);
  useImperativeHandle(downloadRef, () => (format) => {
    const names = limitLabels(limits, y, right)
      .filter(({ limit }) => limit.kind === "bound" || limit.millis > 0)
      .map(({ text, left, level }): Shape => {
        return { text, x: left + 4, y: level - 8, anchor: "start", fill: "watermark", isBold: true, hasHalo: true };
      });
    const scenes = [
      { shapes: axis, height: AXIS_HEIGHT },
      { shapes: plot.concat(names), height },
    ];
    const legend = delayLegend(model, showsDensity);
    void interaction?.downloadImage(format, { name: "delays", model: subject.model, width, scenes, notes, legend });
  });

  return (
    <div className="charts">
      <div className="chart-frame" onKeyDown={(event) => zoomByKey(zoomRef.current, event)}>
        <div className="chart" ref={chartRef} tabIndex={-1}>
          {isDrawable && (
            <>
              <Surface label={words.arrival} shapes={axis} width={width} height={AXIS_HEIGHT} />
              <div className="plot">
                <Surface
                  label={words.records}
                  shapes={plot}
                  width={width}
                  height={height}
                  isDense={isScrubbing || showsDensity}
                />
                <LimitHandles
                  {...{ limits, range, right, editor, isLive }}
                  scale={y}
                  greatest={boundFor(model.byGenerator[focus ?? NONE] ?? model.all, 1000)}
                  onDrag={(moved) => {
                    holdRange(moved && range);
                    onDrag(moved);
                  }}
                />
              </div>
            </>
          )}
        </div>
        <ChartButtons zoomRef={zoomRef} downloadRef={downloadRef} />
      </div>
    </div>
  );
}
