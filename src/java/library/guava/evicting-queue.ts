import { javaClass } from "../../runtime/declare.ts";
import { ArrayDeque } from "../util/deques.ts";
import { illegalArgument } from "../util/iteration.ts";
import { COLLECT } from "./packages.ts";

/** A queue in which, when it is full, a new element pushes out the oldest. */
class EvictingQueue extends ArrayDeque {
  constructor(readonly most: number) {
    super();
  }

  override offer(item: unknown): boolean {
    super.offer(item);
    if (this.size() > this.most) this.poll();
    return true;
  }
}

javaClass(
  `final class ${COLLECT}.EvictingQueue<E> extends AbstractCollection<E> implements Queue<E>, Serializable`,
  EvictingQueue,
  {
    "static <E> EvictingQueue<E> create(int)": (most: number) => {
      if (most < 0) throw illegalArgument(`maxSize (${most}) must >= 0`);
      return new EvictingQueue(most);
    },
    "int remainingCapacity()"(): number {
      return this.most - this.size();
    },
  },
);
