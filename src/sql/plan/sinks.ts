import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { describeSink } from "../connectors/sinks.ts";
import type { Query } from "../resolve/relation.ts";
import type { TableSettings } from "../settings.ts";
import { SqlError } from "../span.ts";
import { isInsertOnly, isPersisted, type TableDefinition } from "../table.ts";
import { readClock } from "./calc.ts";
import { describeUpdates, UpdateModes } from "./changelog.ts";
import { isPinned } from "./constant-keys.ts";
import { createNode, UPDATES_AND_DELETES } from "./nodes.ts";
import type { PlanNode } from "./plan-node.ts";
import { includesAll } from "./rewriting.ts";

/** Ends a query's plan with its sink, whose needs decide how updates travel through all of it. */
export function planSink(
  query: Query,
  result: PlanNode,
  { stateTtl, upsertMaterialize = "AUTO" }: TableSettings,
): PlanNode {
  const { destination, relation, span } = query;
  const rows = readClock(result);
  const accepts =
    destination.kind === "table"
      ? describeSink(destination.table, span)
      : destination.kind === "stream"
        ? destination.accepts
        : "all";
  checkSink(query, rows, accepts === "inserts");

  const table = destination.kind === "table" ? destination.table : undefined;
  // Flink treats a print sink with a key as an upsert sink, before it finds that it also gets retractions.
  const isKeyed = accepts === "upserts" || table?.options.get("connector")?.value === "print";
  const key = table && isKeyed ? persistedKey(table) : undefined;
  // In a last select list Flink writes the constant for a column that a filter pins, and loses any key that it was in.
  const isLost = (own: number[]): boolean => rows.kind === "Calc" && own.some((column) => isPinned(relation, column));
  const ownKeys = rows.upsertKeys.filter((own) => !isLost(own));
  const hasSameKey = !key || ownKeys.some((own) => includesAll(key, own) && includesAll(own, key));
  const modes = new UpdateModes();
  let input = accepts === "upserts" && hasSameKey ? modes.preferringUpserts(rows) : modes.emitting(rows, "retract");
  if (!input) throw new SqlError(sqlPlanMessages.noRetractions(), span);
  const mayCollide = key && upsertMaterialize === "AUTO" && !ownKeys.some((own) => includesAll(key, own));
  if (key && !isInsertOnly(rows.changes) && (mayCollide || upsertMaterialize === "FORCE")) {
    const draft = { kind: "SinkMaterializer", keys: key, stateTtl } as const;
    input = createNode({ ...draft, inputs: [input], columns: input.columns, clauses: [span] }, UPDATES_AND_DELETES);
  }
  const columns = input.columns.map((column, position) => ({ ...column, ...relation.columns[position]! }));
  return createNode({ kind: "Sink", destination, inputs: [input], columns, clauses: [span] }, input.changes);
}

/** A table's key counts its computed and virtual columns, which a query does not write. */
export function persistedKey({ columns, primaryKey }: TableDefinition): number[] | undefined {
  const persisted = columns.filter(isPersisted);
  return primaryKey?.map((column) => persisted.indexOf(columns[column]!));
}

function checkSink({ destination, span }: Query, rows: PlanNode, takesOnlyInserts: boolean): void {
  if (takesOnlyInserts && !isInsertOnly(rows.changes)) {
    const cause = describeUpdates(rows);
    const problem =
      destination.kind === "table"
        ? sqlPlanMessages.tableTakesNoUpdates(destination.table.name, cause)
        : sqlPlanMessages.streamTakesNoUpdates(cause);
    throw new SqlError(problem, span);
  }
  const eventTimes = rows.columns.filter(({ clock }) => clock === "event").map(({ name }) => name);
  if (destination.kind !== "result" && eventTimes.length > 1)
    throw new SqlError(sqlPlanMessages.twoEventTimes(eventTimes), span);
}
