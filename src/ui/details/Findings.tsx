import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { type Finding, findingWordsOf } from "../../explain/findings/finding.ts";
import { findingsOf } from "../../explain/findings/findings.ts";
import { type FindingGroup, groupsOf } from "../../explain/findings/groups.ts";
import type { Trace } from "../../trace/trace.ts";
import { useFormatter } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { isHeld } from "../store/selectors.ts";
import { FindingCard } from "./FindingCard.tsx";

const hasWarning = ({ findings }: FindingGroup): boolean => findings.some(({ level }) => level === "warning");

interface FindingsProps {
  trace: Trace;
  /**
   * Renders what waits in the operator in view, if anything does, under a heading. It is shown with that operator's
   * findings.
   */
  waiting(heading?: ReactNode): ReactNode;
}

/** The findings under their operators, the likeliest cause first. */
export function Findings({ trace, waiting }: FindingsProps): ReactElement {
  const formatter = useFormatter(trace);
  const shown = usePage((state) => state.view.operator);
  const list = useRef<HTMLDivElement>(null);
  const { parts } = findingWordsOf(formatter);
  // The page shows what waits at the playhead instead.
  const findings = (usePage(isHeld) ? [] : findingsOf(formatter)).filter(({ kind }) => kind !== "lastWindowWaits");
  const groups = groupsOf(trace, findings);
  const isShown = ({ operator }: FindingGroup): boolean => operator?.id === shown;
  const nameOf = ({ operator }: FindingGroup): string => (operator ? formatter.operatorName(operator) : parts.wholeJob);
  const inView = trace.job.operators[shown];
  const hasOwn = groups.some(isShown);
  // Where the operator in view has no findings, what waits in it comes between the others' warnings and their notes.
  const split = hasOwn ? groups.length : groups.filter(hasWarning).length;

  // If the user has scrolled among the findings and selects another operator, scroll to that operator's findings.
  useEffect(() => {
    const pane = list.current!.closest(".details");
    if (!pane?.scrollTop) return;
    const own = pane.querySelector(".findings:has([aria-current])");
    if (own) own.scrollIntoView();
    else pane.scrollTop = 0;
  }, [shown]);

  function jumpTo(place: number): void {
    const section = list.current!.querySelectorAll<HTMLElement>(".findings")[place]!;
    section.scrollIntoView();
    section.focus({ preventScroll: true });
  }

  function section(group: FindingGroup): ReactElement {
    const { operator } = group;
    const name = nameOf(group);
    const cards = (level: Finding["level"]): ReactElement[] =>
      group.findings
        .filter((each) => each.level === level)
        .map((each) => <FindingCard key={each.title} finding={each} />);
    return (
      <div
        key={operator?.id ?? name}
        role="group"
        aria-label={parts.findingsIn(name)}
        className="findings"
        tabIndex={-1}
      >
        {(groups.length > 1 || !hasOwn) && (
          <h3 className="of-operator">
            {operator ? (
              <button
                className="link"
                aria-current={isShown(group) || undefined}
                onClick={() => actions.showOperator(operator.id)}
              >
                {name}
              </button>
            ) : (
              name
            )}
            {isShown(group) && <span className="muted">{parts.inView}</span>}
          </h3>
        )}
        {cards("warning")}
        {isShown(group) && waiting()}
        {cards("note")}
      </div>
    );
  }

  return (
    <div ref={list}>
      {groups.length > 1 && groups.some(hasWarning) && (
        <nav className="findings-index" aria-label={parts.index}>
          {groups.map((group, place) => (
            <button key={place} aria-current={isShown(group) || undefined} onClick={() => jumpTo(place)}>
              <span>{nameOf(group)}</span>{" "}
              <b className={hasWarning(group) ? "has-warning" : undefined}>{group.findings.length}</b>
            </button>
          ))}
        </nav>
      )}
      {groups.slice(0, split).map(section)}
      {!hasOwn &&
        waiting(
          split > 0 && inView && (
            <h3 className="of-operator">
              {formatter.operatorName(inView)} <span className="muted">{parts.inView}</span>
            </h3>
          ),
        )}
      {groups.slice(split).map(section)}
    </div>
  );
}
