import { recoveryMessages } from "../../messages/en/recovery.ts";
import type { JobDescription, OperatorInfo } from "../../trace/job.ts";
import { operatorIdentities } from "../../trace/operator-identity.ts";
import { PlanError } from "../plan.ts";
import type { RestoredCheckpoint } from "./attempt.ts";

/** Maps each operator of the resumed job to the matching operator of the stopped job, or to -1. */
export function matchOperators(stopped: JobDescription, resumed: JobDescription): number[] {
  const old = operatorIdentities(stopped);
  return operatorIdentities(resumed).map((identity, id) => {
    const forerunner = stopped.operators[old.indexOf(identity)];
    const operator = resumed.operators[id]!;
    return forerunner && (operator.uid !== undefined || forerunner.kind === operator.kind) ? forerunner.id : -1;
  });
}

/** Assigns a savepoint's state to the operators of the resumed job. Throws if some state cannot be restored. */
export function matchState(
  savepoint: RestoredCheckpoint,
  stopped: JobDescription,
  resumed: JobDescription,
  allowsNonRestoredState = false,
): RestoredCheckpoint {
  const forerunners = matchOperators(stopped, resumed);
  const states: RestoredCheckpoint["states"] = new Map();
  for (const [id, saved] of savepoint.states) {
    const old = stopped.operators[id]!;
    const operator = resumed.operators[forerunners.indexOf(id)];
    const hasState = saved.some(Boolean) && !old.source?.afterFailure;
    if (operator && layoutOf(stopped, old) === layoutOf(resumed, operator)) {
      if (hasState && isKeyed(stopped, id) && old.keyGroups !== operator.keyGroups)
        throw new PlanError(
          recoveryMessages.otherKeyGroups(old.name, old.keyGroups, operator.keyGroups),
          operator.line,
        );
      states.set(operator.id, saved);
    } else if (hasState && old.table && old.uid === undefined && (operator || !allowsNonRestoredState)) {
      throw new PlanError(recoveryMessages.otherQuery(old.name), operator?.line);
    } else if (hasState && operator) {
      throw new PlanError(recoveryMessages.otherKind(old.name, operator.name), operator.line);
    } else if (hasState && !allowsNonRestoredState) {
      const { name, uid } = old;
      const message =
        uid === undefined
          ? recoveryMessages.unmatchedPlace(name)
          : recoveryMessages.unmatchedUid(name, JSON.stringify(uid));
      throw new PlanError(message, undefined);
    }
  }
  return { ...savepoint, states, ended: [] };
}

function isKeyed({ edges }: JobDescription, operator: number): boolean {
  return edges.some(({ to, partitioning }) => to === operator && partitioning === "hash");
}

/**
 * Describes how an operator's state is laid out. Operators with the same layout can read each other's state. An
 * operator that only calls a function keeps just that function's named states.
 */
function layoutOf({ operators, edges }: JobDescription, { id, kind, source, window, table }: OperatorInfo): string {
  if (source) return JSON.stringify([source.origin, table?.tableName]);
  if (table) {
    const inputs = edges
      .filter(({ to }) => to === id)
      .map(({ from }) => operators[from]!.table?.columns.map(({ type }) => type));
    return JSON.stringify([
      table.operator,
      table.calls,
      table.inputKeys,
      table.joinType,
      table.keeps,
      table.frame,
      window?.shape,
      inputs,
    ]);
  }
  if (window)
    return JSON.stringify([window.shape.kind === "session", window.isIncremental, window.eventTime, window.hasKeys]);
  return kind === "intervalJoin" ? kind : "function";
}
