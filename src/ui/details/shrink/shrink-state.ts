import { create } from "zustand";
import type { NeutralExample } from "../../../runner/shrink/neutralize.ts";
import type { SmallExample } from "../../../runner/shrink/shrink.ts";

/** It outlasts the workspace that it began in, and so belongs to none. */
export interface ShrinkState {
  /** A search that is under way, or that has ended in a `problem`. */
  task?: { kind: "shrink" | "neutralize"; progress?: { runs: number; rows: number }; problem?: string; cancel(): void };
  /** The latest example, which is spoken of for as long as it is shown unchanged. */
  example?: SmallExample;
  /** The same with neutral values. */
  neutral?: NeutralExample;
  showsRemains?: boolean;
}

export const useShrinkState = create<ShrinkState>(() => ({}));
