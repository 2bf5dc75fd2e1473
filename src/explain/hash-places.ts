import type { Indexed } from "../trace/list.ts";
import { inRanges, visiting, type Work } from "../trace/work.ts";

/** Where each hash is in a list. It is a hash table in typed arrays, since a `Map` of a million arrays is slow to collect. */
export class HashPlaces {
  /** Each slot's hash, or NaN for a free slot. */
  private readonly hashes: Float64Array;
  /** Where each slot's positions start. They end where the next slot's start. */
  private readonly starts: Int32Array;
  /** How often each slot's hash has been asked for. */
  private readonly asked: Int32Array;
  private readonly places: Int32Array;

  private constructor(count: number) {
    const slots = 2 * count + 1;
    this.hashes = new Float64Array(slots).fill(NaN);
    this.starts = new Int32Array(slots + 1);
    this.asked = new Int32Array(slots);
    this.places = new Int32Array(count);
  }

  static *of(list: Indexed<number>): Work<HashPlaces> {
    const table = new HashPlaces(list.length);
    const { hashes, starts, places } = table;
    yield* visiting(list, (hash) => {
      const slot = table.slotOf(hash);
      hashes[slot] = hash;
      starts[slot]!++;
    });
    for (let slot = 1; slot < starts.length; slot++) starts[slot]! += starts[slot - 1]!;
    yield* inRanges(list.length, (from, to) => {
      for (let place = list.length - 1 - from; place >= list.length - to; place--)
        places[--starts[table.slotOf(list.at(place)!)]!] = place;
    });
    return table;
  }

  /** The nth call for a hash gives its nth place and up to `reach` on either side, in rising order. */
  next(hash: number, reach: number): Int32Array {
    const slot = this.slotOf(hash);
    const start = this.starts[slot]!;
    const nth = start + this.asked[slot]!++;
    return this.places.subarray(Math.max(start, nth - reach), Math.min(this.starts[slot + 1]!, nth + reach + 1));
  }

  private slotOf(hash: number): number {
    const { hashes } = this;
    let slot = hash % hashes.length;
    while (hashes[slot] !== hash && !Number.isNaN(hashes[slot])) slot = (slot + 1) % hashes.length;
    return slot;
  }
}
