import { Fragment, type ReactElement, type ReactNode } from "react";
import { ACCOUNTS, totalsOf } from "../../explain/balance.ts";
import { findingWordsOf } from "../../explain/findings/finding.ts";
import { leadingNameOf, needOf } from "../../explain/findings/holdup.ts";
import { reasonFor } from "../../explain/reasons.ts";
import { rowsBesides } from "../../explain/recovery/row-attempts.ts";
import { outcomeReason } from "../../explain/sql/row-reasons.ts";
import { rowContextOf } from "../../explain/sql/row-context.ts";
import { type Waiter, waitingRows, waitingTimers } from "../../explain/waiters.ts";
import { isTableOperator } from "../../explain/table-rows.ts";
import { waitingWindows } from "../../explain/waiting.ts";
import { joined } from "../../messages/sentence.ts";
import type { History } from "../../trace/history.ts";
import { countUpTo } from "../../trace/moments.ts";
import type { Trace } from "../../trace/trace.ts";
import { text } from "../messages/text.ts";
import { balanceAt, useHistory, useRestingMoment, useFormatter } from "../page/hooks.ts";
import { actions, usePage } from "../page/page.ts";
import { Findings } from "./Findings.tsx";
import { EventOffer } from "./Offers.tsx";
import { Link, List, Prose, RecordList } from "./parts.tsx";

const words = text.details;

/** The view when nothing is selected: where every row is, what went wrong, and what is waiting. */
export function Summary({ trace }: { trace: Trace }): ReactElement {
  return (
    <>
      <Balance trace={trace} />
      <Findings trace={trace} waiting={(heading) => <Waiting trace={trace} heading={heading} />} />
      <p className="muted">{words.hint}</p>
    </>
  );
}

function Balance({ trace: run }: { trace: Trace }): ReactElement {
  const moment = useRestingMoment();
  const { trace, history } = useHistory(run, moment);
  const shown = usePage((state) => state.view.operator);
  const subtask = usePage((state) => state.view.subtask);
  const besides = rowsBesides(run, shown, moment, subtask);
  const own = countUpTo(history.arrivals, moment);
  const chosen = usePage((state) => state.view.account);
  const totals = totalsOf(history, moment);
  const { names, accounts, recovery } = text.explain;
  return (
    <div role="group" aria-label={words.balance}>
      <p className="balance">
        <b>{names.rows(besides.reduce((sum, [, rows]) => sum + rows, own))}</b>
        {ACCOUNTS.filter((account) => totals[account] > 0).map((account, index) => (
          <Fragment key={account}>
            {index === 0 ? " = " : " + "}
            <button
              className="link"
              aria-pressed={account === chosen}
              onClick={() => actions.selectAccount(account === chosen ? undefined : account)}
            >
              {totals[account].toLocaleString()} {accounts[account]}
            </button>
          </Fragment>
        ))}
        {besides.map(
          ([kind, rows], index) =>
            `${own + index === 0 ? " = " : " + "}${rows.toLocaleString()} ${recovery.besides[kind]}`,
        )}
      </p>
      {chosen && <RecordList trace={trace} title={accounts[chosen]} arrivals={balanceAt(history, moment)[chosen]} />}
    </div>
  );
}

/** Whatever will give a result once its time has come. The timers of an interval join only clear its state. */
function waitingIn(history: History, moment: number): Waiter[] {
  const { operator } = history;
  if (operator.window) return waitingWindows(history, moment);
  if (isTableOperator(operator)) return waitingRows(history, moment);
  return operator.interval ? [] : waitingTimers(history, moment);
}

function Waiting({ trace: run, heading }: { trace: Trace; heading: ReactNode }): ReactElement | null {
  const moment = useRestingMoment();
  const { trace, history } = useHistory(run, moment);
  const formatter = useFormatter(trace).within(history.operator);
  const [first, ...others] = waitingIn(history, moment);
  // Once the input has ended nothing waits, and a finding says what was lost.
  if (!first || history.endedAt <= moment) return null;
  const { sentences, wait } =
    first.kind === "arrival"
      ? outcomeReason(rowContextOf(formatter, first, moment))
      : reasonFor(formatter, first, moment);
  const { marks } = text.explain;
  const title = findingWordsOf(formatter).parts.waiting[first.kind](others.length + 1);
  return (
    <>
      {heading}
      <article className="card" aria-label={title}>
        <h4>{title}</h4>
        <Prose
          sentences={[[leadingNameOf(formatter, first), marks.colon, ...joined(sentences, marks.betweenSentences)]]}
        />
        <div className="actions">{wait && <EventOffer item={first} wait={wait} />}</div>
        {others.length > 0 && (
          <details className="note">
            <summary>{words.otherWaiting}</summary>
            <List
              title=""
              items={others}
              render={(item) => {
                const event = reasonFor(formatter, item, moment).wait?.blockers[0]?.event;
                if (event === undefined) return <Link id={item.id}>{leadingNameOf(formatter, item).text}</Link>;
                return <Prose sentences={[needOf(formatter, item, moment)]} />;
              }}
            />
          </details>
        )}
      </article>
    </>
  );
}
