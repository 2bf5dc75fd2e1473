import { eventOf, EVENTS_PER_LOG, logNumberOf } from "./events.ts";

const NO_BITS = new Uint8Array();

/**
 * Finds the next byte that is not zero. Inside a generator, this loop over a mostly empty bitmap would take tens of
 * milliseconds.
 */
function nextUsed(bits: Uint8Array, from: number): number {
  let byte = from;
  while (byte < bits.length && bits[byte] === 0) byte++;
  return byte;
}

/**
 * A set of event ids, stored as one bit for each event of a log. A `Set` would box and hash each of millions of ids.
 */
export class IdSet implements ReadonlySet<number> {
  size = 0;
  private readonly byLog: (Uint8Array | undefined)[] = [];

  add(id: number): void {
    if (this.has(id)) return;
    const log = logNumberOf(id);
    const event = eventOf(id);
    let bits = this.byLog[log] ?? NO_BITS;
    if (event >> 3 >= bits.length) {
      const grown = new Uint8Array(2 * (event >> 3) + 1);
      grown.set(bits);
      bits = this.byLog[log] = grown;
    }
    bits[event >> 3]! |= 1 << (event & 7);
    this.size++;
  }

  has(id: number): boolean {
    const bits = id >= 0 ? this.byLog[logNumberOf(id)] : undefined;
    const event = eventOf(id);
    return bits !== undefined && event >> 3 < bits.length && (bits[event >> 3]! & (1 << (event & 7))) !== 0;
  }

  /** Yields the ids in ascending order. */
  *values(): SetIterator<number> {
    for (const [log, bits = NO_BITS] of this.byLog.entries()) {
      for (let byte = nextUsed(bits, 0); byte < bits.length; byte = nextUsed(bits, byte + 1)) {
        for (let bit = 0; bits[byte]! >> bit; bit++)
          if (bits[byte]! & (1 << bit)) yield log * EVENTS_PER_LOG + byte * 8 + bit;
      }
    }
  }

  keys(): SetIterator<number> {
    return this.values();
  }

  [Symbol.iterator](): SetIterator<number> {
    return this.values();
  }

  *entries(): SetIterator<[number, number]> {
    for (const id of this) yield [id, id];
  }

  forEach(visit: (id: number, same: number, set: ReadonlySet<number>) => void): void {
    for (const id of this) visit(id, id, this);
  }
}
