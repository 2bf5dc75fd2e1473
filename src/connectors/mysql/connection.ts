import { createConnection, type ConnectionOptions } from "mysql2";
import type { Connection, RowDataPacket } from "mysql2/promise";
import { mySqlMessages } from "../../messages/en/mysql.ts";
import { CodedError, type Message } from "../../messages/message.ts";
import type { Address } from "../connections.ts";
import { CONNECT_MILLIS } from "../driver.ts";
import { settingsOf } from "./address.ts";
import { sqlName, tableName, tableParts } from "./names.ts";

const TLS_FAILURES = ["HANDSHAKE_NO_SSL_SUPPORT", "HANDSHAKE_SSL_ERROR"];

async function open(options: ConnectionOptions): Promise<Connection> {
  const connection = createConnection({
    ...options,
    charset: "utf8mb4",
    connectTimeout: CONNECT_MILLIS,
    // A slow query is as silent as a lost server, and only these probes tell them apart.
    keepAliveInitialDelay: CONNECT_MILLIS,
    // Each batch size is its own prepared statement, and a server has room for only a limited number.
    maxPreparedStatements: 32,
  });
  // The driver names no host for an IP address, and Node would then check the certificate against "localhost".
  Object.assign(Reflect.get(connection, "stream") as object, { _host: connection.config.host });
  // A connection that is lost while idle fails its next statement.
  connection.on("error", () => {});
  const promised = connection.promise();
  await promised.connect();
  return promised;
}

function adviceOn({ code, message }: NodeJS.ErrnoException): Message | undefined {
  if (code === "HANDSHAKE_NO_SSL_SUPPORT") return mySqlMessages.noTls();
  if (code === "HANDSHAKE_SSL_ERROR" && /certificate/i.test(message)) return mySqlMessages.untrusted(message);
  return message.includes("allowPublicKeyRetrieval") ? mySqlMessages.needsKey() : undefined;
}

/** The session is left as the server makes it, so that the user's SQL means what it does in any client. */
export async function connect(address: Address): Promise<Connection> {
  const { driver, isTlsOptional, zone } = settingsOf(address);
  const connection = await open(driver)
    .catch((error: NodeJS.ErrnoException) =>
      isTlsOptional && TLS_FAILURES.includes(error.code!) ? open({ ...driver, ssl: undefined }) : Promise.reject(error),
    )
    .catch((cause: Error) => {
      const advice = adviceOn(cause);
      throw advice ? new CodedError(advice, { cause }) : cause;
    });
  return prepared(connection, async () => {
    // This gives the server's usual collation, in place of the driver's.
    await connection.query("SET NAMES utf8mb4");
    if (zone !== undefined) await connection.execute("SET time_zone = ?", [zone]);
    return connection;
  });
}

/** A connection that could not be made ready is closed, or it would keep the process alive. */
export async function prepared<T>(connection: Connection, prepare: () => Promise<T>): Promise<T> {
  try {
    return await prepare();
  } catch (error) {
    connection.destroy();
    throw error;
  }
}

/** Each column's type by its name in lower case. A user who may only insert can ask for this too. */
export async function columnTypesOf(connection: Connection, table: string): Promise<Map<string, string>> {
  const [columns] = await connection.query<RowDataPacket[]>(`SHOW COLUMNS FROM ${tableName(table)}`);
  return new Map(columns.map(({ Field, Type }) => [String(Field).toLowerCase(), String(Type)]));
}

/** Resolves a table name. A table whose own name contains the dot or the backticks takes precedence. */
export async function foundTable(connection: Connection, table: string): Promise<string> {
  const whole = sqlName(table);
  if (tableName(table) === whole) return table;
  return columnTypesOf(connection, whole).then(
    () => whole,
    () => table,
  );
}

/** In a table with no transactions, a statement that fails leaves the rows before the bad one. */
export async function lacksTransactions(connection: Connection, table: string): Promise<boolean> {
  const [name, database = null] = tableParts(table).reverse();
  const [found] = await connection.execute<RowDataPacket[]>(
    `SELECT 1 FROM information_schema.TABLES JOIN information_schema.ENGINES USING (ENGINE)
      WHERE TABLE_SCHEMA = IFNULL(?, DATABASE()) AND TABLE_NAME = ? AND TRANSACTIONS = 'NO'`,
    [database, name!],
  );
  return found.length > 0;
}
