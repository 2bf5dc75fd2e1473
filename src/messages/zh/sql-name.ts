import type { sqlNameMessages } from "../en/sql-name.ts";
import type { Translation } from "../message.ts";

export const sqlName: Translation<typeof sqlNameMessages> = {};
