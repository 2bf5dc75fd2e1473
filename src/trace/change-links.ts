import { NONE } from "./events.ts";

/** Records which change of a changelog retracts which. Changes are identified by their positions. */
export class ChangeLinks {
  /** For each change, the change whose row it retracts or overwrites. */
  readonly earlier: Int32Array;
  /** For each change, the change that retracts or overwrites its row. */
  readonly later: Int32Array;

  constructor(length: number) {
    this.earlier = new Int32Array(length).fill(NONE);
    this.later = this.earlier.slice();
  }

  /**
   * Returns a function to call with each change in turn. A row's identity is its key if `isUpsert`, or else the whole
   * row.
   */
  linker(isUpsert: boolean): (position: number, identity: unknown, retracts: boolean) => void {
    const present = new Map<unknown, number[]>();
    return (position, identity, retracts) => {
      const alike = present.get(identity) ?? [];
      const old = isUpsert || retracts ? alike.pop() : undefined;
      if (old !== undefined) [this.earlier[position], this.later[old]] = [old, position];
      if (!retracts) alike.push(position);
      if (alike.length > 0) present.set(identity, alike);
      else present.delete(identity);
    };
  }
}
