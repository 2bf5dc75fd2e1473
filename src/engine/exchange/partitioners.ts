import type { Partitioning } from "../../api/graph.ts";
import { javaHashCode } from "../../binary/java-hash.ts";
import { subtaskOfHash, subtaskOfKey } from "../../binary/key-groups.ts";
import { engineMessages } from "../../messages/en/engine.ts";
import { CodedError } from "../../messages/message.ts";
import type { OperatorInfo } from "../../trace/job.ts";
import { quote } from "../../types/text/show.ts";
import type { SubtaskContext } from "../context.ts";
import { seededRandom } from "../random.ts";
import { checkKey } from "../state/key-table.ts";
import { keyHashing } from "../steps.ts";

/** Picks the channel of each record on one edge. */
export type Partitioner = (value: unknown) => number;

export function createPartitioner(
  context: SubtaskContext,
  partitioning: Partitioning,
  target: OperatorInfo,
  count: number,
): Partitioner {
  const senders = context.evaluation.plan.job.operators[context.task]!.parallelism;
  switch (partitioning.kind) {
    case "forward":
    case "global":
    case "broadcast":
      return () => 0;
    case "rebalance":
      return roundRobin(0, count);
    case "rescale": {
      // Flink starts with the receiver whose number is a multiple of the sender's share, and not with the lowest.
      const lowest = Math.ceil((context.index * target.parallelism) / senders);
      return roundRobin((count - (lowest % count)) % count, count);
    }
    case "shuffle": {
      const random = seededRandom(context.seed(context.index + 1000 * target.id));
      return () => Math.floor(random() * count);
    }
    case "hash": {
      const { keyGroups } = target;
      const { hashCode = javaHashCode } = partitioning;
      // SQL's key selectors run no user code, so skipping them has no visible effect.
      if (count === 1 && target.table) return () => 0;
      const channelOf =
        count === 1 ? onlyChannel : (key: unknown): number => subtaskOfHash(hashCode(checkKey(key)), count, keyGroups);
      return context.specialize(keyHashing, target.id)(partitioning.key, channelOf);
    }
    case "custom": {
      const partitioner = context.own(partitioning.partitioner, senders);
      return (value) => {
        const picked = partitioner.partition(partitioning.key.getKey(value), count);
        if (Number.isInteger(picked) && picked >= 0 && picked < count) return picked;
        throw new CodedError(engineMessages.badSubtask(count - 1, quote(picked)));
      };
    }
  }
}

/** Returns channel 0. A key that contains objects is still hashed, since hashing detects keys that are not valid. */
function onlyChannel(key: unknown): number {
  if (typeof checkKey(key) !== "object") return 0;
  return Array.isArray(key) && !key.some((part) => typeof part === "object") ? 0 : subtaskOfKey(key, 1, 1);
}

function roundRobin(first: number, count: number): Partitioner {
  let last = first - 1;
  return () => (last = (last + 1) % count);
}
