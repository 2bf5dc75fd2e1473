import { defineMessages } from "../message.ts";

export const sqlOperatorMessages = defineMessages("sqlOperator", {});
