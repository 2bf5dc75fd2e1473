import type { WriterDriver } from "../driver.ts";
import { insertStatement, sqlRow } from "../mysql/insert.ts";
import type { TargetOf } from "../requests.ts";
import { connect } from "./mysql.ts";

const MOST_PARAMETERS = 65_535;
/** A lock that was waited for too long, and a deadlock. Either undoes the statement. */
const PASSING = [1205, 1213];
/** The server is shutting down, or ended the statement or its connection. */
const INTERRUPTED = [1053, 1317, 1927];

export const driver: WriterDriver<TargetOf<"mysql">> = {
  check: sqlRow,

  /** A batch is one statement, so its rows have the same columns. */
  batchLength(target, writes) {
    const [first, ...others] = writes.map((write) => sqlRow(target, write).columns) as [string[]];
    const different = others.findIndex((columns) => JSON.stringify(columns) !== JSON.stringify(first));
    return Math.min(different < 0 ? writes.length : different + 1, Math.floor(MOST_PARAMETERS / first.length));
  },

  async connect(target, address) {
    const connection = await connect(address);
    // Otherwise a server may cut a value short, or drop its characters, with only a warning.
    await connection.query(
      "SET autocommit = 1, sql_mode = CONCAT_WS(',', NULLIF(@@sql_mode, ''), 'STRICT_ALL_TABLES')",
    );
    return {
      async send(writes) {
        const rows = writes.map((write) => sqlRow(target, write));
        const values = rows.flatMap((row) =>
          row.values.map((value) =>
            value instanceof Uint8Array ? Buffer.from(value) : typeof value === "bigint" ? String(value) : value,
          ),
        );
        try {
          await connection.execute(insertStatement(target, rows), values);
          return [];
        } catch (error) {
          const { sqlMessage, errno = 0 } = error as { sqlMessage?: string; errno?: number };
          if (!sqlMessage || INTERRUPTED.includes(errno)) throw error;
          return writes.map(() => ({ reason: sqlMessage, mayPass: PASSING.includes(errno) }));
        }
      },
      close: () => connection.destroy(),
    };
  },
};
