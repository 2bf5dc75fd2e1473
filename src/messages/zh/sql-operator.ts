import type { sqlOperatorMessages } from "../en/sql-operator.ts";
import type { Translation } from "../message.ts";

export const sqlOperator: Translation<typeof sqlOperatorMessages> = {};
