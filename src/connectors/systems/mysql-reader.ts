import type { Connection as CallbackConnection } from "mysql2";
import mysql, { type Connection, type FieldPacket, type RowDataPacket } from "mysql2/promise";
import { systemMessages } from "../../messages/en/systems.ts";
import { CodedError } from "../../messages/message.ts";
import type { BasicKind, Physical } from "../../types/physical.ts";
import { atRow, readingLimit } from "../capture-text.ts";
import { cellOf } from "../cells.ts";
import type { Reader } from "../driver.ts";
import { sqlName } from "../mysql/names.ts";
import { selectStatement } from "../mysql/select.ts";
import type { QueryOf } from "../requests.ts";
import { connect } from "./mysql.ts";

const { Types } = mysql;
const UNSIGNED = 32;
const BINARY_CHARSET = 63;
const MILLISECOND_DIGITS = 3;
const BYTES: Physical = { kind: "primitiveArray", element: "Byte" };

function typeOf({ columnType, columnLength = 0, flags, decimals, characterSet }: FieldPacket): Physical {
  const isUnsigned = (Number(flags) & UNSIGNED) !== 0;
  const kinds: [number[], BasicKind][] = [
    [[Types.TINY, Types.SHORT, Types.INT24, Types.YEAR], "Integer"],
    [[Types.LONG], isUnsigned ? "Long" : "Integer"],
    [[Types.LONGLONG], isUnsigned ? "BigInteger" : "Long"],
    [[Types.BIT], columnLength < 32 ? "Integer" : columnLength < 64 ? "Long" : "BigInteger"],
    [[Types.FLOAT, Types.DOUBLE], "Double"],
    [[Types.DECIMAL, Types.NEWDECIMAL], "BigDecimal"],
    [[Types.DATE, Types.NEWDATE], "LocalDate"],
    [[Types.DATETIME], "LocalDateTime"],
    // A Date would lose the microseconds.
    [[Types.TIMESTAMP], decimals > MILLISECOND_DIGITS ? "LocalDateTime" : "Instant"],
    // A TIME may be negative, or longer than a day.
    [[Types.TIME, Types.JSON, Types.NULL], "String"],
  ];
  const kind = kinds.find(([types]) => types.includes(columnType!))?.[1];
  return kind ? { kind } : characterSet === BINARY_CHARSET ? BYTES : { kind: "String" };
}

/** The server's own text is the only exact form of many values. */
function valueOf(bytes: Buffer | null, field: FieldPacket, type: Physical): unknown {
  if (bytes === null || type === BYTES) return bytes;
  return field.columnType === Types.BIT ? BigInt(`0x${bytes.toString("hex")}`) : bytes.toString();
}

/** Conditions that every row meets exactly one of, even one that is added meanwhile. */
async function splitConditions(connection: Connection, query: QueryOf<"mysql">, key: string): Promise<string[]> {
  const source = selectStatement({ ...query, columns: undefined });
  const sql = `SELECT CAST(MIN(${key}) AS CHAR), CAST(MAX(${key}) AS CHAR) FROM (${source}) AS source`;
  const [[ends]] = await connection.query<RowDataPacket[][]>({ sql, rowsAsArray: true });
  const texts = (ends as unknown as (string | null)[]).map((end) => end ?? "0");
  if (!texts.every((end) => /^-?\d+$/.test(end))) throw new CodedError(systemMessages.notSplittable(key));
  const [least, most] = texts.map(BigInt) as [bigint, bigint];
  const startOf = (split: number): bigint => least + ((most - least + 1n) * BigInt(split)) / BigInt(query.splits);
  return Array.from({ length: query.splits }, (_, split) => {
    const [from, below] = [`${key} >= ${startOf(split)}`, `${key} < ${startOf(split + 1)}`];
    return split === 0 ? `(${below} OR ${key} IS NULL)` : split === query.splits - 1 ? from : `${from} AND ${below}`;
  });
}

async function readSplit(
  connection: Connection,
  sql: string,
  count: (bytes: number) => void,
): Promise<{ fields: FieldPacket[]; rows: (Buffer | null)[][] }> {
  const running = (connection as unknown as { connection: CallbackConnection }).connection.query({
    sql,
    rowsAsArray: true,
    typeCast: false,
  });
  let fields: FieldPacket[] = [];
  running.on("fields", (given: FieldPacket[]) => (fields = given));
  const stream = running.stream();
  // The driver tells only the connection when it is lost.
  connection.on("error", (error: Error) => stream.destroy(error));
  const rows: (Buffer | null)[][] = [];
  for await (const row of stream as AsyncIterable<(Buffer | null)[]>) {
    count(row.reduce((bytes, cell) => bytes + (cell?.length ?? 0), 0));
    rows.push(row);
  }
  return { fields, rows };
}

export const read: Reader<QueryOf<"mysql">> = async (query, address) => {
  const connections: Connection[] = [];
  try {
    for (let split = 0; split < query.splits; split++) {
      connections.push(await connect(address));
      await connections[split]!.query("SET SESSION TRANSACTION READ ONLY");
    }
    // Only a SELECT can be a subquery, and only with a name of its own for each column.
    await connections[0]!.query(`${selectStatement(query)} LIMIT 0`);
    const key = query.splitBy && sqlName(query.splitBy);
    const conditions = key && query.splits > 1 ? await splitConditions(connections[0]!, query, key) : [undefined];
    const count = readingLimit();
    const splits = await Promise.all(
      conditions.map((condition, split) => {
        const narrowed = condition ? ` ${query.where ? "AND" : "WHERE"} ${condition}` : "";
        // As a subquery it would lose its own ORDER BY.
        const isWhole = query.query !== undefined && !query.columns && !query.where && !key;
        const sql = isWhole ? query.query! : `${selectStatement(query)}${narrowed}${key ? ` ORDER BY ${key}` : ""}`;
        return readSplit(connections[split]!, sql, count);
      }),
    );
    const { fields } = splits[0]!;
    const [names, types] = [fields.map(({ name }) => name), fields.map(typeOf)];
    const twice = names.find((name, place) => names.indexOf(name) !== place);
    if (twice !== undefined) throw new CodedError(systemMessages.sameColumnName(twice));
    const records = splits
      .flatMap(({ rows }, partition) => rows.map((row) => ({ partition, row })))
      .map(({ partition, row }, index) => ({
        partition,
        cells: atRow(index, undefined, () =>
          types.map((type, place) => cellOf(type, valueOf(row[place]!, fields[place]!, type), [names[place]!])),
        ),
      }));
    return { partitions: query.splits, type: { kind: "row", names, fields: types }, records };
  } finally {
    for (const connection of connections) connection.destroy();
  }
};
