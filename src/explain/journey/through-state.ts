import { NONE } from "../../trace/events.ts";
import type { Arrival, Emission, History } from "../../trace/history.ts";
import { CauseKind } from "../../trace/tables/causes.ts";
import { Groups } from "../../trace/tables/groups.ts";
import { prepared, type Work } from "../../trace/work.ts";
import { laterResultOf } from "../memory.ts";
import { isTableOperator } from "../table-rows.ts";

// What a function does with its state cannot be traced. As in the balance, a record that only wrote state is taken to
// be in its key's next result.

function hasOwnState({ operator, stateChanges, timers }: History): boolean {
  const isFunction = !operator.window && !operator.interval && !isTableOperator(operator);
  return isFunction && stateChanges.length + timers.length > 0;
}

function assumedResultAt(history: History, row: number): number {
  return history.arrivals.outputs.count(row) > 0 ? NONE : laterResultOf(history, row);
}

/** Everything that one call of the function emitted, since the call may have gone through a list in its state. */
function resultsOfCall(result: Emission): readonly Emission[] {
  return result.table.cause.kind[result.row] === CauseKind.None ? [result] : result.cause!.outputs;
}

export function laterResultsOf({ table: { history }, row }: Arrival): readonly Emission[] {
  const result = hasOwnState(history) ? history.emissions.get(assumedResultAt(history, row)) : undefined;
  return result ? resultsOfCall(result) : [];
}

const writersOf = prepared((history: History): Work<Groups> =>
  Groups.of(history.emissions.length, history.arrivals.length, (row) => assumedResultAt(history, row)),
);

/** The records whose later results include this one. */
export function earlierWritersOf(result: Emission): readonly Arrival[] {
  const { history } = result.table;
  return hasOwnState(history) ? writersOf(history).items(resultsOfCall(result)[0]!.row, history.arrivals) : [];
}
