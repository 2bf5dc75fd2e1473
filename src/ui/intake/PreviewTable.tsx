import type { ReactElement } from "react";
import type { Assessment } from "../../intake/assessment.ts";
import type { Choices } from "../../intake/choices.ts";
import type { Survey } from "../../intake/survey.ts";
import { dataWords as words } from "../messages/data-words.ts";
import { formatInstant } from "./instants.ts";

interface PreviewTableProps {
  survey: Survey;
  choices: Choices;
  assessment: Assessment;
}

/** The first rows as they will be read. The chosen columns are tinted, and say what they are for. */
export function PreviewTable({
  survey: { columns, rows, rowCount },
  choices,
  assessment,
}: PreviewTableProps): ReactElement {
  const { time, arrival, key, partition } = choices;
  const roles = columns.map((_, index) =>
    [
      time?.columns.includes(index) && words.time,
      time && arrival?.columns.includes(index) && words.arrival,
      time && key === index && words.key,
      time && partition === index && words.partition,
    ]
      .filter(Boolean)
      .join(", "),
  );
  const hasTimes = time?.format !== undefined;
  return (
    <div>
      <div className="preview-table" role="region" aria-label={words.table} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th className="muted">{words.line}</th>
              {hasTimes && (
                <th>
                  {words.time} <small>{words.readTime}</small>
                </th>
              )}
              {columns.map(({ name, types, hasGaps }, index) => (
                <th key={index} data-chosen={roles[index] !== ""}>
                  {name} <b>{roles[index]}</b>{" "}
                  <small>
                    {[...types.map((type) => words.types[type]), ...(hasGaps ? [words.orEmpty] : [])].join(" | ")}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ line, cells }, row) => {
              const eventTime = assessment.eventTimes[row];
              return (
                <tr key={row}>
                  <td className="muted">{line}</td>
                  {hasTimes && <td>{eventTime === undefined ? "?" : formatInstant(eventTime)}</td>}
                  {cells.map((cell, index) => (
                    <td key={index} data-chosen={roles[index] !== ""} className={cell === null ? "muted" : undefined}>
                      {cell ?? <i>null</i>}
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p className="muted">{words.rowCount(rowCount, rows.length)}</p>
    </div>
  );
}
