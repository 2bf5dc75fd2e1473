// Red-black trees over slots, as in Cormen's textbook. The shape matters: it decides the order of a crowded bucket of a
// `HashMap`, and where a `TreeMap` puts a key when its comparator is not consistent.
import { NONE } from "./slot-map.ts";

/** 0 is the left and 1 the right. */
export type Side = 0 | 1;

/** The links of any number of trees. */
export interface Forest {
  children: [left: number[], right: number[]];
  parents: number[];
  isRed: boolean[];
}

export const newForest = (): Forest => ({ children: [[], []], parents: [], isRed: [] });

export const opposite = (side: Side): Side => (1 - side) as Side;
export const childOf = (forest: Forest, node: number, side: Side): number => forest.children[side][node] ?? NONE;
const parentOf = (forest: Forest, node: number): number => forest.parents[node] ?? NONE;
const sideOf = (forest: Forest, node: number): Side => (childOf(forest, parentOf(forest, node), 0) === node ? 0 : 1);
const isRed = (forest: Forest, node: number): boolean => node !== NONE && forest.isRed[node]!;

export function rootOf(forest: Forest, node: number): number {
  while (parentOf(forest, node) !== NONE) node = parentOf(forest, node);
  return node;
}

export function outermost(forest: Forest, node: number, side: Side): number {
  while (childOf(forest, node, side) !== NONE) node = childOf(forest, node, side);
  return node;
}

/** The next node in order towards that side. */
export function neighbourOf(forest: Forest, node: number, side: Side): number {
  const child = childOf(forest, node, side);
  if (child !== NONE) return outermost(forest, child, opposite(side));
  while (parentOf(forest, node) !== NONE && sideOf(forest, node) === side) node = parentOf(forest, node);
  return parentOf(forest, node);
}

function join(forest: Forest, parent: number, side: Side, child: number): void {
  if (parent !== NONE) forest.children[side][parent] = child;
  if (child !== NONE) forest.parents[child] = parent;
}

function replace(forest: Forest, node: number, by: number): void {
  join(forest, parentOf(forest, node), sideOf(forest, node), by);
}

/** Moves the node down to that side. */
function rotate(forest: Forest, node: number, side: Side): void {
  const risen = childOf(forest, node, opposite(side));
  join(forest, node, opposite(side), childOf(forest, risen, side));
  replace(forest, node, risen);
  join(forest, risen, side, node);
}

/** Inserts a new node under a parent, or starts a tree with it. Returns the root. */
export function insertNode(forest: Forest, parent: number, side: Side, node: number): number {
  // Arrays with holes would not survive being serialized.
  for (let unused = forest.parents.length; unused <= node; unused++) {
    for (const links of [...forest.children, forest.parents]) links.push(NONE);
    forest.isRed.push(false);
  }
  forest.children[0][node] = forest.children[1][node] = NONE;
  forest.isRed[node] = true;
  join(forest, parent, side, node);
  while (isRed(forest, (parent = parentOf(forest, node)))) {
    const grandparent = parentOf(forest, parent);
    if (grandparent === NONE) break;
    const outer = sideOf(forest, parent);
    const uncle = childOf(forest, grandparent, opposite(outer));
    forest.isRed[grandparent] = true;
    if (isRed(forest, uncle)) {
      forest.isRed[parent] = forest.isRed[uncle] = false;
      node = grandparent;
      continue;
    }
    if (sideOf(forest, node) !== outer) {
      rotate(forest, parent, outer);
      [node, parent] = [parent, node];
    }
    forest.isRed[parent] = false;
    rotate(forest, grandparent, opposite(outer));
  }
  const root = rootOf(forest, node);
  forest.isRed[root] = false;
  return root;
}

/** Removes a node, and returns the root of the remaining tree. */
export function removeNode(forest: Forest, node: number): number {
  if (childOf(forest, node, 0) !== NONE && childOf(forest, node, 1) !== NONE) swapWithSuccessor(forest, node);
  const child = Math.max(childOf(forest, node, 0), childOf(forest, node, 1));
  if (child !== NONE) replace(forest, node, child);
  if (!isRed(forest, node)) restoreBlackHeight(forest, child === NONE ? node : child);
  if (child !== NONE) return rootOf(forest, child);
  const parent = parentOf(forest, node);
  replace(forest, node, NONE);
  return rootOf(forest, parent);
}

function swapWithSuccessor(forest: Forest, node: number): void {
  const [left, right] = [childOf(forest, node, 0), childOf(forest, node, 1)];
  const successor = outermost(forest, right, 0);
  const [itsParent, itsChild] = [parentOf(forest, successor), childOf(forest, successor, 1)];
  [forest.isRed[node], forest.isRed[successor]] = [forest.isRed[successor]!, forest.isRed[node]!];
  replace(forest, node, successor);
  join(forest, successor, 0, left);
  join(forest, successor, 1, successor === right ? node : right);
  if (successor !== right) join(forest, itsParent, 0, node);
  join(forest, node, 0, NONE);
  join(forest, node, 1, itsChild);
}

function restoreBlackHeight(forest: Forest, node: number): void {
  for (let parent; (parent = parentOf(forest, node)) !== NONE && !isRed(forest, node); node = parent) {
    const near = sideOf(forest, node);
    const far = opposite(near);
    let sibling = childOf(forest, parent, far);
    if (isRed(forest, sibling)) {
      forest.isRed[sibling] = false;
      forest.isRed[parent] = true;
      rotate(forest, parent, near);
      sibling = childOf(forest, parent, far);
    }
    if (sibling === NONE) continue;
    if (!isRed(forest, childOf(forest, sibling, far))) {
      forest.isRed[sibling] = true;
      if (!isRed(forest, childOf(forest, sibling, near))) continue;
      rotate(forest, sibling, far);
      sibling = childOf(forest, parent, far);
    }
    forest.isRed[sibling] = forest.isRed[parent]!;
    forest.isRed[parent] = forest.isRed[childOf(forest, sibling, far)] = false;
    return rotate(forest, parent, near);
  }
  forest.isRed[node] = false;
}
