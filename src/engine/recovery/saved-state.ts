import { genericBytes, genericValue } from "../../binary/generic-bytes.ts";
import { javaHashCode } from "../../binary/java-hash.ts";
import { subtaskOfHash } from "../../binary/key-groups.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { StateSummary } from "../../trace/recovery.ts";
import type { SubtaskContext } from "../context.ts";
import type { SavedOperatorState } from "../state/operator-state.ts";

/** Everything that one operator's subtask saves in a checkpoint. */
export type SavedState = [keyed: Record<string, unknown>, own: Record<string, unknown>, operator: SavedOperatorState];

export interface OperatorSnapshot {
  bytes: Uint8Array;
  /** Only a traced run has a summary. */
  summary?: StateSummary;
}

/**
 * Serializes state so that records keep their classes, although each evaluation of the script has its own copies of the
 * classes.
 */
export function serializeState({ evaluation: { classes, plan } }: SubtaskContext, state: SavedState): Uint8Array {
  return genericBytes(plan.graph.config.conversion?.packState(state) ?? state, classes);
}

/** Deserializes what each of an operator's old subtasks saved. The list is empty if nothing is restored. */
export function savedStatesOf(context: SubtaskContext, { id }: OperatorInfo): (SavedState | undefined)[] {
  const { classes, plan } = context.evaluation;
  return (context.attempt.restart?.checkpoint?.states.get(id) ?? []).map((bytes) => {
    const state = bytes && genericValue(bytes, classes);
    return (state && (plan.graph.config.conversion?.unpackState(state) ?? state)) as SavedState | undefined;
  });
}

/** As in Flink, a chain counts as restored if any of its operators had state, even for one that is new in it. */
export function restoredCheckpointIdOf({ attempt, evaluation, task }: SubtaskContext): number | null {
  const { id, states } = attempt.restart?.checkpoint ?? {};
  return evaluation.plan.job.operators.some((each) => each.task === task && states?.has(each.id)) ? id! : null;
}

/**
 * Returns a test of whether a restored key belongs to this subtask, or undefined if the parallelism has not changed.
 */
export function keyFilterOf(context: SubtaskContext, info: OperatorInfo): ((key: unknown) => boolean) | undefined {
  const { id, parallelism, keyGroups } = info;
  const before = context.attempt.restart?.checkpoint?.states.get(id)?.length ?? parallelism;
  if (before === parallelism) return undefined;
  const { job, partitionings } = context.evaluation.plan;
  const hashed = partitionings.filter((_, edge) => job.edges[edge]!.to === id).find(({ kind }) => kind === "hash");
  const hashCode = (hashed?.kind === "hash" && hashed.hashCode) || javaHashCode;
  return (key) => subtaskOfHash(hashCode(key), parallelism, keyGroups) === context.index;
}
