import type { ReactElement } from "react";
import type { Assessment } from "../../intake/assessment.ts";
import { choiceOf, type Choices } from "../../intake/choices.ts";
import { likelyArrival } from "../../intake/proposal.ts";
import type { Survey } from "../../intake/survey.ts";
import { mayCountDays } from "../../intake/time-fields.ts";
import { describeMillis } from "../../time/duration.ts";
import { dataWords as words } from "../messages/data-words.ts";
import { text } from "../messages/text.ts";
import { formatInstant } from "./instants.ts";
import { adviceText, remarkText } from "./remark-text.ts";

interface PreviewNotesProps {
  survey: Survey;
  choices: Choices;
  assessment: Assessment;
  choose(changes: Partial<Choices>): void;
}

/** What the reader decided, what it needs to be told, and what will become of the rows. */
export function PreviewNotes({ survey, choices, assessment, choose }: PreviewNotesProps): ReactElement {
  const { time, arrival } = choices;
  const { first, last, disorder, badRows, badRowCount } = assessment;
  const doubts = survey.timeFields.filter((field) =>
    [time, time && arrival].some((each) => each && !each.format && each.columns.join() === field.columns.join()),
  );
  const hasTimes = time?.format !== undefined && assessment.rowCount > 0;
  const isReversed = hasTimes && assessment.isNewestFirst;
  const offered = hasTimes && !arrival ? likelyArrival(survey.columns, survey.timeFields, choices) : undefined;
  const remedy = survey.advice.find(({ option }) => option === "fillShortRows");
  const most = describeMillis(disorder.millis);
  return (
    <>
      {doubts.map((field) => (
        <p key={field.columns.join()} className="caution" data-obstacle>
          {words.ambiguous(field.example)}
          {mayCountDays(field) && text.explain.marks.betweenSentences + words.mayCountDays}
        </p>
      ))}
      {badRowCount > 0 && (
        <div className="caution" role="alert" data-obstacle>
          <div className="inline">
            <strong>{words.badRows(badRowCount)}</strong>
            <label className="check">
              <input
                type="checkbox"
                checked={choices.skipBadRows}
                onChange={({ target }) => choose({ skipBadRows: target.checked })}
              />
              {words.skipBadRows(badRowCount)}
            </label>
          </div>
          <ul className="bad-rows" tabIndex={0}>
            {badRows.map(({ line, problem }, place) => (
              <li key={place}>{remarkText({ line, message: problem })}</li>
            ))}
            {badRowCount > badRows.length && <li>{words.moreBadRows(badRowCount - badRows.length)}</li>}
          </ul>
          {remedy && <p className="remedy">{adviceText(remedy)}</p>}
        </div>
      )}
      {isReversed && (
        <p className="caution">
          {words.newestFirst}{" "}
          <button type="button" className="link" onClick={() => choose({ arrival: time })}>
            {words.replayOldestFirst}
          </button>
        </p>
      )}
      <ul className="remarks">
        {survey.remarks.map(remarkText).map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
        {!time && <li>{words.noTime}</li>}
        {hasTimes && assessment.needsZone && <li>{words.zoneless(choices.zone)}</li>}
        {hasTimes && <li>{words.span(formatInstant(first), formatInstant(last))}</li>}
        {hasTimes && assessment.windowOffsetMillis !== 0 && <li>{words.localWindows(choices.zone)}</li>}
        {hasTimes && assessment.clocksChange && <li>{words.clocksChange}</li>}
        {offered && (
          <li>
            {words.mayBeArrival(offered.columns.map((index) => survey.columns[index]!.name).join(" + "))}{" "}
            <button type="button" className="link" onClick={() => choose({ arrival: choiceOf(offered) })}>
              {words.useAsArrival}
            </button>
          </li>
        )}
        {hasTimes && arrival && <li>{words.byArrival}</li>}
        {hasTimes && !isReversed && disorder.millis > choices.boundMillis && (
          <li>
            {words.disorder(disorder.rows, most)}{" "}
            <button type="button" className="link" onClick={() => choose({ boundMillis: disorder.millis })}>
              {words.allowDisorder(most)}
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
