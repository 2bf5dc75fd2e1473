/** The most times in one block. Longer blocks make insertions slower, and shorter ones make splits slower. */
const LONGEST_BLOCK = 512;

/** A set of times in ascending order. It is cut into blocks, so that one can be put anywhere at little cost. */
export class SortedTimes {
  /** No block is ever empty. */
  private readonly blocks: number[][] = [];

  /** Adds a time, which must not be in the set yet. */
  add(time: number): void {
    const { blocks } = this;
    const place = Math.min(this.blockFrom(time), blocks.length - 1);
    const block = blocks[place];
    if (!block) return void blocks.push([time]);
    block.splice(placeIn(block, time), 0, time);
    if (block.length > LONGEST_BLOCK) blocks.splice(place + 1, 0, block.splice(LONGEST_BLOCK / 2));
  }

  /** Removes a time, which must be in the set. */
  delete(time: number): void {
    const place = this.blockFrom(time);
    const block = this.blocks[place]!;
    block.splice(placeIn(block, time), 1);
    if (block.length === 0) this.blocks.splice(place, 1);
  }

  /** Yields the times from this one on, in order. */
  *from(time: number): Generator<number, void> {
    for (let place = this.blockFrom(time); place < this.blocks.length; place++) {
      const block = this.blocks[place]!;
      for (let index = placeIn(block, time); index < block.length; index++) yield block[index]!;
    }
  }

  private blockFrom(time: number): number {
    return countBefore(this.blocks.length, (place) => this.blocks[place]!.at(-1)! < time);
  }
}

function placeIn(block: readonly number[], time: number): number {
  return countBefore(block.length, (index) => block[index]! < time);
}

/** Counts the indexes that satisfy `isBefore` by binary search. They must precede all the other indexes. */
export function countBefore(length: number, isBefore: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
