import { create } from "zustand";
import type { NeutralExample } from "../../../runner/shrink/neutralize.ts";
import type { SmallExample } from "../../../runner/shrink/shrink.ts";

/** The state of a search for a small example. It outlasts the workspace that it began in, and so belongs to none. */
export interface ShrinkState {
  /** A search that is under way, or that has ended in a `problem`. */
  task?: { kind: "shrink" | "neutralize"; progress?: { runs: number; rows: number }; problem?: string; cancel(): void };
  /** The latest example, whose notice stays for as long as the example is shown unchanged. */
  example?: SmallExample;
  /** The same example with neutral values. */
  neutral?: NeutralExample;
  showsRemains?: boolean;
}

export const useShrinkState = create<ShrinkState>(() => ({}));
