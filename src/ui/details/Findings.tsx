import { type ReactElement, type ReactNode, useRef } from "react";
import { type Finding, findingWordsOf } from "../../explain/findings/finding.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { type FindingGroup, groupsOf } from "../../explain/findings/groups.ts";
import type { Trace } from "../../trace/trace.ts";
import { useFormatter } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { isHeld } from "../store/selectors.ts";
import { FindingCard } from "./FindingCard.tsx";

/** The findings under their operators, the likeliest cause first. `waiting` is about the operator in view, and goes with its own. */
export function Findings({ trace, waiting }: { trace: Trace; waiting: ReactNode }): ReactElement {
  const formatter = useFormatter(trace);
  const shown = usePage((state) => state.view.operator);
  const inView = useRef<HTMLElement>(null);
  const { parts } = findingWordsOf(formatter);
  // In the page, what waits is told at the playhead.
  const findings = (usePage(isHeld) ? [] : findingsOf(formatter)).filter(({ kind }) => kind !== "lastWindowWaits");
  const groups = groupsOf(trace, findings);
  const place = groups.findIndex(({ operator }) => operator?.id === shown);
  const hasWarning = ({ findings: own }: FindingGroup): boolean => own.some(({ level }) => level === "warning");
  // Where the operator in view has no findings, what waits in it comes between the others' warnings and their notes.
  const split = place >= 0 ? groups.length : groups.filter(hasWarning).length;

  function section({ operator, findings: own }: FindingGroup): ReactElement {
    const isShown = operator?.id === shown;
    const name = operator ? formatter.operatorName(operator) : parts.wholeJob;
    const cards = (level: Finding["level"]): ReactElement[] =>
      own.filter((each) => each.level === level).map((each) => <FindingCard key={each.title} finding={each} />);
    return (
      <section
        key={operator?.id ?? name}
        ref={isShown ? inView : undefined}
        role="group"
        aria-label={name}
        className="findings"
        tabIndex={-1}
      >
        {(groups.length > 1 || !isShown) && (
          <h3>
            {operator && !isShown ? (
              <button className="link" onClick={() => actions.showOperator(operator.id)}>
                {name}
              </button>
            ) : (
              name
            )}
            {isShown && <span className="in-view">{parts.inView}</span>}
          </h3>
        )}
        {cards("warning")}
        {isShown && waiting}
        {cards("note")}
      </section>
    );
  }

  function jump(): void {
    inView.current!.scrollIntoView({ block: "start" });
    inView.current!.focus({ preventScroll: true });
  }
  return (
    <>
      {place > 0 && groups.slice(0, place).some(hasWarning) && (
        <button className="link to-findings" onClick={jump}>
          {parts.below(groups[place]!.findings.length)} <span aria-hidden>↓</span>
        </button>
      )}
      {groups.slice(0, split).map(section)}
      {place < 0 && waiting}
      {groups.slice(split).map(section)}
    </>
  );
}
