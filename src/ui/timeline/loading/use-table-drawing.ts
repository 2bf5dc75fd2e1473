import type { JobDescription } from "../../../trace/job.ts";
import { lazyModule } from "./lazy-module.ts";

export function hasSql({ operators }: JobDescription): boolean {
  return operators.some(({ table }) => table);
}

/** The code that draws SQL's operators. */
export const { load: loadDrawTable, useModule: useDrawTable } = lazyModule(
  async () => (await import("../sql/drawing.ts")).drawTable,
);
