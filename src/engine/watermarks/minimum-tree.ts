/** Keeps the least of a list of numbers as they change, without going through them all. */
export class MinimumTree {
  /**
   * A binary tree in an array. The second half is the list, and node `i` of the first half is the minimum of nodes `2i`
   * and `2i + 1`.
   */
  private readonly nodes: Float64Array;

  constructor(values: readonly number[]) {
    this.nodes = new Float64Array(2 * values.length).fill(Infinity);
    values.forEach((value, index) => this.set(index, value));
  }

  get least(): number {
    return this.nodes[1]!;
  }

  set(index: number, value: number): void {
    const { nodes } = this;
    for (let place = (nodes.length >> 1) + index; place > 0 && nodes[place] !== value; place >>= 1) {
      nodes[place] = value;
      value = Math.min(value, nodes[place ^ 1]!);
    }
  }
}
