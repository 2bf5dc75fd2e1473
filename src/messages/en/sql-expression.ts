import { defineMessages } from "../message.ts";

export const sqlExpressionMessages = defineMessages("sqlExpression", {});
