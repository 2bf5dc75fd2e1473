import { javaHashCode } from "../../binary/java-hash.ts";
import type { SubtaskContext } from "../context.ts";

/** A subtask's index, with its operator's parallelism. */
export type SubtaskPosition = Pick<SubtaskContext, "index"> & { parallelism: number };

/** The key groups of a subtask, from the first up to but not including the end. */
export function keyGroupRange(
  { index, parallelism }: SubtaskPosition,
  keyGroups: number,
): [first: number, end: number] {
  return [Math.ceil((index * keyGroups) / parallelism), Math.ceil(((index + 1) * keyGroups) / parallelism)];
}

/** Whether two subtasks, of different parallelisms, have any key group in common. */
export function shareKeyGroups(a: SubtaskPosition, b: SubtaskPosition, keyGroups: number): boolean {
  const [[firstOfA, endOfA], [firstOfB, endOfB]] = [keyGroupRange(a, keyGroups), keyGroupRange(b, keyGroups)];
  return firstOfA < endOfB && firstOfB < endOfA;
}

/** Sorts state names as a Java `HashMap` would, since Flink redistributes an operator's lists in that order. */
export function inHashMapOrder(names: readonly string[]): string[] {
  let buckets = 16;
  while (names.length > buckets * 0.75) buckets *= 2;
  const bucketOf = (name: string): number => (javaHashCode(name) ^ (javaHashCode(name) >>> 16)) & (buckets - 1);
  return names.toSorted((a, b) => bucketOf(a) - bucketOf(b));
}

/**
 * A subtask's part of each list, which holds the items of all old subtasks in their order. As in Flink, each subtask
 * gets one contiguous range, and the next list starts at the first subtask that got a shorter range.
 */
export function splitEvenly<T>(lists: readonly T[][], { index, parallelism }: SubtaskPosition): T[][] {
  let first = 0;
  return lists.map((items) => {
    const [size, remainder] = [Math.floor(items.length / parallelism), items.length % parallelism];
    const turn = (index - first + parallelism) % parallelism;
    first = (first + remainder) % parallelism;
    const start = turn * size + Math.min(turn, remainder);
    return items.slice(start, start + size + Number(turn < remainder));
  });
}
