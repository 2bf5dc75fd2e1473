import { type ReactElement, useMemo } from "react";
import type { ResultLine } from "../../engine/outcome.ts";
import type { UntracedRun } from "../../runner/run-result.ts";
import type { JobDescription } from "../../trace/job.ts";
import { type Column, Table } from "../components/Table.tsx";
import { resultColumns } from "../components/value-columns.ts";
import { text } from "../messages/text.ts";
import { useRecoveryColumn } from "./transactions.tsx";

const words = text.output;
const PLAIN = { isSelected: false, isRelated: false };

export function UntracedResults({ run }: { run: UntracedRun }): ReactElement {
  const { results, job } = run;
  const marks = useRecoveryColumn(run, (result: ResultLine) => result);
  const columns = useMemo(() => columnsOf(results, job), [results, job]);
  if (results.length === 0) return <p className="empty">{words.noneUntraced}</p>;
  return (
    <Table
      label={words.title}
      columns={[...marks, ...columns]}
      rows={results}
      focusRow={-1}
      stateOf={() => PLAIN}
      onChoose={() => {}}
    />
  );
}

function columnsOf(results: readonly ResultLine[], { operators }: JobDescription): Column<ResultLine>[] {
  const columns = resultColumns(results, (result) => JSON.parse(result.text));
  const sinkOf = ({ operator }: ResultLine): string => operators[operator]!.print!.sinkName || `#${operator}`;
  const timeOf = ({ timestamp }: ResultLine): string => (Number.isFinite(timestamp) ? String(timestamp) : "");
  if (operators.filter(({ print }) => print).length > 1)
    columns.unshift({ name: words.sink, className: "muted", text: sinkOf });
  if (results.some(timeOf)) columns.push({ name: words.timestamp, className: "muted", text: timeOf });
  return columns;
}
