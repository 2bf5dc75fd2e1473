import { type D3ZoomEvent, select, zoom, zoomIdentity, zoomTransform } from "d3";
import { type RefObject, useLayoutEffect, useMemo, useState } from "react";
import { type Box, type GraphLayout, LEAST_LEGIBLE, type Size } from "./layout.ts";

const MOST_SCALE = 2;
/** The margin around a box that is brought into view. */
const CLEARANCE = 10;

export const openingScaleOf = ({ scale }: GraphLayout): number => Math.max(scale, LEAST_LEGIBLE);

export interface GraphZoom {
  scaleBy(factor: number): void;
  panBy(x: number, y: number): void;
  fit(): void;
  /** Pans only as far as it has to. `scrollIntoView` would also move the page on a phone, and the page around an embed. */
  reveal(box: Box): void;
}

/**
 * Zooms and pans the frame's child by wheel, pinch and drag. Also returns whether part of the graph may be out of view.
 */
export function useGraphZoom(
  frameRef: RefObject<HTMLElement | null>,
  layout: GraphLayout,
  { width, height }: Size,
): [zoom: GraphZoom, isZoomed: boolean] {
  const [isZoomed, setZoomed] = useState(false);
  const [behaviour] = useState(() => zoom<HTMLElement, unknown>().clickDistance(4));
  const { scale, width: fullWidth, height: fullHeight } = layout;
  const opening = openingScaleOf(layout);

  useLayoutEffect(() => {
    const frame = frameRef.current!;
    behaviour
      .extent([
        [0, 0],
        [width, height],
      ])
      // A narrow graph stays on the left, where d3 would centre it.
      .translateExtent([
        [0, 0],
        [Math.max(fullWidth, width / scale), fullHeight],
      ])
      .scaleExtent([scale, MOST_SCALE])
      // One finger scrolls the page until there is something to pan.
      .filter(
        (event: MouseEvent & { touches?: TouchList }) =>
          !event.button && (event.touches?.length !== 1 || zoomTransform(frame).k > scale),
      )
      .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
        (frame.firstElementChild as HTMLElement).style.transform = `translate(${x}px, ${y}px) scale(${k})`;
        setZoomed(k > scale * 1.001);
      });
    const target = select(frame).call(behaviour).on("dblclick.zoom", null);
    behaviour.transform(target, zoomIdentity.scale(opening));
    return () => void target.on(".zoom", null);
  }, [frameRef, behaviour, width, height, fullWidth, fullHeight, scale, opening]);

  const controls = useMemo((): GraphZoom => {
    function panBy(x: number, y: number): void {
      const { k } = zoomTransform(frameRef.current!);
      behaviour.translateBy(select(frameRef.current!), x / k, y / k);
    }
    return {
      panBy,
      scaleBy: (factor) => behaviour.scaleBy(select(frameRef.current!), factor),
      fit: () => behaviour.transform(select(frameRef.current!), zoomIdentity.scale(scale)),
      reveal(box) {
        const transform = zoomTransform(frameRef.current!);
        const shift = (start: number, size: number, room: number): number =>
          Math.max(CLEARANCE - start, Math.min(0, room - CLEARANCE - start - size * transform.k));
        panBy(shift(transform.applyX(box.x), box.width, width), shift(transform.applyY(box.y), box.height, height));
      },
    };
  }, [frameRef, behaviour, width, height, scale]);
  return [controls, isZoomed];
}
