import { useEffect, useMemo, useState } from "react";
import type { RunResult } from "../../runner/run-result.ts";
import { backgroundQueue } from "../details/background-runs.ts";
import { usePage } from "../page/page.ts";
import { currentResultIn, withoutRehearsals } from "./exportable.ts";

/** The open workspace's result with no rehearsed failure or savepoint. If it has any, that takes another run. */
export function usePlainResult(): RunResult | "halted" | "running" {
  const shown = usePage(currentResultIn);
  const plain = useMemo(() => (typeof shown === "string" ? undefined : withoutRehearsals(shown.contents)), [shown]);
  const [result, setResult] = useState<RunResult>();
  useEffect(() => {
    if (!plain) return;
    const wanted = new AbortController();
    // The queue rejects only when the run is aborted.
    backgroundQueue(plain, wanted.signal).then(setResult, () => undefined);
    return () => wanted.abort();
  }, [plain]);

  if (!plain) return shown;
  return result?.contents === plain ? result : "running";
}
