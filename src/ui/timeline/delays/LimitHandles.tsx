import { ChevronsUpDown } from "lucide-react";
import type { KeyboardEvent, MouseEvent as ReactMouseEvent, PointerEvent, ReactElement } from "react";
import { rounded } from "../../../explain/delays/percentiles.ts";
import { describeMillis } from "../../../time/duration.ts";
import { delayWords as words } from "../../messages/delay-words.ts";
import { followDrag } from "../interaction/drag.ts";
import { GUTTER } from "../layout/view.ts";
import type { Limit } from "./limits.ts";
import { type DelayRange, type DelayScale, stepFrom } from "./scale.ts";
import { limitLabels } from "./scene.ts";
import type { LimitEditor, Moved } from "./use-limit-editor.ts";

const STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 5,
  PageDown: -5,
};

/**
 * An arrow key moves the lateness away from its bound by at least the bound divided by this, so that the move is
 * visible.
 */
const LEAST_SHARE = 12;
/** The thickness of a line's hit area. */
const HIT_AREA = 6;

interface LimitHandlesProps {
  limits: readonly Limit[];
  range: DelayRange;
  scale: DelayScale;
  /** The right edge of the plot. */
  right: number;
  /** The bound that puts every record ahead of the watermark. */
  greatest: number | undefined;
  editor: LimitEditor;
  /** Whether the job reruns during a drag. Otherwise the code changes only when the drag ends. */
  isLive: boolean;
  /** Called during a drag, and with undefined when it ends. */
  onDrag(moved: Moved | undefined): void;
}

/** The bound and the lateness, as sliders that lie on their lines. */
export function LimitHandles({
  limits,
  range,
  scale,
  right,
  greatest,
  editor,
  isLive,
  onDrag,
}: LimitHandlesProps): ReactElement {
  const isFree = ({ key }: Limit): boolean => editor.isReady || editor.pending?.key === key;

  function onPointerDown(down: PointerEvent, limit: Limit): void {
    if (down.button !== 0 || !isFree(limit)) return;
    const { key, base, millis: from, editTo } = limit;
    const gesture = Symbol();
    let commit: (() => void) | undefined;
    function onHold(isHeld: boolean): void {
      if (isHeld) return;
      commit?.();
      onDrag(undefined);
    }
    followDrag(down, onHold, (_dx, dy) => {
      const length = Math.max(0, scale.invert(scale(base + from) + dy) - base);
      const millis = length < range.floor / 10 ? 0 : rounded(length);
      onDrag({ key, millis });
      commit = () => editor.make(editTo(millis), { key, millis }, gesture);
      return isLive ? commit : () => {};
    });
  }

  function onKeyDown(event: KeyboardEvent, limit: Limit): void {
    const { key, base, millis: from, editTo } = limit;
    const ends: Record<string, number> = {
      Home: 0,
      End: greatest === undefined ? from : rounded(Math.max(0, greatest - base), Math.ceil),
    };
    const millis =
      event.key in STEPS
        ? stepFrom(from, STEPS[event.key]!, Math.max(range.floor, base / LEAST_SHARE))
        : ends[event.key];
    if (millis === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (millis !== from && isFree(limit)) editor.make(editTo(millis), { key, millis }, `delays ${key}`);
  }

  return (
    <div className="plot-handles delay-limits">
      {limitLabels(limits, scale, right).map(({ limit, text, left, y, level }) => {
        const { key, kind, base, millis, editTo } = limit;
        const canEdit = editor.canMake(editTo(0));
        if (!canEdit && kind === "lateness" && millis === 0) return null;
        return (
          <div
            key={key}
            role="slider"
            tabIndex={0}
            aria-label={words.limits.names[kind]}
            aria-orientation="vertical"
            aria-valuemin={0}
            aria-valuemax={Math.max(millis, Math.round(range.top))}
            aria-valuenow={millis}
            aria-valuetext={describeMillis(millis)}
            aria-readonly={!canEdit}
            title={canEdit ? words.limits.hints[kind] : words.limits.noPlace}
            data-kind={kind}
            data-is-line={kind === "bound" || scale(base) - level >= HIT_AREA}
            style={{ top: level, left: GUTTER, width: right - GUTTER }}
            onPointerDown={(event) => canEdit && onPointerDown(event, limit)}
            onClick={clickThrough}
            onKeyDown={(event) => canEdit && onKeyDown(event, limit)}
          >
            <span style={{ left: left - GUTTER, marginTop: y - level }}>
              {canEdit && <ChevronsUpDown size={11} aria-hidden />}
              {text}
            </span>
          </div>
        );
      })}
    </div>
  );
}

/** Passes a click on to the record under a line. With a bound of zero, most records lie on the line. */
function clickThrough({ target, currentTarget, clientX, clientY }: ReactMouseEvent): void {
  if (target !== currentTarget) return;
  const below = document.elementsFromPoint(clientX, clientY).find((element) => element.closest(".surface"));
  below?.dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
}
