import { tickStep } from "d3";
import type { KeyboardEvent, PointerEvent } from "react";
import type { Arrival } from "../../../trace/history.ts";
import { store } from "../../page/page.ts";
import { isRunning, tracedRun } from "../../store/selectors.ts";
import { followDrag } from "./drag.ts";
import type { RowMover } from "./retiming.ts";
import { layOutStretches } from "../layout/rows.ts";
import { useInteraction } from "./use-interaction.ts";
import type { View } from "../layout/view.ts";

/** A dragged time snaps to round values about this many pixels apart. */
const SNAP = 4;
const KEY_STEP = 16;

export interface RowDrag {
  onPointerDown(event: PointerEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/**
 * Dragging a record sideways changes its timestamp, and dragging it up or down changes its arrival. Alt with an arrow
 * key does the same.
 */
export function rowDrag(view: View, plotHeight: number, onHold: (isHeld: boolean) => void): RowDrag {
  const { model, scale } = view;
  const roundStep = (pixels: number): number => Math.max(1, tickStep(scale.invert(0), scale.invert(pixels), 1));

  function grab(target: EventTarget): { arrival: Arrival; mover: RowMover } | undefined {
    const run = tracedRun(store.getState());
    const interaction = useInteraction.getState();
    const id = Number((target as Element).closest("[data-movable]")?.getAttribute("data-movable") ?? NaN);
    const arrival = model.history.arrivals.withId(id);
    const mover = run?.trace === model.trace && arrival && interaction?.rowMover(run, model.history, arrival);
    return mover ? { arrival, mover } : undefined;
  }

  function onPointerDown(down: PointerEvent): void {
    const { arrival, mover } = (down.button === 0 && grab(down.target)) || {};
    if (!arrival || !mover) return;
    const rowHeight = layOutStretches(view, plotHeight)[0]!.rows.height;
    let axis: "across" | "down" | undefined;
    followDrag(down, onHold, (dx, dy) => {
      axis ??= Math.abs(dx) > Math.abs(dy) && model.isEventTime ? "across" : "down";
      return axis === "across"
        ? () => mover.toTime(scale.invert(scale(arrival.timestamp) + dx), roundStep(SNAP))
        : () => mover.toPlaceOf(arrival.row + Math.round(dy / rowHeight));
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [across, down] = [{ ArrowLeft: -1, ArrowRight: 1 }[event.key], { ArrowUp: -1, ArrowDown: 1 }[event.key]];
    const { arrival, mover } = (event.altKey && (across ?? down) && grab(event.target)) || {};
    if (!arrival || !mover) return;
    event.preventDefault();
    if (isRunning(store.getState())) return;
    const step = roundStep(KEY_STEP);
    if (across && model.isEventTime) mover.toTime(arrival.timestamp + across * step, step);
    else if (down) mover.toPlaceOf(arrival.row + down);
  }

  return { onPointerDown, onKeyDown };
}
