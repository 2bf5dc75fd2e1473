/** Keeps the least of a list of numbers as they change, without going through them all. */
export class MinimumTree {
  /** The list is the second half. Each place in the first has the lesser of those at twice its place and the next. */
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
