import { defaultKeyGroups, MOST_KEY_GROUPS, routeOfHash } from "../../../../binary/key-groups.ts";
import { javaClass } from "../../../runtime/declare.ts";
import { hashCode } from "../../../runtime/object.ts";
import { requireNonNull } from "../../../runtime/throwable.ts";

// Lessons on keys print these steps from a key to its subtask.

const hashOf = (key: unknown): number => hashCode(requireNonNull(key, "Assigned key must not be null!"));
const keyGroupOf = (hash: number, keyGroups: number): number => routeOfHash(hash, 1, keyGroups).keyGroup;

javaClass("final class org.apache.flink.runtime.state.KeyGroupRangeAssignment", {
  "static final int DEFAULT_LOWER_BOUND_MAX_PARALLELISM": () => defaultKeyGroups(1),
  "static final int UPPER_BOUND_MAX_PARALLELISM": () => MOST_KEY_GROUPS,
  "static int assignKeyToParallelOperator(Object, int, int)": (key: unknown, keyGroups: number, parallelism: number) =>
    routeOfHash(hashOf(key), parallelism, keyGroups).subtask,
  "static int assignToKeyGroup(Object, int)": (key: unknown, keyGroups: number) => keyGroupOf(hashOf(key), keyGroups),
  "static int computeKeyGroupForKeyHash(int, int)": keyGroupOf,
  "static int computeOperatorIndexForKeyGroup(int, int, int)": (
    keyGroups: number,
    parallelism: number,
    keyGroup: number,
  ) => Math.trunc((keyGroup * parallelism) / keyGroups),
  "static int computeDefaultMaxParallelism(int)": defaultKeyGroups,
});

javaClass("final class org.apache.flink.util.MathUtils", {
  "static int murmurHash(int)": (hash: number) => routeOfHash(hash, 1, 1).mixed,
});
