import type { TimeWindow } from "../../windowing/windows.ts";

const TWO_32 = 2 ** 32;

/**
 * Flink's `TimeWindow.hashCode`: the low half of SplitMix64's finalizer over start + end. It works on 32-bit halves,
 * since every merge of two sessions needs it, and `bigint` allocates at each step.
 */
export function hashOfWindow(window: TimeWindow): number {
  const [start, end] = [window.getStart(), window.getEnd()];
  const lowSum = (start >>> 0) + (end >>> 0);
  let high = (Math.floor(start / TWO_32) + Math.floor(end / TWO_32) + Math.floor(lowSum / TWO_32)) | 0;
  let low = lowSum | 0;

  low ^= (low >>> 30) | (high << 2);
  high = highOfProduct(high ^ (high >>> 30), low, 0xbf58476d, 0x1ce4e5b9);
  low = Math.imul(low, 0x1ce4e5b9);
  low ^= (low >>> 27) | (high << 5);
  high = highOfProduct(high ^ (high >>> 27), low, 0x94d049bb, 0x133111eb);
  low = Math.imul(low, 0x133111eb);
  return low ^ ((low >>> 31) | (high << 1));
}

/** Bits 32 to 63 of the product of two 64-bit numbers. `lowB` must be below 2^32 and not negative. */
function highOfProduct(highA: number, lowA: number, highB: number, lowB: number): number {
  const carry = Math.floor(((lowA >>> 16) * lowB + Math.floor(((lowA & 0xffff) * lowB) / 2 ** 16)) / 2 ** 16);
  return (carry + Math.imul(highA, lowB) + Math.imul(lowA, highB)) | 0;
}
