import type { Pane } from "../../../engine/window/pane.ts";
import { endOf, startOf } from "./window-operator.ts";

const HASH_SET_BUCKETS = 16;

/**
 * A row can bridge two sessions at most. Flink puts those in a Java `HashSet`, the later one first, and merges the
 * second of that set into the first. `LISTAGG` shows this order.
 */
export function inMergeOrder(sessions: Pane[]): Pane[] {
  return sessions.length < 2 ? sessions : sessions.sort((a, b) => bucketOf(a) - bucketOf(b) || b.time - a.time);
}

function bucketOf(session: Pane): number {
  const hash = (startOf(session) + inverseOf((endOf(session) << 1) + 1)) | 0;
  return (hash ^ (hash >>> 16)) & (HASH_SET_BUCKETS - 1);
}

/**
 * The multiplicative inverse of an odd number, modulo 2^32. Each round of Newton's method doubles the bits that are
 * right, from three.
 */
function inverseOf(odd: number): number {
  let inverse = odd;
  for (let round = 0; round < 4; round++) inverse = Math.imul(inverse, 2 - Math.imul(odd, inverse));
  return inverse;
}
