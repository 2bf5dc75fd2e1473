import type { ReactElement } from "react";
import { routeOfHash } from "../../binary/key-groups.ts";
import { javaHashCode } from "../../binary/java-hash.ts";
import type { Formatter } from "../../explain/formatter.ts";
import { hashOfValues } from "../../sql/graph/keys.ts";
import { splitEventId } from "../../trace/events.ts";
import type { Emission } from "../../trace/history.ts";
import type { EdgeInfo } from "../../trace/job.ts";
import { arrivalsOf } from "../../trace/lineage.ts";
import { type LogicalRow, positionalNames } from "../../types/model/logical.ts";
import type { RowData } from "../../types/rows/row-base.ts";
import { showValue } from "../../types/text/show.ts";
import { Facts } from "../details/parts.tsx";
import { byteWords as words } from "../messages/byte-words.ts";

interface KeyRouteProps {
  formatter: Formatter;
  edge: EdgeInfo;
  record: number;
  /** The record as it was read from the channel. */
  value: unknown;
}

export function KeyRoute({ formatter, edge, record, value }: KeyRouteProps): ReactElement | null {
  const { trace } = formatter;
  const { parallelism, keyGroups, table } = trace.job.operators[edge.to]!;
  const key = arrivalsOf(trace, trace.item(record) as Emission).find(
    ({ id, input }) => splitEventId(id).operator === edge.to && input === edge.input,
  )?.key;
  if (!key) return null;
  const columns = table?.inputKeys?.[edge.input];
  const hashCode =
    columns && edge.declared?.kind === "binaryRow"
      ? hashOfColumns(value as RowData, edge.declared.row, columns)
      : (key.hashCode ?? javaHashCode(key.value));
  const { mixed, keyGroup, subtask } = routeOfHash(hashCode, parallelism, keyGroups);
  const steps = words.routeSteps;
  return (
    <section aria-label={words.route}>
      <h4>{words.route}</h4>
      <Facts
        facts={[
          [steps.key, columns ? formatter.key(trace.history(edge.to), key) : showValue(key.value, 80)],
          [columns ? steps.rowHash : steps.hashCode, hashCode],
          [steps.mixed, mixed],
          [steps.keyGroup, `${mixed} % ${keyGroups} = ${keyGroup}`],
          [steps.subtask, `⌊${keyGroup} × ${parallelism} / ${keyGroups}⌋ = ${subtask}`],
        ]}
      />
    </section>
  );
}

/** SQL makes a binary row of a key's columns, and hashes its bytes. */
function hashOfColumns(row: RowData, type: LogicalRow, columns: readonly number[]): number {
  const fields = columns.map((column) => type.fields[column]!);
  const values = columns.map((column) => row.valueAt(column));
  return hashOfValues({ kind: "ROW", names: positionalNames(fields.length), fields }, values);
}
