import { countBefore } from "../../../engine/state/sorted-times.ts";

/** Items in ascending order, as plain data. They are cut into blocks, so that one can be put anywhere at little cost. */
export type SortedBlocks<T> = T[][];

/** Negative if an item comes before the one that is sought, and 0 if it is that one. */
type Probe<T> = (item: T) => number;

const LONGEST_BLOCK = 256;

function locate<T>(blocks: SortedBlocks<T>, probe: Probe<T>): [block: number, index: number] {
  const block = countBefore(blocks.length - 1, (place) => probe(blocks[place]!.at(-1)!) < 0);
  const items = blocks[block] ?? [];
  return [block, countBefore(items.length, (index) => probe(items[index]!) < 0)];
}

export function findOrInsert<T>(blocks: SortedBlocks<T>, probe: Probe<T>, create: () => T): T {
  const [block, index] = locate(blocks, probe);
  const items = (blocks[block] ??= []);
  if (index < items.length && probe(items[index]!) === 0) return items[index]!;
  const item = create();
  items.splice(index, 0, item);
  if (items.length > LONGEST_BLOCK) blocks.splice(block + 1, 0, items.splice(LONGEST_BLOCK / 2));
  return item;
}

/** Removes an item, which must be in the blocks. */
export function remove<T>(blocks: SortedBlocks<T>, probe: Probe<T>): void {
  const [block, index] = locate(blocks, probe);
  blocks[block]!.splice(index, 1);
  if (blocks[block]!.length === 0) blocks.splice(block, 1);
}

export function* itemsOf<T>(blocks: SortedBlocks<T>): Generator<T, void> {
  for (const items of blocks) yield* items;
}
