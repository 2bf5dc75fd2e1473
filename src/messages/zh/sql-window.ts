import type { sqlWindowMessages } from "../en/sql-window.ts";
import type { Translation } from "../message.ts";

export const sqlWindow: Translation<typeof sqlWindowMessages> = {};
