import type { TableSpec } from "../../../api/graph.ts";
import type { PlanNodeOf } from "../../plan/plan-node.ts";
import type { TableSettings } from "../../settings.ts";
import { tableSpec } from "../table-operator.ts";
import { TableIntervalJoinOperator } from "./interval-join.ts";
import { LookupJoinOperator } from "./lookup-join.ts";
import { RegularJoinOperator, SemiJoinOperator } from "./regular-join.ts";
import { TemporalJoinOperator } from "./temporal-join.ts";

type JoinNode = PlanNodeOf<"Join" | "IntervalJoin" | "TemporalJoin" | "LookupJoin">;

export function joinSpecOf(node: JoinNode, settings: TableSettings): TableSpec {
  const details = { kind: "process" } as const;
  switch (node.kind) {
    case "Join": {
      const keepsLeftOnly = node.join.type === "semi" || node.join.type === "anti";
      return tableSpec(keepsLeftOnly ? SemiJoinOperator : RegularJoinOperator, node, settings, details);
    }
    case "IntervalJoin": {
      // The trace's interval is the right time less the left, as in the DataStream API.
      const interval = [0 - node.upperBound, 0 - node.lowerBound];
      const isEventTime = node.times[0].clock === "event";
      return tableSpec(
        TableIntervalJoinOperator,
        node,
        settings,
        isEventTime ? { kind: "intervalJoin", interval } : details,
      );
    }
    case "TemporalJoin":
      return tableSpec(TemporalJoinOperator, node, settings, details);
    case "LookupJoin":
      return tableSpec(LookupJoinOperator, node, settings, details);
  }
}
