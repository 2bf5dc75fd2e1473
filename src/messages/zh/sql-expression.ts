import type { sqlExpressionMessages } from "../en/sql-expression.ts";
import type { Translation } from "../message.ts";

export const sqlExpression: Translation<typeof sqlExpressionMessages> = {};
