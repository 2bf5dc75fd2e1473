import type { ReactNode } from "react";
import { moduleOnDemand } from "../../components/lazy-module.ts";
import { useShrinkState } from "./shrink-state.ts";

const usePanels = moduleOnDemand(() => import("./ShrinkPanels.tsx"));

/** This much is in the first load. The rest comes with the first search. */
export function ShrinkStatus(): ReactNode {
  const panels = usePanels(useShrinkState(({ task, example }) => (task ?? example) !== undefined));
  return panels && <panels.ShrinkPanels />;
}
