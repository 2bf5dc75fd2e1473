import type { PointerEvent, ReactElement } from "react";
import { actions, store } from "../../page/page.ts";
import { currentDocument, tracedRun } from "../../store/selectors.ts";
import { widthOf } from "../layout/labels.ts";
import type { Shape, TextShape } from "../scene/shapes.ts";
import { runningTimeOf } from "./changes.ts";
import { dragInterruption } from "./dragging.ts";

interface PlotHandlesProps {
  shapes: readonly Shape[];
  /** The height that the run's rows would take in the plot if none were replayed. */
  height: number;
}

/** Makes the labels of checkpoints, failures and the savepoint clickable and draggable, over both SVG and a canvas. */
export function PlotHandles({ shapes, height }: PlotHandlesProps): ReactElement {
  function onPointerDown(event: PointerEvent, { kind, ms }: NonNullable<TextShape["handle"]>): void {
    const state = store.getState();
    const [first, last] = runningTimeOf(tracedRun(state)!);
    const which = kind === "savepoint" ? kind : (currentDocument(state).settings.failAt?.indexOf(ms) ?? -1);
    if (kind === "savepoint" || kind === "rehearsed") dragInterruption(event, which, { down: (last - first) / height });
  }
  return (
    <div className="plot-handles">
      {shapes.map((shape) => {
        if (!("text" in shape) || !shape.handle) return null;
        const { text, x, y, anchor, isBold, handle } = shape;
        const width = widthOf(text, isBold);
        return (
          <button
            key={`${handle.kind} ${handle.ms}`}
            aria-label={text}
            data-kind={handle.kind}
            style={{ left: (anchor === "end" ? x - width : x) - 4, top: y - 9, width: width + 8 }}
            onPointerDown={(event) => onPointerDown(event, handle)}
            onClick={() =>
              actions.showCheckpoint(
                handle.kind === "checkpoint" || handle.kind === "savepoint" ? handle.ms : undefined,
              )
            }
          />
        );
      })}
    </div>
  );
}
