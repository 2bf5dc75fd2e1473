import type { PointerEvent } from "react";
import { store } from "../../page/page.ts";
import { isRunning } from "../../store/selectors.ts";

const DRAG_FROM = 5;

/** Follows a drag that edits the document. `moveFor` gives the edit for how far the pointer has gone. */
export function followDrag(
  down: PointerEvent,
  onHold: (isHeld: boolean) => void,
  moveFor: (dx: number, dy: number) => () => void,
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let hasMoved = false;
  let nextMove: (() => void) | undefined;
  function move(): void {
    const pending = nextMove;
    nextMove = undefined;
    pending?.();
  }
  // Each move waits until the previous move's run is done. Frames between runs would show nothing new, and would slow
  // the runs.
  const moveUnlessRunning = (): void => void (isRunning(store.getState()) || move());
  const unsubscribe = store.subscribe(moveUnlessRunning);

  // `touch-action` has no effect inside an SVG, and the finger must not scroll the page.
  down.target.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false, ...options });
  // The listeners are on the window, since each new picture replaces the mark.
  addEventListener(
    "pointermove",
    ({ clientX, clientY }) => {
      const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
      if (!hasMoved && Math.hypot(dx, dy) < DRAG_FROM) return;
      if (!hasMoved) onHold(true);
      hasMoved = true;
      nextMove = moveFor(dx, dy);
      moveUnlessRunning();
    },
    options,
  );
  function release(): void {
    unsubscribe();
    move();
    // The click that ends a drag would otherwise clear the selection.
    if (hasMoved) addEventListener("click", (click) => click.stopPropagation(), { capture: true, ...options });
    setTimeout(() => listening.abort());
    onHold(false);
  }
  addEventListener("pointerup", release, options);
  addEventListener("pointercancel", release, options);
}
