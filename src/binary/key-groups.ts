import { javaHashCode } from "./java-hash.ts";

const LEAST_DEFAULT_KEY_GROUPS = 128;
export const MOST_KEY_GROUPS = 32768;

export type KeyRoute = Record<"hashCode" | "mixed" | "keyGroup" | "subtask", number>;

/** The subtask that Flink gives a key to: key → hash code → key group → subtask. */
export function routeOfKey(key: unknown, parallelism: number, keyGroups: number): KeyRoute {
  const hashCode = javaHashCode(key);
  const mixed = murmurMix(hashCode);
  return { hashCode, mixed, keyGroup: mixed % keyGroups, subtask: subtaskOfKey(key, parallelism, keyGroups) };
}

export function subtaskOfKey(key: unknown, parallelism: number, keyGroups: number): number {
  return (((murmurMix(javaHashCode(key)) % keyGroups) * parallelism) / keyGroups) | 0;
}

/** Flink's maximum parallelism when none is set: room to grow by half, as a power of two. */
export function defaultKeyGroups(parallelism: number): number {
  const roomy = 2 ** Math.ceil(Math.log2(parallelism + Math.floor(parallelism / 2)));
  return Math.min(Math.max(roomy, LEAST_DEFAULT_KEY_GROUPS), MOST_KEY_GROUPS);
}

function rotate(bits: number, by: number): number {
  return (bits << by) | (bits >>> (32 - by));
}

/** MurmurHash3 of one 32-bit block with seed 0, made non-negative. */
function murmurMix(hashCode: number): number {
  const block = Math.imul(rotate(Math.imul(hashCode, 0xcc9e2d51), 15), 0x1b873593);
  let hash = (Math.imul(rotate(block, 13), 5) + 0xe6546b64) ^ 4;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  hash ^= hash >>> 16;
  return hash === -0x80000000 ? 0 : Math.abs(hash);
}
