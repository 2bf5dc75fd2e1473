import { sqlPlanMessages } from "../../messages/en/sql-plan.ts";
import { describeSource } from "../connectors/sources.ts";
import type { Relation, RelationOf } from "../resolve/relation.ts";
import type { TableSettings } from "../settings.ts";
import { type Span, SqlError } from "../span.ts";
import { INSERT_ONLY, isInsertOnly } from "../table.ts";
import { planAggregate } from "./aggregates.ts";
import { blankClock, evaluable, filter, project } from "./calc.ts";
import { planJoin, planLookupJoin, planTemporalJoin } from "./joins.ts";
import { changesOfAll, createNode, UPDATES_AND_DELETES } from "./nodes.ts";
import { intoNormalize } from "./normalize.ts";
import { planOver, planSort } from "./ordering.ts";
import type { PlanColumn, PlanNode, PlanNodeOf } from "./plan-node.ts";
import { planRanking, rankingBelow } from "./ranks.ts";
import { columnsIn, positionsOf, renumber, sortedSet } from "./rewriting.ts";
import { columnsOfTable, timeAfterUnion, typedTimeOf, withoutClock } from "./time-attributes.ts";
import { isSameWindow, planWindowTable } from "./windows.ts";

/** Chooses the streaming operator for each relation, and refuses what no operator can do. */
export function convert(relation: Relation, settings: TableSettings): PlanNode {
  const inputOf = ({ input }: { input: Relation }): PlanNode => convert(input, settings);
  switch (relation.kind) {
    case "scan":
    case "filter":
    case "project":
      return convertSteps(relation, settings, false);
    case "values":
      return createNode({
        kind: "Values",
        inputs: [],
        rows: relation.rows,
        columns: relation.columns,
        clauses: [relation.span],
      });
    case "windowTable":
      return planWindowTable(relation, inputOf(relation));
    case "aggregate":
      return planAggregate(relation, inputOf(relation), settings);
    case "over":
      return planOver(relation, inputOf(relation), settings);
    case "sort":
      return planSort(relation, inputOf(relation), settings);
    case "unnest":
      return planUnnest(relation, inputOf(relation));
    case "union":
      return planUnion(
        relation,
        relation.inputs.map((input) => convert(input, settings)),
      );
    case "join":
      if (relation.asOf) return planJoinAsOf(relation, settings);
      return planJoin(relation, [convert(relation.left, settings), convert(relation.right, settings)], settings);
  }
}

/**
 * Converts filters and projections, and what is right below them. A temporal join takes unfiltered upserts as they are.
 */
function convertSteps(relation: Relation, settings: TableSettings, keepsUpserts: boolean): PlanNode {
  if (relation.kind === "scan") return planScan(relation, settings, keepsUpserts);
  if (relation.kind !== "filter" && relation.kind !== "project") return convert(relation, settings);
  const ranking = rankingBelow(relation.kind === "project" ? relation.input : relation);
  if (ranking) {
    const source = convert(ranking.over.input, settings);
    if (relation.kind === "filter") return planRanking(ranking, source, positionsOf(relation.columns), settings);
    const wanted = sortedSet(columnsIn(...relation.expressions));
    const expressions = relation.expressions.map((expression) =>
      renumber(expression, (index) => wanted.indexOf(index)),
    );
    return project(planRanking(ranking, source, wanted, settings), expressions, relation.columns, relation.span);
  }
  const input = convertSteps(relation.input, settings, keepsUpserts && relation.kind === "project");
  return intoNormalize(
    relation.kind === "filter"
      ? filter(input, relation.condition, relation.span)
      : project(input, relation.expressions, relation.columns, relation.span),
  );
}

function createScan({ table, span }: RelationOf<"scan">, changes: PlanNode["changes"]): PlanNodeOf<"TableSourceScan"> {
  const clauses = [table.span, span];
  return createNode({ kind: "TableSourceScan", inputs: [], table, columns: columnsOfTable(table), clauses }, changes);
}

function planScan(relation: RelationOf<"scan">, { stateTtl }: TableSettings, keepsUpserts: boolean): PlanNode {
  const { table, span } = relation;
  const changes = table.stream?.changes ?? describeSource(table, span).changes;
  const scan = createScan(relation, changes);
  if (isInsertOnly(changes)) return scan;
  // A retraction must equal the row that it takes back, which came at another processing time.
  const input = blankClock(scan);
  if (keepsUpserts || changes.updateBefore || !table.primaryKey) return input;
  const draft = { kind: "ChangelogNormalize", keys: table.primaryKey, stateTtl } as const;
  return createNode({ ...draft, inputs: [input], columns: input.columns, clauses: [span] }, UPDATES_AND_DELETES);
}

function planUnnest(
  { collection, condition, isOuter, withOrdinality, columns, span }: RelationOf<"unnest">,
  input: PlanNode,
): PlanNode {
  const draft = {
    kind: "Correlate",
    collection: evaluable(collection, input),
    condition,
    isOuter,
    withOrdinality,
  } as const;
  // Flink joins a constant collection as it would a table.
  const isJoin = columnsIn(collection).length === 0;
  const own = input.columns.map((column) => (isJoin ? withoutClock(column, "join", span) : column));
  const all = [...own, ...columns.slice(input.columns.length)];
  return createNode({ ...draft, inputs: [input], columns: all, clauses: [span] }, changesOfAll([input]));
}

function planUnion(union: RelationOf<"union">, inputs: PlanNode[]): PlanNode {
  const columns = union.columns.map((own, position): PlanColumn => {
    const all = inputs.map((input) => input.columns[position]!);
    const { window } = all[0]!;
    const hasOneWindow = all.every(
      (column) => window && column.window?.role === window.role && isSameWindow(column.window, window),
    );
    return { ...timeAfterUnion(all, own, union.span), window: hasOneWindow ? window : undefined };
  });
  return createNode({ kind: "Union", inputs, columns, clauses: [union.span] }, changesOfAll(inputs));
}

function planJoinAsOf(join: RelationOf<"join">, settings: TableSettings): PlanNode {
  const { column, span } = join.asOf!;
  if (join.type !== "inner" && join.type !== "left")
    throw new SqlError(sqlPlanMessages.asOfJoinType(join.type.toUpperCase()), join.span);
  const left = convert(join.left, settings);
  // Pruning drops the column only if it is of processing time.
  if (column >= 0 && typedTimeOf(left, column, "FOR SYSTEM_TIME AS OF", span).clock === "event")
    return planTemporalJoin(join, [left, convertSteps(join.right, settings, true)], settings);
  return planLookupJoin(join, left, planLookupRows(join.right, span));
}

/** Rows can be looked up in a table, or in a view that is only a select list on one. */
function planLookupRows(relation: Relation, asOf: Span): PlanNode {
  if (relation.kind === "project")
    return project(planLookupRows(relation.input, asOf), relation.expressions, relation.columns, relation.span);
  if (relation.kind !== "scan" || relation.table.stream || !canLookUp(relation.table))
    throw new SqlError(sqlPlanMessages.noLookup(), asOf);
  return { ...createScan(relation, INSERT_ONLY), isLookedUp: true };
}

/** Connectors that are only ever read from start to end. Any other is taken to answer lookups. */
const SCANNED_CONNECTORS = /^(kafka|upsert-kafka|filesystem|datagen|kinesis|pulsar|socket|.*-cdc)$/;

function canLookUp({ options }: RelationOf<"scan">["table"]): boolean {
  return !SCANNED_CONNECTORS.test(options.get("connector")?.value ?? "");
}
