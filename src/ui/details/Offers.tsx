import { type ReactElement, type ReactNode, useState } from "react";
import type { Fix } from "../../explain/fixes.ts";
import type { Waiter } from "../../explain/waiters.ts";
import type { Wait } from "../../explain/waiting.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { trialOfEvents } from "../../runner/send-event.ts";
import { isCheapToRerun, type Trial, trialOfFix } from "../../runner/trials.ts";
import { useLanguageTools } from "../components/use-language-tools.ts";
import { text } from "../messages/text.ts";
import { useFormatter, useRestingMoment } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { isRunning, isRunStale, tracedRun } from "../store/selectors.ts";
import type { RowPosition } from "../store/state.ts";
import { useVerdicts } from "./use-verdicts.ts";

const words = text.details;

interface Offer {
  label: string;
  trial: Trial;
  /** The row to select once the change is made. */
  row?: RowPosition;
}

/** Shows a button for each of these fixes that a trial run has confirmed. */
export function FixOffers({ fixes }: { fixes: readonly Fix[] }): ReactNode {
  const run = usePage((state) => tracedRun(state)!);
  const tools = useLanguageTools(run.contents.language);
  if (!tools) return null;
  const offers = fixes.flatMap((fix) => {
    const trial = trialOfFix(run, fix, tools);
    return trial ? { label: words.fix(fix), trial } : [];
  });
  if (offers.length > 0) return <ProvedOffers run={run} offers={offers} />;
  return fixes.length > 0 && <span className="trial-note">{words.trials.noPlace}</span>;
}

/**
 * A button that sends the event that a window, a timer or a row waits for. New rows come last, so it is shown only at
 * the end.
 */
export function EventOffer({ item, wait }: { item: Waiter; wait: Wait }): ReactNode {
  const run = usePage((state) => tracedRun(state)!);
  const { clocks } = useFormatter(run.trace).within(item.table.history.operator);
  const trial = useRestingMoment() === run.trace.moments.last && trialOfEvents(run, item, wait);
  if (!trial) return null;
  const { input, rows } = trial.last;
  const index = rows.rows.length - 1;
  const times = [...new Set(trial.times)].map((time) => clocks.event.show(time));
  const label = words.sendEvents(trial.times.length, times.join(text.explain.marks.list));
  return (
    <ProvedOffers run={run} offers={[{ label, trial, row: { input: input.name, index, line: rows.lineOf(index) } }]} />
  );
}

function ProvedOffers({ run, offers }: { run: TracedRun; offers: readonly Offer[] }): ReactElement {
  const isStale = usePage(isRunStale);
  const isReplaced = usePage(isRunning);
  // A request for a trial of a large pipeline applies to that run only, and not to the run after each edit.
  const [askedRuns, setAskedRuns] = useState(() => new WeakSet<TracedRun>());
  const mayRun = isCheapToRerun(run) || askedRuns.has(run);
  const verdicts = useVerdicts(
    run,
    offers.map(({ trial }) => trial),
    mayRun && !isStale,
  );
  const isOpen = verdicts.includes(undefined);
  const isTrying = isOpen && mayRun && (!isStale || isReplaced);

  function apply({ trial, row }: Offer): void {
    actions.editDocument(trial.changes);
    if (row) actions.selectRow(row);
  }
  return (
    <>
      {offers.map((offer, place) => {
        const { hasPassed, peaks } = verdicts[place] ?? {};
        return (
          hasPassed && (
            <button key={offer.label} className="button" disabled={isStale} onClick={() => apply(offer)}>
              {peaks
                ? words.trials.saves(offer.label, peaks.before.of, peaks.before.count, peaks.after.count)
                : offer.label}
            </button>
          )
        );
      })}
      {isOpen && !mayRun && (
        <button className="button" disabled={isStale} onClick={() => setAskedRuns(new WeakSet([run]))}>
          {words.trials.start}
        </button>
      )}
      {isTrying && <span className="trial-note">{words.trials.running}</span>}
      {offers
        .filter((_, place) => verdicts[place]?.hasPassed === false)
        .map(({ label }) => (
          <span key={label} className="trial-note">
            {words.trials.failed(label)}
          </span>
        ))}
    </>
  );
}
