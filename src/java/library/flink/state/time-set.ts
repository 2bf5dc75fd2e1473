import type { TimeSet } from "../../../../api/graph.ts";
import { boxLong, type LongBox } from "../../../runtime/boxes.ts";
import { HashSet } from "../../util/hash-set.ts";
import { itemsOf } from "../../util/iteration.ts";

export function createTimeSet(): TimeSet {
  const times = new HashSet<LongBox>();
  return {
    add: (time) => void times.add(boxLong(time)),
    delete: (time) => void times.remove(boxLong(time)),
    inOrder: () => itemsOf(times).map(({ value }) => Number(value)),
  };
}
