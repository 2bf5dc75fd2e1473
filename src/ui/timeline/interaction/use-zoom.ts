import type { ScaleLinear } from "d3";
import { type KeyboardEvent, type RefObject, useEffect, useRef } from "react";
import { useInteraction } from "./use-interaction.ts";
import type { Zoom } from "./zooming.ts";

export const ZOOM_STEP = 2;
const PAN_STEP = 80;

/** A horizontal zoom: x positions are multiplied by `k`, and then shifted by `x`. */
export interface Transform {
  k: number;
  x: number;
}

export const UNZOOMED: Transform = { k: 1, x: 0 };

export function zoomed(scale: ScaleLinear<number, number>, { k, x }: Transform): ScaleLinear<number, number> {
  return scale.copy().domain(scale.range().map((pixel) => scale.invert((pixel - x) / k)));
}

export function useZoom(
  targetRef: RefObject<HTMLElement | null>,
  width: number,
  wholeScale: ScaleLinear<number, number>,
  onTransform: (transform: Transform) => void,
): RefObject<Zoom | undefined> {
  const interaction = useInteraction();
  const zoomRef = useRef<Zoom>(undefined);
  useEffect(() => {
    zoomRef.current = interaction?.attachZoom(targetRef.current!, width, wholeScale, onTransform);
    return zoomRef.current?.detach;
  }, [interaction, targetRef, width, wholeScale, onTransform]);
  return zoomRef;
}

export function zoomByKey(zoom: Zoom | undefined, event: KeyboardEvent): void {
  const pan = event.shiftKey ? { ArrowLeft: PAN_STEP, ArrowRight: -PAN_STEP }[event.key] : undefined;
  const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
  if (event.ctrlKey || event.metaKey || (!pan && !factor && event.key !== "0")) return;
  if (pan) zoom?.panBy(pan);
  else if (factor) zoom?.scaleBy(factor);
  else zoom?.reset();
  event.preventDefault();
}
