import type { Draft, Stream } from "./draft.ts";

/** Sends records on by some partitioner, to a function whose results show which subtask got what, and in what order. */
export function repartitioned(draft: Draft, input: Stream): Stream {
  const partitioner = draft.pick(
    "",
    ".rebalance()",
    ".rescale()",
    ".rescale()",
    ".shuffle()",
    ".global()",
    ".broadcast()",
    // A key that Java holds as a double goes to another subtask, as the export's note says.
    ".keyBy((r) => Math.trunc(r.v))",
    ".partitionCustom((v: number, count: number) => v % count, (r) => r.v)",
  );
  const stamp = draft.declare(
    "Stamp",
    (name) => `class ${name} extends RichMapFunction<Reading, Reading> {
  seen = 0;
  map(r: Reading): Reading {
    this.seen += 1;
    return { ...r, v: mix(mix(r.v, this.seen), this.getRuntimeContext().getTaskInfo().getIndexOfThisSubtask()) };
  }
}`,
  );
  const settings = `.setParallelism(${draft.integer(1, 5)})${draft.maybe(0.2, `.setMaxParallelism(${draft.integer(5, 20)})`)}`;
  const chaining = draft.pick("", "", "", ".startNewChain()", ".disableChaining()");
  return draft.stream(`${input.name}${partitioner}.map(new ${stamp}())${settings}${chaining}`, input.isTimed);
}
