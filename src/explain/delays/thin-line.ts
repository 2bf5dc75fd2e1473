import { inRanges, type Work } from "../../trace/work.ts";

const CELLS_A_SIDE = 32;
const SHARE_OF_RECORDS = 3 / 4;
const SHARE_OF_CELLS = 1 / 8;

/** Whether most of these times, drawn across with their order down, crowd into a small part of the picture. */
export function* isThinLine(times: Float64Array, [first, last]: [number, number]): Work<boolean> {
  const counts = new Int32Array(CELLS_A_SIDE ** 2);
  yield* inRanges(times.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const across = Math.min(CELLS_A_SIDE - 1, Math.floor(((times[row]! - first) / (last - first)) * CELLS_A_SIDE));
      counts[Math.floor((row / times.length) * CELLS_A_SIDE) * CELLS_A_SIDE + across]!++;
    }
  });
  const fullest = counts.sort().subarray(counts.length * (1 - SHARE_OF_CELLS));
  return fullest.reduce((sum, count) => sum + count, 0) >= times.length * SHARE_OF_RECORDS;
}
