import type { JobDescription } from "../../../trace/job.ts";
import { moduleAhead } from "./module-ahead.ts";

export function hasSql({ operators }: JobDescription): boolean {
  return operators.some(({ table }) => table);
}

/** The code that draws SQL's operators. */
export const { load: loadDrawTable, useModule: useDrawTable } = moduleAhead(
  async () => (await import("../sql/drawing.ts")).drawTable,
);
