import { type ReactElement, useMemo } from "react";
import type { ResultLine } from "../../engine/outcome.ts";
import type { UntracedRun } from "../../runner/run-result.ts";
import type { JobDescription } from "../../trace/job.ts";
import { type Column, Table } from "../components/Table.tsx";
import { FilterBar } from "../components/filter/FilterBar.tsx";
import { resultColumns } from "../components/value-columns.ts";
import { text } from "../messages/text.ts";
import { useRecoveryColumn } from "./transactions.tsx";
import { AS_LINES, useOutputFilter } from "./use-output-filter.ts";

const words = text.output;
const PLAIN = { isSelected: false, isRelated: false };

export function UntracedResults({ run }: { run: UntracedRun }): ReactElement {
  const { results, job } = run;
  const marks = useRecoveryColumn(run, (result: ResultLine) => result);
  const columns = useMemo(() => columnsOf(results, job), [results, job]);
  const [rows, filtering] = useOutputFilter<ResultLine>(run, results, AS_LINES);
  if (results.length === 0) return <p className="empty">{words.noneUntraced}</p>;
  return (
    <>
      {filtering && <FilterBar filtering={filtering} />}
      {rows.length > 0 && (
        <Table
          label={words.title}
          columns={[...marks, ...columns]}
          rows={rows}
          focusRow={-1}
          stateOf={() => PLAIN}
          onChoose={() => {}}
        />
      )}
    </>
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
