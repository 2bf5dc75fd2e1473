import type { sqlPlanMessages } from "../en/sql-plan.ts";
import type { Translation } from "../message.ts";

export const sqlPlan: Translation<typeof sqlPlanMessages> = {};
