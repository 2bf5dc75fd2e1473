import { defineMessages } from "../message.ts";

export const sqlApiMessages = defineMessages("sqlApi", {});
