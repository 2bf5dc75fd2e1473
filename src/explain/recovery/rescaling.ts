import { javaHashCode } from "../../binary/java-hash.ts";
import { routeOfHash } from "../../binary/key-groups.ts";
import { keyGroupRange } from "../../engine/recovery/redistribution.ts";
import type { Key } from "../../trace/history.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import type { Trace } from "../../trace/trace.ts";

/** A range of key groups, from `first` up to but not including `end`, with its subtask before and after a rescale. */
export interface KeyGroupTransfer {
  first: number;
  end: number;
  from: number;
  to: number;
  /** The keys in the range that had been seen before the savepoint. They are not known for a SQL operator. */
  keys: Key[];
}

export interface Rescaling {
  before: OperatorInfo;
  after: OperatorInfo;
  handovers: KeyGroupTransfer[];
}

/** The keyed operators that were resumed from a savepoint at another parallelism. */
export function rescalingsOf(trace: Trace): Rescaling[] {
  const { operators, edges } = trace.job;
  return operators.flatMap((after) => {
    const isKeyed = edges.some(({ to, partitioning }) => to === after.id && partitioning === "hash");
    const earlier = isKeyed ? trace.history(after.id).earlier : undefined;
    const before = earlier?.operator;
    if (!before || before.parallelism === after.parallelism || before.keyGroups !== after.keyGroups) return [];
    const handovers = handoversOf(before, after);
    for (const key of after.table ? [] : earlier.keys) {
      const { keyGroup } = routeOfHash(key.hashCode ?? javaHashCode(key.value), after.parallelism, after.keyGroups);
      handovers.find(({ end }) => keyGroup < end)!.keys.push(key);
    }
    return { before, after, handovers };
  });
}

function handoversOf(before: OperatorInfo, after: OperatorInfo): KeyGroupTransfer[] {
  const endOf = ({ parallelism, keyGroups }: OperatorInfo, index: number): number =>
    keyGroupRange({ index, parallelism }, keyGroups)[1];
  const handovers: KeyGroupTransfer[] = [];
  for (let [first, from, to] = [0, 0, 0]; first < after.keyGroups;) {
    const end = Math.min(endOf(before, from), endOf(after, to));
    handovers.push({ first, end, from, to, keys: [] });
    if (end === endOf(before, from)) from++;
    if (end === endOf(after, to)) to++;
    first = end;
  }
  return handovers;
}
