import type { TableColumnInfo, TableInfo } from "../../trace/table-info.ts";
import { logicalName } from "../../types/model/logical.ts";
import { shapeOf } from "../operators/windows/specs.ts";
import { pinnedValue } from "../plan/constant-keys.ts";
import { callsText, orderText, summaryOf } from "../plan/explain.ts";
import { columnText, expressionText, type ShownColumn } from "../plan/expression-text.ts";
import type { PlanColumn, PlanNode } from "../plan/plan-node.ts";
import { persistedKey } from "../plan/sinks.ts";
import { windowKeysOf } from "../plan/windows.ts";
import type { TableSettings } from "../settings.ts";
import { isInsertOnly } from "../table.ts";
import { plainTimeOf } from "./plain-time.ts";
import { withShownInputs } from "./shown-columns.ts";

/** `hasPlaces` says whether the SQL is the script itself, so that its spans are places in the editor. */
export function tableInfoOf(planned: PlanNode, { zone }: TableSettings, hasPlaces: boolean): TableInfo {
  const node = withShownInputs(planned);
  const keys = "keys" in node ? node.keys : "join" in node ? node.join.leftKeys : undefined;
  const changelog = changelogOf(node);
  const time = timeOf(node);
  const plainTime = plainTimeOf(node);
  const pinnedWindowColumn = pinnedWindowColumnOf(planned);
  const input: readonly ShownColumn[] = node.inputs[0]?.columns ?? [];
  return {
    operator: node.kind,
    summary: summaryOf(node),
    clauses: hasPlaces ? node.clauses : [],
    columns: node.columns.map((column) => columnInfoOf(column, hasPlaces)),
    changelog,
    upsertKey: changelog === "insert" ? undefined : node.upsertKeys[0],
    primaryKey:
      node.kind === "Sink" && node.destination.kind === "table" ? persistedKey(node.destination.table) : undefined,
    keyNames: keys?.map((key) => input[key]!.source ?? input[key]!.name),
    inputKeys: "join" in node ? [node.join.leftKeys, node.join.rightKeys] : keys && [keys],
    zone,
    tableName:
      "table" in node
        ? node.table.name
        : node.kind === "Sink" && node.destination.kind === "table"
          ? node.destination.table.name
          : undefined,
    stateTtl: stateTtlOf(node),
    joinType: "join" in node ? node.join.type : undefined,
    time: time && { clock: time.clock, isLocalZoned: time.isLocalZoned },
    frame:
      node.kind === "OverAggregate"
        ? { unit: node.frame.unit, preceding: node.frame.preceding < Infinity ? node.frame.preceding : undefined }
        : undefined,
    windowShape: node.kind === "WindowTableFunction" ? shapeOf(node.window) : undefined,
    calls: "calls" in node ? callsText(node.calls, input) : undefined,
    orderBy: node.kind === "OrderedOverAggregate" ? columnText(input[node.order.column]!) : undefined,
    interval: node.kind === "IntervalJoin" ? [0 - node.upperBound, 0 - node.lowerBound] : undefined,
    condition: conditionOf(node),
    joinsNulls: "join" in node ? node.join.matchesNulls.includes(true) : undefined,
    rank: rankOf(node),
    keepsAllRows: "strategy" in node ? node.strategy === "retract" : undefined,
    keeps: "keepsLast" in node ? (node.keepsLast ? "last" : "first") : undefined,
    plainTime: plainTime && columnInfoOf(plainTime, hasPlaces),
    loneWindowBound: pinnedWindowColumn ? undefined : loneWindowBoundOf(node),
    pinnedWindowColumn,
  };
}

function columnInfoOf({ name, type, clock, lost }: PlanColumn, hasPlaces: boolean): TableColumnInfo {
  return {
    name,
    type: logicalName(type),
    logical: type,
    clock,
    lost: lost && { by: lost.by, line: hasPlaces ? lost.span.line : undefined },
  };
}

/** Flink plans some rankings as if they only inserted, and they update all the same. */
function updatesUnplanned(node: PlanNode): boolean {
  const passesOn = ["Calc", "Sink", "Union", "Correlate"].includes(node.kind);
  return node.kind === "Rank" || (passesOn && node.inputs.some(updatesUnplanned));
}

function changelogOf(node: PlanNode): TableInfo["changelog"] {
  if (isInsertOnly(node.changes)) return updatesUnplanned(node) ? "upsert" : "insert";
  return node.changes.updateAfter && !node.changes.updateBefore ? "upsert" : "retract";
}

function timeOf(node: PlanNode): TableInfo["time"] {
  if ("time" in node) return node.time;
  if ("windowing" in node) return node.windowing;
  if ("windowings" in node) return node.windowings[0];
  return "times" in node ? node.times[0] : undefined;
}

function conditionOf(node: PlanNode): string | undefined {
  const condition = "join" in node ? node.join.rest : "condition" in node ? node.condition : undefined;
  const columns = node.inputs.flatMap((input) => input.columns);
  return condition && expressionText(condition, columns);
}

function rankOf(node: PlanNode): TableInfo["rank"] {
  if (!("range" in node)) return undefined;
  const { first, last, lastColumn } = node.range;
  const orderBy = orderText(node.orderBy, node.inputs[0]!.columns).join(", ");
  return { first, last: lastColumn === undefined ? last : undefined, orderBy };
}

function stateTtlOf(node: PlanNode): number | undefined {
  if (node.kind === "Join") return node.stateTtls.includes(0) ? 0 : Math.max(...node.stateTtls);
  return "stateTtl" in node && node.kind !== "TemporalJoin" ? node.stateTtl : undefined;
}

function loneWindowBoundOf(node: PlanNode): TableInfo["loneWindowBound"] {
  if (node.kind !== "GroupAggregate" || windowKeysOf(node.inputs[0]!, node.keys)) return undefined;
  const roles = node.keys.map((key) => node.inputs[0]!.columns[key]!.window?.role);
  const role = (["start", "end", "time"] as const).find((each) => roles.includes(each));
  return role && `window_${role}`;
}

function pinnedWindowColumnOf({ kind, inputs: [input] }: PlanNode): TableInfo["pinnedWindowColumn"] {
  if (kind !== "GroupAggregate" || input?.kind !== "Calc" || !input.condition) return undefined;
  const { condition } = input;
  const pinned = input.inputs[0]!.columns.find(({ window }, column) => window && pinnedValue(condition, column));
  const hasBound = input.columns.some(({ window }) => window?.role === "start" || window?.role === "end");
  return pinned && hasBound ? { name: pinned.name, isSessionKey: pinned.window!.role === "sessionKey" } : undefined;
}
