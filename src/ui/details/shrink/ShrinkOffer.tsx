import type { ReactElement } from "react";
import type { Subject } from "../../../runner/shrink/target.ts";
import { loadModule } from "../../components/lazy-module.ts";
import { shrinkWords as words } from "../../messages/shrink-words.ts";
import { usePage } from "../../page/page.ts";
import { currentDocument, isEmbedded, isRunStale, tracedRun } from "../../store/selectors.ts";
import type { PageState } from "../../store/state.ts";

/** This many rows can be taken in at a glance. */
const TINY_INPUT = 20;

function isWorthShrinking(state: PageState): boolean {
  const { lesson, steps } = currentDocument(state);
  const trace = tracedRun(state)?.trace;
  if (!trace || lesson || steps || isEmbedded(state)) return false;
  const rowsReadIn = (attempt = trace): number =>
    attempt.job.operators.reduce((rows, { id, source }) => rows + (source ? attempt.arrivalCount(id) : 0), 0);
  return rowsReadIn() + (trace.stopped ? rowsReadIn(trace.stopped) : 0) > TINY_INPUT;
}

export function ShrinkOffer({ subject }: { subject: Subject }): ReactElement | null {
  const isStale = usePage(isRunStale);
  const run = usePage(tracedRun);
  if (!usePage(isWorthShrinking)) return null;
  const start = (): void =>
    loadModule(
      () => import("./shrinking.ts"),
      ({ makeSmallExample }) => void makeSmallExample(run!, subject),
    );
  return (
    <button className="button" title={words.offerHint} disabled={isStale} onClick={start}>
      {words.offer}
    </button>
  );
}
