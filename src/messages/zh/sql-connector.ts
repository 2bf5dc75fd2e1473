import type { sqlConnectorMessages } from "../en/sql-connector.ts";
import type { Translation } from "../message.ts";

export const sqlConnector: Translation<typeof sqlConnectorMessages> = {};
