import { defineMessages } from "../message.ts";

export const sqlNameMessages = defineMessages("sqlName", {});
