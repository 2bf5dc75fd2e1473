import { defineMessages } from "../message.ts";

export const sqlPlanMessages = defineMessages("sqlPlan", {});
