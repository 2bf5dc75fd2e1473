import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { useSize } from "../components/use-size.ts";
import { store } from "../page/page.ts";
import { isEmbedded } from "../store/selectors.ts";
import { focusLesson } from "./lesson-focus.ts";

/** In the one-column layout the lesson stays at the foot of the screen, and the panes are sized to fit above it. */
export function useRoomAbove(panelRef: RefObject<HTMLElement | null>): void {
  const { height } = useSize(panelRef);
  useLayoutEffect(() => {
    if (!panelRef.current!.closest(".column")) return;
    const { style } = document.documentElement;
    style.setProperty("--lesson-height", `${height}px`);
    return () => void style.removeProperty("--lesson-height");
  }, [panelRef, height]);
}

/** On each new step, moves the focus to the lesson, and in one column scrolls to the pane that the step is about. */
export function useStepInSight(stepKey: string, pane: "run" | "code"): void {
  const firstKeyRef = useRef<string | undefined>(stepKey);
  useEffect(() => {
    if (stepKey !== firstKeyRef.current) firstKeyRef.current = undefined;
    // An embed must not take the focus from the page around it as it loads.
    const isLoadingEmbed = firstKeyRef.current !== undefined && isEmbedded(store.getState());
    const isInField = document.activeElement?.closest(".editor, .document-picker, [role=dialog]");
    if (!isLoadingEmbed && !isInField) focusLesson();
    return keepInSight(pane);
  }, [stepKey, pane]);
}

/** Keeps a pane in sight with the lesson while their sizes settle, until the user scrolls. Returns a function to stop. */
function keepInSight(pane: "run" | "code"): (() => void) | undefined {
  const target = document.querySelector(`.column > [data-pane="${pane}"]`);
  const sheet = document.querySelector('.column > [data-pane="lesson"]');
  if (!target || !sheet || getComputedStyle(sheet).position === "static") return undefined;
  let scrolledTo: number | undefined;
  const observer = new ResizeObserver(() => {
    // A page that has become shorter scrolls by itself, which is not the user's doing.
    const furthest = document.documentElement.scrollHeight - innerHeight;
    if (scrolledTo !== undefined && Math.abs(scrollY - Math.min(scrolledTo, furthest)) > 1)
      return observer.disconnect();
    // On a short screen the graph gives way to the timeline. `scrollIntoView` would also move the page around an embed.
    const { top, bottom } = target.getBoundingClientRect();
    const isBeside = getComputedStyle(sheet).position === "fixed";
    scrollBy(0, Math.max(top, bottom - innerHeight + (isBeside ? 0 : sheet.clientHeight)));
    scrolledTo = scrollY;
  });
  for (const element of [target, sheet, target.closest(".app")!]) observer.observe(element);
  return () => observer.disconnect();
}
