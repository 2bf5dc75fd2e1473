import { javaHashCode } from "./java-hash.ts";

const LEAST_DEFAULT_KEY_GROUPS = 128;
export const MOST_KEY_GROUPS = 32768;

export type KeyRoute = Record<"hashCode" | "mixed" | "keyGroup" | "subtask", number>;

/** The subtask that Flink gives a key to: key → hash code → key group → subtask. */
export function routeOfHash(hashCode: number, parallelism: number, keyGroups: number): KeyRoute {
  const mixed = murmurMix(hashCode);
  return { hashCode, mixed, keyGroup: mixed % keyGroups, subtask: subtaskOfHash(hashCode, parallelism, keyGroups) };
}

export function subtaskOfKey(key: unknown, parallelism: number, keyGroups: number): number {
  return subtaskOfHash(javaHashCode(key), parallelism, keyGroups);
}

export function subtaskOfHash(hashCode: number, parallelism: number, keyGroups: number): number {
  return (((murmurMix(hashCode) % keyGroups) * parallelism) / keyGroups) | 0;
}

/** Flink's maximum parallelism when none is set: room to grow by half, as a power of two. */
export function defaultKeyGroups(parallelism: number): number {
  const roomy = 2 ** Math.ceil(Math.log2(parallelism + Math.floor(parallelism / 2)));
  return Math.min(Math.max(roomy, LEAST_DEFAULT_KEY_GROUPS), MOST_KEY_GROUPS);
}

function rotate(bits: number, by: number): number {
  return (bits << by) | (bits >>> (32 - by));
}

function mixWord(hash: number, word: number): number {
  const block = Math.imul(rotate(Math.imul(word, 0xcc9e2d51), 15), 0x1b873593);
  return (Math.imul(rotate(hash ^ block, 13), 5) + 0xe6546b64) | 0;
}

function finishHash(mixed: number, byteCount: number): number {
  let hash = mixed ^ byteCount;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** MurmurHash3 of one 32-bit block with seed 0, made non-negative. */
function murmurMix(hashCode: number): number {
  const hash = finishHash(mixWord(0, hashCode), 4);
  return hash === -0x80000000 ? 0 : Math.abs(hash);
}

/**
 * The hash code of a binary row, which is that of an SQL key, or of SQL's text: MurmurHash3 of its bytes with seed 42. Bytes
 * beyond the last whole word count as a word each.
 */
export function binaryRowHashCode(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hash = 42;
  let at = 0;
  for (; at + 4 <= bytes.length; at += 4) hash = mixWord(hash, view.getInt32(at, true));
  for (; at < bytes.length; at++) hash = mixWord(hash, view.getInt8(at));
  return finishHash(hash, bytes.length);
}
