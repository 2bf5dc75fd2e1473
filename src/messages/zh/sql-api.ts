import type { sqlApiMessages } from "../en/sql-api.ts";
import type { Translation } from "../message.ts";

export const sqlApi: Translation<typeof sqlApiMessages> = {};
