import { defineMessages } from "../message.ts";

export const sqlWindowMessages = defineMessages("sqlWindow", {});
