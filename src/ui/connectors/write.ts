import type { WriteReport } from "../../connectors/report.ts";
import type { ResultLine } from "../../engine/outcome.ts";
import { lacksCapture } from "../../runner/run-result.ts";
import { actions, store } from "../page/page.ts";
import { isBusy, isHeld } from "../store/selectors.ts";
import type { PageState } from "../store/state.ts";
import { BridgeRefusal, callBridge } from "./bridge.ts";
import { formatOutcome } from "./outcome-text.ts";
import { useWritings, type WriteOutcome } from "./writings.ts";

export type Obstacle = "running" | "halted" | "uncaptured" | "failed" | "held";

/** The results of the code as it is now, or why there are none to write. An older run's results may still be shown. */
export function writableIn(state: PageState): readonly ResultLine[] | Obstacle {
  const { status } = state.run;
  if (status.kind === "running" || isBusy(state)) return "running";
  if (status.kind === "paused") return "halted";
  if (status.result.kind === "failed") return lacksCapture(status.result.failure) ? "uncaptured" : "failed";
  return isHeld(state) ? "held" : status.result.results;
}

/** Nothing is ever sent again from here: only the user can say whether a record may be there twice. */
async function send(target: string, writes: string[]): Promise<WriteOutcome> {
  try {
    const response = await callBridge("write", { target, writes });
    return { kind: "reported", report: (await response.json()) as WriteReport };
  } catch (error) {
    return error instanceof BridgeRefusal ? { kind: "refused", message: error.coded } : { kind: "unanswered" };
  }
}

export async function write(
  key: string,
  results: readonly ResultLine[],
  target: string,
  writes: string[],
): Promise<void> {
  const run = new WeakRef(results);
  useWritings.setState({ [key]: { run, outcome: { kind: "sending" } } });
  const outcome = await send(target, writes);
  useWritings.setState({ [key]: { run, outcome } });
  const { dialog } = store.getState().shell;
  if (dialog !== "connectors" && dialog !== "sinks") actions.showNotice(formatOutcome(outcome).join(" "));
}
