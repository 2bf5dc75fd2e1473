import { type Connection, createConnection } from "mysql2/promise";
import type { Address } from "../connections.ts";
import { CONNECT_MILLIS } from "../driver.ts";

export async function connect({ url }: Address): Promise<Connection> {
  const connection = await createConnection({
    uri: url,
    charset: "utf8mb4",
    connectTimeout: CONNECT_MILLIS,
    // Each size of batch is a statement, and a server has room for only so many.
    maxPreparedStatements: 32,
  });
  // A connection that is lost while idle fails its next statement.
  connection.on("error", () => {});
  // TIMESTAMP columns are read and written in the session's zone.
  await connection.query("SET time_zone = '+00:00'");
  return connection;
}
