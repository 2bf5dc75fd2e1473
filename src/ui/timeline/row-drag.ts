import { tickStep } from "d3";
import type { KeyboardEvent, PointerEvent } from "react";
import type { Arrival } from "../../trace/history.ts";
import { store } from "../page/page.ts";
import { isRunning, tracedRun } from "../store/selectors.ts";
import type { RowMover } from "./retiming.ts";
import { layOutRows } from "./rows.ts";
import { useInteraction } from "./use-interaction.ts";
import type { View } from "./view.ts";

const DRAG_FROM = 5;
/** A dragged time is round to about this many pixels. */
const SNAP = 4;
const KEY_STEP = 16;

export interface RowDrag {
  onPointerDown(event: PointerEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Dragging a record across changes its timestamp, and up or down its arrival. Alt with an arrow does the same. */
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
    const rowHeight = layOutRows(view, plotHeight).height;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let axis: "across" | "down" | undefined;
    let nextMove: (() => void) | undefined;
    function move(): void {
      const pending = nextMove;
      nextMove = undefined;
      pending?.();
    }
    // A move waits for the run of the one before. A frame drawn between runs would show nothing new, and slow them down.
    const moveUnlessRunning = (): void => void (isRunning(store.getState()) || move());
    const unsubscribe = store.subscribe(moveUnlessRunning);

    // `touch-action` has no effect inside an SVG, and the finger must not scroll the page.
    down.target.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false, ...options });
    // On the window, since each new picture replaces the mark.
    addEventListener(
      "pointermove",
      ({ clientX, clientY }) => {
        const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
        if (!axis && Math.hypot(dx, dy) < DRAG_FROM) return;
        if (!axis) onHold(true);
        axis ??= Math.abs(dx) > Math.abs(dy) && model.isEventTime ? "across" : "down";
        nextMove =
          axis === "across"
            ? () => mover.toTime(scale.invert(scale(arrival.timestamp) + dx), roundStep(SNAP))
            : () => mover.toPlaceOf(arrival.row + Math.round(dy / rowHeight));
        moveUnlessRunning();
      },
      options,
    );
    function release(): void {
      unsubscribe();
      move();
      // The click that ends a drag would otherwise clear the selection.
      if (axis) addEventListener("click", (click) => click.stopPropagation(), { capture: true, ...options });
      setTimeout(() => listening.abort());
      onHold(false);
    }
    addEventListener("pointerup", release, options);
    addEventListener("pointercancel", release, options);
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
