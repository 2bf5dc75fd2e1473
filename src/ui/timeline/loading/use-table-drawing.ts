import type { JobDescription } from "../../../trace/job.ts";
import { preloadableModule } from "./preloadable-module.ts";

export function hasSql({ operators }: JobDescription): boolean {
  return operators.some(({ table }) => table);
}

/** The code that draws SQL's operators. */
export const { load: loadDrawTable, useModule: useDrawTable } = preloadableModule(
  async () => (await import("../sql/drawing.ts")).drawTable,
);
