import type { sqlSyntaxMessages } from "../en/sql-syntax.ts";
import type { Translation } from "../message.ts";

export const sqlSyntax: Translation<typeof sqlSyntaxMessages> = {};
