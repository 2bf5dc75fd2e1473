import { windowMessages } from "../../messages/en/windows.ts";
import { CodedError } from "../../messages/message.ts";
import type { EvictorElements, EvictorIterator, TimestampedValue } from "../../windowing/evictors.ts";
import { StoredRecord } from "./contents.ts";

/** Runs an evictor on a window's records, and returns the records that remain. */
export function survivorsOf(
  records: readonly StoredRecord[],
  evict: (elements: EvictorElements<unknown>, size: number) => void,
): StoredRecord[] {
  const elements: TimestampedValue<unknown>[] = [...records];
  evict(Object.assign(elements, { iterator: () => javaIterator(elements) }), records.length);
  return elements.filter((element) => element instanceof StoredRecord);
}

function javaIterator(elements: TimestampedValue<unknown>[]): EvictorIterator<unknown> {
  let next = 0;
  let canRemove = false;
  return {
    hasNext: () => next < elements.length,
    next() {
      if (next >= elements.length) throw new CodedError(windowMessages.nextPastTheEnd());
      canRemove = true;
      return elements[next++]!;
    },
    remove() {
      if (!canRemove) throw new CodedError(windowMessages.removeBeforeNext());
      canRemove = false;
      elements.splice(--next, 1);
    },
  };
}
