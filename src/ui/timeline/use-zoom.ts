import { select, zoom, zoomIdentity, type ZoomTransform } from "d3";
import { type RefObject, useEffect, useMemo, useState } from "react";
import { GUTTER } from "./view.ts";

/** At the closest, a millisecond is this many pixels wide. */
const WIDEST_MILLISECOND = 60;

export interface Zoom {
  transform: ZoomTransform;
  scaleBy(factor: number): void;
  panBy(pixels: number): void;
  reset(): void;
}

/** Zooms and pans across by wheel, pinch and drag. It starts afresh when the span of time changes. */
export function useZoom(
  targetRef: RefObject<HTMLElement | null>,
  width: number,
  [first, last]: [number, number],
): Zoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => {
    const extent: [[number, number], [number, number]] = [
      [GUTTER, 0],
      [Math.max(width, GUTTER + 1), 1],
    ];
    return zoom<HTMLElement, unknown>()
      .extent(extent)
      .translateExtent(extent)
      .scaleExtent([1, Math.max(1, ((last - first) * WIDEST_MILLISECOND) / Math.max(1, width))])
      .clickDistance(4)
      .filter(isForZoom)
      .on("zoom", (event: { transform: ZoomTransform }) => setTransform(event.transform));
  }, [width, first, last]);

  useEffect(() => {
    const target = select(targetRef.current!).call(behaviour).call(behaviour.transform, zoomIdentity);
    return () => void target.on(".zoom", null);
  }, [targetRef, behaviour]);

  return {
    transform,
    scaleBy: (factor) => behaviour.scaleBy(select(targetRef.current!), factor),
    panBy: (pixels) => behaviour.translateBy(select(targetRef.current!), pixels / transform.k, 0),
    reset: () => behaviour.transform(select(targetRef.current!), zoomIdentity),
  };
}

/** Over lanes that scroll, a plain wheel is theirs. */
function isForZoom(event: MouseEvent): boolean {
  if (event.type !== "wheel") return !event.button;
  return event.ctrlKey || !(event.target as Element).closest("[data-scrolls=true]");
}
