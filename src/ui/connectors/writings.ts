// This store keeps the outcome of each click on Write. It outlives the dialog, as a write does.
import { create } from "zustand";
import type { WriteReport } from "../../connectors/report.ts";
import type { ResultLine } from "../../engine/outcome.ts";
import type { Message } from "../../messages/message.ts";

export type WriteOutcome =
  | { kind: "sending" }
  | { kind: "reported"; report: WriteReport }
  | { kind: "refused"; message: Message }
  | { kind: "unanswered" };

export interface Writing {
  /** The results that were written. They only identify the run, so a weak reference is enough. */
  run: WeakRef<readonly ResultLine[]>;
  outcome: WriteOutcome;
}

/** The latest write for each sink of each workspace. */
export const useWritings = create<Readonly<Record<string, Writing>>>(() => ({}));
