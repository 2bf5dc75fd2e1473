import type { Connection } from "mysql2/promise";
import { CodedError } from "../../messages/message.ts";
import type { Rejection, Writer, WriterDriver } from "../driver.ts";
import type { TargetOf } from "../requests.ts";
import type { Write } from "../write.ts";
import { isTimestamp, valueFor } from "./column-values.ts";
import { columnTypesOf, connect, foundTable, lacksTransactions, prepared } from "./connection.ts";
import { insertStatement, type SqlRow, sqlRow } from "./insert.ts";
import { atFixedOffset, wouldStoreOtherInstant } from "./repeated-hour.ts";

const MOST_PARAMETERS = 65_535;
/** The error codes of a lock wait timeout and a deadlock. Both undo the statement. */
const RETRIABLE = [1205, 1213];
/** The error codes of a server that is shutting down, or that ended the statement or its connection. */
const INTERRUPTED = [1053, 1317, 1927];

async function insert(
  connection: Connection,
  target: TargetOf<"mysql">,
  rows: readonly SqlRow[],
  isInstant: (column: string) => boolean,
): Promise<void> {
  const values = rows.flatMap((row) =>
    row.values.map((value) =>
      value instanceof Uint8Array ? Buffer.from(value) : typeof value === "bigint" ? String(value) : value,
    ),
  );
  const instants = rows.flatMap(({ columns, values }) =>
    values.filter((value, place) => value !== null && isInstant(columns[place]!)),
  );
  const execute = (): Promise<unknown> => connection.execute(insertStatement(target, rows, isInstant), values);
  await ((await wouldStoreOtherInstant(connection, instants)) ? atFixedOffset(connection, execute) : execute());
}

function rejectionOf(error: unknown): Rejection {
  const { sqlMessage, errno = 0 } = error as { sqlMessage?: string; errno?: number };
  if (!sqlMessage || INTERRUPTED.includes(errno)) throw error;
  return { reason: sqlMessage, isRetriable: RETRIABLE.includes(errno) };
}

export const driver: WriterDriver<TargetOf<"mysql">> = {
  check: sqlRow,

  /** A batch is one statement, so its rows have the same columns. */
  batchLength(target, writes) {
    const [first, ...others] = writes.map((write) => sqlRow(target, write).columns) as [string[]];
    const different = others.findIndex((columns) => JSON.stringify(columns) !== JSON.stringify(first));
    return Math.min(different < 0 ? writes.length : different + 1, Math.floor(MOST_PARAMETERS / first.length));
  },

  async connect(given, address) {
    const connection = await connect(address);
    return prepared(connection, async (): Promise<Writer> => {
      // Otherwise a server may cut a value short, or drop its characters, with only a warning.
      await connection.query(
        "SET autocommit = 1, sql_mode = CONCAT_WS(',', NULLIF(@@sql_mode, ''), 'STRICT_ALL_TABLES')",
      );
      const target = { ...given, table: await foundTable(connection, given.table) };
      const types = await columnTypesOf(connection, target.table);
      // An unknown column gets no type here, and the server reports it by name.
      const typeOf = (column: string): string => types.get(column.toLowerCase()) ?? "";
      const rowOf = (write: Write): SqlRow => {
        const { columns, values } = sqlRow(target, write);
        return { columns, values: columns.map((column, place) => valueFor(column, typeOf(column), values[place]!)) };
      };
      return {
        async send(writes) {
          try {
            await insert(connection, target, writes.map(rowOf), (column) => isTimestamp(typeOf(column)));
            return [];
          } catch (error) {
            if (error instanceof CodedError) return writes.map(() => ({ reason: error.coded }));
            const rejection = rejectionOf(error);
            const mayBeWritten = writes.length > 1 && (await lacksTransactions(connection, target.table));
            return writes.map(() => ({ ...rejection, mayBeWritten }));
          }
        },
        close: () => connection.destroy(),
      };
    });
  },
};
