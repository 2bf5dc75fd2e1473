import { least, scaleLinear, tickStep } from "d3";
import { Flame, Save } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useMemo, useRef, useState } from "react";
import { checkpointsOf } from "../../../explain/recovery/checkpoint-contents.ts";
import type { TracedRun } from "../../../runner/run-result.ts";
import { keptUpTo } from "../../../trace/recovery.ts";
import { useSize } from "../../components/use-size.ts";
import { text } from "../../messages/text.ts";
import { useFormatter, useMoment } from "../../page/hooks.ts";
import { actions, usePage } from "../../page/page.ts";
import { currentDocument } from "../../store/selectors.ts";
import { StripTicks } from "../chart/StripTicks.tsx";
import { GUTTER, MARGIN } from "../layout/view.ts";
import { type Interruptible, move, remove, runningTimeOf, timeOf } from "./changes.ts";
import { dragInterruption } from "./dragging.ts";

const words = text.recovery;
const HEIGHT = 36;
const KEY_STEPS = 40;

/**
 * Shows the run in processing time, to scale: checkpoints, the work that failures undid, and a handle for each failure.
 */
export function ClockStrip({ run }: { run: TracedRun }): ReactElement {
  const { trace, attempts } = run;
  const settings = usePage((state) => currentDocument(state).settings);
  const chosen = usePage((state) => state.view.checkpoint);
  const moment = useMoment();
  const clock = useFormatter(trace).clocks.processing;
  const stripRef = useRef<HTMLDivElement>(null);
  const { width } = useSize(stripRef);
  const checkpoints = useMemo(() => checkpointsOf(trace), [trace]);
  // The scale is frozen during a drag, since a restart near the end makes the run longer.
  const [held, hold] = useState<[number, number]>();
  const [first, last] = held ?? runningTimeOf(run);
  const x = scaleLinear([first, Math.max(last, first + 1)], [GUTTER + MARGIN, width - MARGIN]).clamp(true);
  const handles: Interruptible[] = [
    ...(settings.failAt ?? []).keys(),
    ...(settings.savepoint ? ["savepoint" as const] : []),
  ];
  const ticks = (times: readonly number[]): string =>
    [...new Set(times.map((ms) => `M${Math.round(x(ms))} 7v12`))].join("");

  function onKeyDown(event: KeyboardEvent, which: Interruptible): void {
    const step = Math.max(1, tickStep(first, last, KEY_STEPS));
    const ms = timeOf(settings, which)!;
    const to = {
      ArrowLeft: ms - step,
      ArrowDown: ms - step,
      ArrowRight: ms + step,
      ArrowUp: ms + step,
      Home: first,
      End: last,
    }[event.key];
    if (to !== undefined) move(which, Math.max(first, Math.min(last, to)), `interruption ${which}`);
    else if (event.key === "Delete" || event.key === "Backspace") remove(which);
    else return;
    event.preventDefault();
  }

  return (
    <div className="clock-strip" ref={stripRef} style={{ height: HEIGHT }} role="group" aria-label={words.strip}>
      <svg
        width={width}
        height={HEIGHT}
        aria-hidden
        onClick={({ nativeEvent: { offsetX } }) =>
          actions.showCheckpoint(least(checkpoints, ({ ms }) => Math.abs(x(ms) - offsetX))?.ms)
        }
      >
        <text x={GUTTER - 6} y={13}>
          {words.stripLabel}
        </text>
        <path className="track" d={`M${x(first)} 13H${x(last)}`} />
        {attempts.slice(0, -1).map(({ end }, place) => (
          <g key={place}>
            <path className="lost" d={`M${x(Math.max(first, keptUpTo(attempts, place).ms))} 13H${x(end.ms)}`} />
            <path className="down" d={`M${x(end.ms)} 13H${x(attempts[place + 1]!.start)}`} />
          </g>
        ))}
        <path className="checkpoints" d={ticks(checkpoints.map(({ ms }) => ms))} />
        <path className="chosen" d={ticks(checkpoints.map(({ ms }) => ms).filter((ms) => ms === chosen))} />
        <StripTicks style={clock} scale={x} y={22} />
        <path className="now" d={`M${x(Math.max(first, trace.moments.timeOf(moment)))} 16l4 7h-8z`} />
      </svg>
      {handles.map((which) => {
        const ms = timeOf(settings, which)!;
        const Icon = which === "savepoint" ? Save : Flame;
        const name = which === "savepoint" ? words.savepoint.title : words.failure(which + 1);
        return (
          <div
            key={which}
            role="slider"
            tabIndex={0}
            aria-label={name}
            aria-valuemin={first}
            aria-valuemax={Math.max(last, ms)}
            aria-valuenow={ms}
            aria-valuetext={clock.show(ms)}
            title={words.handleHint(name, clock.show(ms))}
            data-kind={which === "savepoint" ? which : "rehearsed"}
            style={{ left: x(ms) }}
            onKeyDown={(event) => onKeyDown(event, which)}
            onPointerDown={(event) =>
              dragInterruption(event, which, { across: (last - first) / (x(last) - x(first) || 1) }, (isHeld) =>
                hold(isHeld ? [first, last] : undefined),
              )
            }
          >
            <Icon size={12} aria-hidden />
          </div>
        );
      })}
    </div>
  );
}
