import { type D3ZoomEvent, type ScaleLinear, select, zoom, zoomIdentity, zoomTransform, type ZoomTransform } from "d3";
import { noteScrubbing } from "./scrubbing.ts";
import { GUTTER } from "../layout/view.ts";

/** At the greatest zoom, a millisecond is this many pixels wide. */
const WIDEST_MILLISECOND = 60;

export interface Zoom {
  scaleBy(factor: number): void;
  panBy(pixels: number): void;
  reset(): void;
  /** Zooms so that this time range fills the width. */
  show(first: number, last: number): void;
  detach(): void;
}

/** Zooms and pans horizontally by wheel, pinch and drag. */
export function attachZoom(
  element: HTMLElement,
  width: number,
  wholeScale: ScaleLinear<number, number>,
  onTransform: (transform: ZoomTransform) => void,
): Zoom {
  const [first, last] = wholeScale.domain() as [number, number];
  const extent: [[number, number], [number, number]] = [
    [GUTTER, 0],
    [Math.max(width, GUTTER + 1), 1],
  ];
  const behaviour = zoom<HTMLElement, unknown>()
    .extent(extent)
    .translateExtent(extent)
    .scaleExtent([1, Math.max(1, ((last - first) * WIDEST_MILLISECOND) / Math.max(1, width))])
    .clickDistance(4)
    .filter(isForZoom)
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      onTransform(transform);
      // Scrubbing replaces the marks with a canvas, which would end a touch that began on one.
      if (sourceEvent instanceof MouseEvent) noteScrubbing();
    });
  const target = select(element).call(behaviour);
  // This keeps the view within the new span and width.
  if (zoomTransform(element).k > 1) behaviour.scaleBy(target, 1);

  return {
    scaleBy: (factor) => behaviour.scaleBy(target, factor),
    panBy: (pixels) => behaviour.translateBy(target, pixels / zoomTransform(element).k, 0),
    show(from, to) {
      behaviour.scaleTo(target, (width - GUTTER) / (wholeScale(to) - wholeScale(from)));
      behaviour.translateTo(target, wholeScale((from + to) / 2), 0);
    },
    reset: () => behaviour.transform(target, zoomIdentity),
    detach: () => void target.on(".zoom", null),
  };
}

/** Over lanes that can scroll, a plain wheel scrolls them and does not zoom. */
function isForZoom(event: MouseEvent): boolean {
  if (event.type !== "wheel") {
    // One finger scrolls the page until there is something to pan.
    const isScroll =
      "touches" in event &&
      (event.touches as TouchList).length < 2 &&
      zoomTransform(event.currentTarget as Element).k === 1;
    return !event.button && !isScroll && !(event.target as Element).closest("[data-movable], .overview, .plot-handles");
  }
  return event.ctrlKey || !(event.target as Element).closest("[data-scrolls=true]");
}
