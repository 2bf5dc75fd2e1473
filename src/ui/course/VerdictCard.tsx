import { Fragment, type ReactElement } from "react";
import type { Verdict } from "../../lessons/judge.ts";
import { describeMillis } from "../../time/duration.ts";
import type { Contents } from "../../workspace/workspace.ts";
import { language } from "../messages/language.ts";
import { localize } from "../messages/localize.ts";
import { text } from "../messages/text.ts";

const words = text.verdicts;
const MOST_LINES = 20;

/** Whether the other list has no line left to match this one. */
function isSurplus(lines: string[], place: number, others: string[]): boolean {
  const copiesIn = (list: string[]): number => list.filter((line) => line === lines[place]).length;
  return copiesIn(lines.slice(0, place + 1)) > copiesIn(others);
}

export function VerdictCard({ verdict }: { verdict: Verdict }): ReactElement {
  if (verdict.kind === "passed") return <p className="verdict passed">{words.passed(verdict.inputs)}</p>;
  const onOtherRows = verdict.isUnseen && <p>{words.unseen}</p>;
  if (verdict.kind === "failed") {
    return (
      <div className="verdict">
        {onOtherRows}
        <p>
          {words.failed} {localize(verdict.failure.message, verdict.failure.coded)}
        </p>
        {verdict.isUnseen && <UnseenInput input={verdict.input} />}
      </div>
    );
  }
  const { complaint, expected, actual, input } = verdict;
  return (
    <div className="verdict">
      {onOtherRows}
      <p>{complaint[language]}</p>
      <div className="side-by-side">
        {expected && <Lines title={words.expected} lines={expected} others={actual} />}
        <Lines title={words.actual} lines={actual} others={expected ?? []} />
      </div>
      {verdict.isUnseen && <UnseenInput input={input} />}
    </div>
  );
}

/** Lines that the other list lacks are marked. */
function Lines({ title, lines, others }: { title: string; lines: string[]; others: string[] }): ReactElement {
  return (
    <ul aria-label={title}>
      <li className="muted">{title}</li>
      {lines.length === 0 && <li>{text.course.nothing}</li>}
      {lines.slice(0, MOST_LINES).map((line, place) => (
        <li key={place}>{isSurplus(lines, place, others) ? <mark>{line}</mark> : line}</li>
      ))}
      {lines.length > MOST_LINES && <li className="muted">{text.details.more(lines.length - MOST_LINES)}</li>}
    </ul>
  );
}

function UnseenInput({ input: { files, sockets, settings } }: { input: Contents }): ReactElement {
  const { failAt = [], savepoint } = settings;
  const inputs = [
    ...files.map(({ name, bytes }) => [name, new TextDecoder().decode(bytes)] as const),
    ...Object.entries(sockets).map(([name, lines]) => [name, lines.join("\n")] as const),
  ];
  return (
    <details>
      <summary>{words.unseenRows}</summary>
      {failAt.length > 0 && <p>{words.failsAt(failAt.map((ms) => describeMillis(ms)).join(", "))}</p>}
      {savepoint && <p>{words.savepointAt(describeMillis(savepoint.at))}</p>}
      {savepoint?.parallelism && <p>{words.resumesWith(savepoint.parallelism)}</p>}
      {inputs.map(([name, rows]) => (
        <Fragment key={name}>
          <p className="muted">{name}</p>
          <pre>{rows}</pre>
        </Fragment>
      ))}
    </details>
  );
}
