import { useLayoutEffect } from "react";
import { create } from "zustand";
import type { JobDescription } from "../../trace/job.ts";
import { loadModule } from "../components/lazy-module.ts";
import type { DrawTable } from "./table-drawing.ts";

const useLoaded = create<{ drawTable?: DrawTable }>(() => ({}));

export function hasSql({ operators }: JobDescription): boolean {
  return operators.some(({ table }) => table);
}

/** Gives the code that draws SQL's operators if it is there, and otherwise starts to load it. */
export function loadDrawTable(): DrawTable | undefined {
  const { drawTable } = useLoaded.getState();
  if (!drawTable)
    loadModule(
      () => import("./sql/drawing.ts"),
      (loaded) => useLoaded.setState({ drawTable: loaded.drawTable }),
    );
  return drawTable;
}

export function useDrawTable(isWanted: boolean): DrawTable | undefined {
  useLayoutEffect(() => void (isWanted && loadDrawTable()), [isWanted]);
  return useLoaded(({ drawTable }) => (isWanted ? drawTable : undefined));
}
