import { proxy, wrap } from "comlink";
import { useEffect, useMemo, useState } from "react";
import type { ExportOutcome, ExportStep, FlinkExportApi } from "../../../workers/flink-export.ts";
import { problemOf } from "../../formats/remark.ts";
import type { TracedRun } from "../../runner/run-result.ts";
import { usePage } from "../page/page.ts";
import { titleOf } from "../store/document.ts";
import { currentDocument, isHeld } from "../store/selectors.ts";
import { exportableOf, type Obstacle, recordedRunOf } from "./exportable.ts";
import { usePlainResult } from "./use-plain-result.ts";

export type Making =
  | { status: "working"; step: "running" | "loading" | ExportStep }
  | { status: "hindered"; obstacle: Obstacle | "notLoaded" }
  | ExportOutcome;

/** Makes the open workspace's project, as soon as its run allows. */
export function useProject(): Making {
  const result = usePlainResult();
  const isRunHeld = usePage(isHeld);
  const exportable = useMemo(
    () => (typeof result === "string" ? result : exportableOf(result, isRunHeld)),
    [result, isRunHeld],
  );
  const title = usePage((state) => titleOf(currentDocument(state)));
  const [found, setFound] = useState<{ run: TracedRun; making: Making }>();
  useEffect(() => {
    if (typeof exportable === "string") return;
    return startMaking(exportable, title, (making) => setFound({ run: exportable, making }));
  }, [exportable, title]);

  if (exportable === "running") return { status: "working", step: "running" };
  if (typeof exportable === "string") return { status: "hindered", obstacle: exportable };
  return found?.run === exportable ? found.making : { status: "working", step: "loading" };
}

/**
 * Starts making a project, and returns a function that cancels it. The worker also ends with its work, which frees the
 * compiler's memory.
 */
function startMaking(run: TracedRun, title: string, onChange: (making: Making) => void): () => void {
  const worker = new Worker(new URL("../../../workers/flink-export.ts", import.meta.url), {
    type: "module",
    name: "flink-export",
  });
  let hasEnded = false;
  function end(outcome?: Making): void {
    if (outcome && !hasEnded) onChange(outcome);
    hasEnded = true;
    worker.terminate();
  }
  // Steps come by another port than the result, and so may come after it.
  function onStep(step: ExportStep): void {
    if (!hasEnded) onChange({ status: "working", step });
  }
  worker.addEventListener("error", () => end({ status: "hindered", obstacle: "notLoaded" }));
  recordedRunOf(run, title)
    .then((recorded): Promise<ExportOutcome> => wrap<FlinkExportApi>(worker)(recorded, proxy(onStep)))
    .then(end, (error: unknown) => end({ status: "failed", reason: problemOf(error) }));
  return () => end();
}
