import { type Remote, wrap } from "comlink";
import type { IntakeApi } from "../../../workers/intake.ts";

export interface IntakeWorker {
  api: Remote<IntakeApi>;
  /** Stops the worker, even in the middle of a call, which then never settles. */
  stop(): void;
}

export function startIntakeWorker(onCrash: () => void): IntakeWorker {
  const worker = new Worker(new URL("../../../workers/intake.ts", import.meta.url), { type: "module", name: "intake" });
  worker.addEventListener("error", onCrash);
  return { api: wrap<IntakeApi>(worker), stop: () => worker.terminate() };
}
