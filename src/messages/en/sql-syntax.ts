import { defineMessages } from "../message.ts";

export const sqlSyntaxMessages = defineMessages("sqlSyntax", {});
