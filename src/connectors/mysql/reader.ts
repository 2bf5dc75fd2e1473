import type { Connection as CallbackConnection } from "mysql2";
import mysql, { type Connection, type FieldPacket, type RowDataPacket } from "mysql2/promise";
import { mySqlMessages } from "../../messages/en/mysql.ts";
import { systemMessages } from "../../messages/en/systems.ts";
import { CodedError } from "../../messages/message.ts";
import type { BasicKind, Physical } from "../../types/model/physical.ts";
import { atRow, readingLimit } from "../capture-text.ts";
import { CellError, cellOf } from "../cells.ts";
import { ANSWER_MILLIS, type Reader } from "../driver.ts";
import { sqlName } from "./names.ts";
import { floatValue, isPartialDate, isZeroDate, utcText } from "./read-values.ts";
import {
  type ExactColumn,
  floatForms,
  HOUR_SECONDS,
  instantForms,
  readingStatement,
  secondsOf,
  selectStatement,
} from "./select.ts";
import type { QueryOf } from "../requests.ts";
import { atFixedOffset, correctInstants, type RawRow } from "./repeated-hour.ts";
import { connect, foundTable } from "./connection.ts";

const { Types } = mysql;
const UNSIGNED = 32;
const BINARY_CHARSET = 63;
const MILLISECOND_DIGITS = 3;
const DATES = [Types.DATE, Types.NEWDATE, Types.DATETIME, Types.TIMESTAMP];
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

function exactColumnOf({ name, columnType }: FieldPacket): ExactColumn[] {
  if (columnType === Types.FLOAT) return floatForms(name);
  return columnType === Types.TIMESTAMP ? instantForms(name) : [];
}

/** The server's own text is the only exact form of many values. `exact` is there for a column that was read again. */
function valueOf(bytes: Buffer | null, exact: string | undefined, field: FieldPacket, type: Physical): unknown {
  if (bytes === null || type === BYTES) return bytes;
  if (field.columnType === Types.BIT) return BigInt(`0x${bytes.toString("hex")}`);
  const text = bytes.toString();
  if (DATES.includes(field.columnType!)) {
    if (isZeroDate(text)) return null;
    if (isPartialDate(text)) throw new CellError([field.name], mySqlMessages.partialDate(text));
  }
  if (exact === undefined) return text;
  return field.columnType === Types.FLOAT ? floatValue(text, exact) : utcText(exact);
}

/** Makes one condition for each split. Every row meets exactly one, even a row that is added meanwhile. */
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

async function readRows(
  connection: Connection,
  sql: string,
  count: (bytes: number) => void,
): Promise<{ fields: FieldPacket[]; rows: RawRow[] }> {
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
  const rows: RawRow[] = [];
  for await (const row of stream as AsyncIterable<RawRow>) {
    count(row.reduce((bytes, cell) => bytes + (cell?.length ?? 0), 0));
    rows.push(row);
  }
  return { fields, rows };
}

/** `condition` narrows the source to one split. */
async function readSplit(
  connection: Connection,
  query: QueryOf<"mysql">,
  exact: readonly ExactColumn[],
  condition: string | undefined,
  count: (bytes: number) => void,
): Promise<{ fields: FieldPacket[]; rows: RawRow[] }> {
  const { fields, rows } = await readRows(connection, readingStatement(query, exact, condition), count);
  const width = fields.length - exact.length;
  const instants = exact.flatMap(({ name, form }, place) => {
    const local = fields.findIndex((field) => field.name === name);
    return form === "seconds" ? [{ name, local, seconds: width + place, twin: width + place + 1 }] : [];
  });
  await correctInstants(rows, instants, async (hours) => {
    const within = instants.map(({ name }) => `${secondsOf(name)} DIV ${HOUR_SECONDS} IN (${hours.join(", ")})`);
    const sql = readingStatement(query, exact, `${condition ?? "TRUE"} AND (${within.join(" OR ")})`);
    return (await atFixedOffset(connection, () => readRows(connection, sql, readingLimit()))).rows;
  });
  return { fields: fields.slice(0, width), rows };
}

export const read: Reader<QueryOf<"mysql">> = async (given, address, onNote) => {
  // A query may take any time, so silence is no failure.
  const silence = setTimeout(() => onNote(mySqlMessages.silence(ANSWER_MILLIS / 1000)), ANSWER_MILLIS);
  const connections: Connection[] = [];
  try {
    for (let split = 0; split < given.splits; split++) {
      connections.push(await connect(address));
      await connections[split]!.query("SET SESSION TRANSACTION READ ONLY");
    }
    const query = { ...given, table: given.table && (await foundTable(connections[0]!, given.table)) };
    // Only a SELECT can be a subquery, and only with a name of its own for each column.
    const [, columns] = await connections[0]!.query(`${selectStatement(query)} LIMIT 0`);
    const exact = columns.flatMap(exactColumnOf);
    const key = query.splitBy && sqlName(query.splitBy);
    const conditions = key && query.splits > 1 ? await splitConditions(connections[0]!, query, key) : [undefined];
    const limit = readingLimit();
    const count = (bytes: number): void => {
      silence.refresh();
      limit(bytes);
    };
    const splits = await Promise.all(
      conditions.map((condition, split) => readSplit(connections[split]!, query, exact, condition, count)),
    );
    const { fields } = splits[0]!;
    const [names, types] = [fields.map(({ name }) => name), fields.map(typeOf)];
    const twice = names.find((name, place) => names.indexOf(name) !== place);
    if (twice !== undefined) throw new CodedError(systemMessages.sameColumnName(twice));
    const exactPlaces = names.map((name) => exact.findIndex((each) => each.name === name));
    const cellIn = (row: RawRow, place: number): unknown => {
      const [name, type] = [names[place]!, types[place]!];
      const again = exactPlaces[place]! < 0 ? undefined : row[names.length + exactPlaces[place]!]?.toString();
      return cellOf(type, valueOf(row[place]!, again, fields[place]!, type), [name]);
    };
    const records = splits
      .flatMap(({ rows }, partition) => rows.map((row) => ({ partition, row })))
      .map(({ partition, row }, index) => ({
        partition,
        cells: atRow(index, undefined, () => types.map((_, place) => cellIn(row, place))),
      }));
    return { partitions: query.splits, type: { kind: "row", names, fields: types }, records };
  } finally {
    clearTimeout(silence);
    for (const connection of connections) connection.destroy();
  }
};
