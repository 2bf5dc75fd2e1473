import { defineMessages } from "../message.ts";

export const sqlConnectorMessages = defineMessages("sqlConnector", {});
