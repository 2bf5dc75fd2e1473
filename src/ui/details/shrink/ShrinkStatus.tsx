import type { ReactNode } from "react";
import { moduleOnDemand } from "../../components/lazy-module.ts";
import { useShrinkState } from "./shrink-state.ts";

const usePanels = moduleOnDemand(() => import("./ShrinkPanels.tsx"));

/** Only this component is in the first load. The panels load with the first search. */
export function ShrinkStatus(): ReactNode {
  const panels = usePanels(useShrinkState(({ task, example }) => (task ?? example) !== undefined));
  return panels && <panels.ShrinkPanels />;
}
