import {
  ChevronLeft,
  ChevronRight,
  CircleX,
  Flame,
  Lock,
  Pause,
  Play,
  SkipBack,
  SkipForward,
  Undo2,
  Zap,
} from "lucide-react";
import { memo, type ReactElement, useEffect } from "react";
import { lostIn } from "../../explain/losses.ts";
import { describeMillis } from "../../time/duration.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { Trace } from "../../trace/trace.ts";
import { IconButton } from "../components/IconButton.tsx";
import { text } from "../messages/text.ts";
import { useFormatter, useHistory, useMoment } from "../page/hooks.ts";
import { actions, store, usePage } from "../page/page.ts";
import { failAtPlayhead } from "./recovery/changes.ts";
import { currentDocument, currentMoment, isHeld, latestFailure } from "../store/selectors.ts";
import { noteScrubbing } from "./interaction/scrubbing.ts";

const WAIT_MILLIS = 10_000;
const SLOWEST_STEP_MILLIS = 600;
const FASTEST_STEP_MILLIS = 50;
const LONGEST_PLAY_MILLIS = 30_000;

const words = text.playback;

export function Playback({ trace }: { trace: Trace }): ReactElement {
  const { last } = trace.moments;
  const moment = useMoment();
  const isPlaying = usePage((state) => state.view.isPlaying);
  const wait = usePage((state) => currentDocument(state).settings.wait);
  const { clocks } = useFormatter(trace);
  const now = moment === 0 ? words.beforeStart : clocks.processing.show(trace.moments.timeOf(moment));
  const isOpen = !usePage(isHeld);
  const { history } = useHistory(trace, Infinity);
  const isStale = usePage((state) => latestFailure(state) !== undefined);
  const lost = lostIn(history);
  const { firings } = history;
  function jumpToNextFiring(): void {
    const { moment: at, outputs, window } = firings.get(countUpTo(firings, moment)) ?? firings.get(0)!;
    actions.jumpToNext([{ moment: at, id: (outputs[0] ?? window).id }]);
  }
  function waitLonger(): void {
    actions.stepPlayhead(Infinity);
    actions.changeSettings({ wait: wait + WAIT_MILLIS });
  }
  usePlaying(isPlaying, last);
  useShortcuts();

  return (
    <div className="playback" role="group" aria-label={words.title}>
      <StepButtons isPlaying={isPlaying} />
      <input
        type="range"
        min={0}
        max={last}
        value={moment}
        aria-label={words.playhead}
        aria-valuetext={words.position(now, moment, last)}
        onChange={({ currentTarget }) => {
          actions.stepPlayhead(currentTarget.valueAsNumber - moment);
          noteScrubbing();
        }}
      />
      {isOpen && lost.length > 0 && (
        <IconButton icon={CircleX} label={words.nextDrop} onClick={() => actions.jumpToNext(lost)} />
      )}
      {isOpen && firings.length > 0 && <IconButton icon={Zap} label={words.nextFiring} onClick={jumpToNextFiring} />}
      {isOpen && (
        <button
          className="button fail-here"
          title={text.recovery.failHereHint}
          disabled={isStale}
          onClick={failAtPlayhead}
        >
          <Flame size={14} aria-hidden />
          {text.recovery.failHere}
        </button>
      )}
      {isOpen && trace.staysOpen && (
        <button className="button" title={words.waitHint} onClick={waitLonger}>
          {words.wait(describeMillis(WAIT_MILLIS))}
        </button>
      )}
      {!isOpen && (
        <span className="muted held" role="img" aria-label={text.course.held} title={text.course.held}>
          <Lock size={14} aria-hidden />
        </span>
      )}
      {wait > 0 && (
        <IconButton
          icon={Undo2}
          label={words.unwait(describeMillis(wait))}
          onClick={() => actions.changeSettings({ wait: 0 })}
        />
      )}
    </div>
  );
}

const StepButtons = memo(function StepButtons({ isPlaying }: { isPlaying: boolean }): ReactElement {
  return (
    <>
      <IconButton icon={SkipBack} label={words.start} onClick={() => actions.stepPlayhead(-Infinity)} />
      <IconButton icon={ChevronLeft} label={words.back} onClick={() => actions.stepPlayhead(-1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? words.pause : words.play}
        onClick={actions.togglePlaying}
        className="primary"
      />
      <IconButton icon={ChevronRight} label={words.forward} onClick={() => actions.stepPlayhead(1)} />
      <IconButton icon={SkipForward} label={words.end} onClick={() => actions.stepPlayhead(Infinity)} />
    </>
  );
});

/** A short run plays slowly enough to follow, and a long one in half a minute. */
function usePlaying(isPlaying: boolean, steps: number): void {
  useEffect(() => {
    if (!isPlaying) return;
    const fastest = matchMedia("(prefers-reduced-motion: reduce)").matches ? SLOWEST_STEP_MILLIS : FASTEST_STEP_MILLIS;
    const interval = Math.max(fastest, Math.min(SLOWEST_STEP_MILLIS, LONGEST_PLAY_MILLIS / steps));
    const stride = Math.max(1, Math.round((steps * interval) / LONGEST_PLAY_MILLIS));
    const timer = setInterval(() => actions.movePlayhead(currentMoment(store.getState()) + stride), interval);
    return () => clearInterval(timer);
  }, [isPlaying, steps]);
}

const OWN_KEYS =
  ".editor, input:not([type=range]), textarea, select, [role=tab], [role=separator], [role=dialog], [role=menu]";
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

function useShortcuts(): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const focused = event.target as Element;
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
      if (focused.closest(OWN_KEYS)) return;
      if (event.key in STEPS) actions.stepPlayhead(STEPS[event.key]!);
      else if (event.key === " " && !focused.closest("button, summary")) actions.togglePlaying();
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
