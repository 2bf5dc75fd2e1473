import type { ReactElement } from "react";
import type { Verdict } from "../../lessons/judge.ts";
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
      </div>
    );
  }
  const { aspect, expected, actual, input } = verdict;
  const rows = [
    ...input.files.map(({ bytes }) => new TextDecoder().decode(bytes)),
    ...Object.values(input.sockets).flat(),
  ];
  const list = (title: string, lines: string[], others: string[]): ReactElement => (
    <ul aria-label={title}>
      <li className="muted">{title}</li>
      {lines.length === 0 && <li>{text.course.nothing}</li>}
      {lines.slice(0, MOST_LINES).map((line, place) => (
        <li key={place}>{isSurplus(lines, place, others) ? <mark>{line}</mark> : line}</li>
      ))}
      {lines.length > MOST_LINES && <li className="muted">{text.details.more(lines.length - MOST_LINES)}</li>}
    </ul>
  );
  return (
    <div className="verdict">
      {onOtherRows || <p>{words.aspects[aspect]}</p>}
      <div className="side-by-side">
        {list(words.expected, expected, actual)}
        {list(words.actual, actual, expected)}
      </div>
      {verdict.isUnseen && (
        <details>
          <summary>{words.unseenRows}</summary>
          <pre>{rows.join("\n")}</pre>
        </details>
      )}
    </div>
  );
}
