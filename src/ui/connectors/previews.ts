import { useEffect, useState } from "react";
import { previewOf } from "../../connectors/operations.ts";
import type { Target } from "../../connectors/requests.ts";
import { parseWrite } from "../../connectors/write.ts";
import { finding } from "../../trace/work.ts";
import { inSlices } from "../../runner/time-slicing.ts";

/** What is sent for a record, or why it cannot be. */
export function previewOrError(target: Target, write: string): string | Error {
  try {
    return previewOf(target, parseWrite(write));
  } catch (error) {
    return error as Error;
  }
}

/** The index of the first record that cannot be sent, or -1. It is undefined until all records have been checked. */
export function useFirstUnsendable(target: Target, writes: readonly string[]): number | undefined {
  const [checked, setChecked] = useState<{ writes: readonly string[]; place: number }>();
  useEffect(() => {
    const wanted = new AbortController();
    const search = finding(writes, (write) => previewOrError(target, write) instanceof Error);
    inSlices(search, wanted.signal).then(
      (found) => setChecked({ writes, place: found === undefined ? -1 : writes.indexOf(found) }),
      // Only an abort rejects.
      () => {},
    );
    return () => wanted.abort();
  }, [target, writes]);
  return checked?.writes === writes ? checked.place : undefined;
}
