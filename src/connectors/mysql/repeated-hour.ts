// When summer time ends, an hour comes twice. A server maps a local time in that hour to just one of the two instants,
// and it goes through local time to store a TIMESTAMP, or to pass one out of a subquery or a view.
import type { Connection, RowDataPacket } from "mysql2/promise";
import { mySqlMessages } from "../../messages/en/mysql.ts";
import { CodedError } from "../../messages/message.ts";
import { fromUtc } from "./insert.ts";
import { HOUR_SECONDS } from "./select.ts";

const PRESENT_OFFSET = "REPLACE(CONCAT('+', TIME_FORMAT(TIMEDIFF(NOW(), UTC_TIMESTAMP()), '%H:%i')), '+-', '-')";

export type RawRow = (Buffer | null)[];

/** Where a row has the three forms of one TIMESTAMP column. */
export interface InstantPlaces {
  name: string;
  local: number;
  seconds: number;
  /** The seconds to the other instant with the same local time, if there is one. */
  twin: number;
}

/** Runs work with the session's zone fixed at its present offset, where no hour repeats and NOW() is the same. */
export async function atFixedOffset<T>(connection: Connection, work: () => Promise<T>): Promise<T> {
  await connection.query(`SET @zone = @@session.time_zone, time_zone = ${PRESENT_OFFSET}`);
  return work().finally(() => connection.query("SET time_zone = @zone"));
}

export async function wouldStoreOtherInstant(connection: Connection, utcTimes: readonly unknown[]): Promise<boolean> {
  const minutes = [...new Set(utcTimes.map((time) => String(time).replace(/(:\d\d):[\d.]+$/, "$1:00")))];
  if (minutes.length === 0) return false;
  const isChanged = `CONVERT_TZ(${fromUtc("utc")}, @@session.time_zone, '+00:00') <> utc`;
  const times = minutes.map(() => "SELECT CAST(? AS DATETIME) AS utc").join(" UNION ALL ");
  const [changed] = await connection.execute<RowDataPacket[]>(
    `SELECT 1 FROM (${times}) AS times WHERE ${isChanged} LIMIT 1`,
    minutes,
  );
  return changed.length > 0;
}

/**
 * Gives rows of such an hour their true instants, from a second reading at a fixed offset. That reading cannot stand
 * for the first, since the user's SQL may mean something else in it. `readAgain` takes the hours since 1970 to read.
 */
export async function correctInstants(
  rows: readonly RawRow[],
  instants: readonly InstantPlaces[],
  readAgain: (hours: number[]) => Promise<RawRow[]>,
): Promise<void> {
  const numberAt = (row: RawRow, place: number): number => Number(row[place]?.toString() ?? 0);
  const doubtful = rows.filter((row) => instants.some(({ twin }) => row[twin]));
  if (doubtful.length === 0) return;
  const choicesOf = (row: RawRow, { seconds, twin }: InstantPlaces): number[] =>
    [0, numberAt(row, twin)].map((shift) => Math.floor(numberAt(row, seconds)) + shift);
  const hours = doubtful
    .flatMap((row) => instants.flatMap((each) => (row[each.twin] ? choicesOf(row, each) : [])))
    .map((seconds) => Math.floor(seconds / HOUR_SECONDS));

  const timePlaces = instants.flatMap(({ local, seconds, twin }) => [local, seconds, twin]);
  // The two instants of a local time agree in their minutes and seconds.
  const keyOf = (row: RawRow): string =>
    JSON.stringify([
      row.map((cell, place) => !timePlaces.includes(place) && cell?.toString("latin1")),
      instants.map(({ seconds }) => [
        Math.floor(numberAt(row, seconds)) % HOUR_SECONDS,
        row[seconds]?.toString().split(".")[1],
      ]),
    ]);
  const exactRows = new Map<string, RawRow[]>(doubtful.map((row) => [keyOf(row), []]));
  for (const row of await readAgain([...new Set(hours)])) exactRows.get(keyOf(row))?.push(row);

  const matchOf = (row: RawRow): number =>
    exactRows
      .get(keyOf(row))!
      .findIndex((exact) =>
        instants.every((each) => choicesOf(row, each).includes(Math.floor(numberAt(exact, each.seconds)))),
      );
  const matches = doubtful.map((row) =>
    matchOf(row) < 0 ? undefined : exactRows.get(keyOf(row))!.splice(matchOf(row), 1)[0],
  );
  // A row that is left over was merged with its twin in the first reading, as by DISTINCT.
  const unclear = doubtful.find((row, place) => !matches[place] || matchOf(row) >= 0);
  if (unclear) {
    const { name, local } = instants.find(({ twin }) => unclear[twin])!;
    throw new CodedError(mySqlMessages.repeatedHour(name, String(unclear[local])));
  }
  for (const [place, row] of doubtful.entries())
    for (const { seconds } of instants) row[seconds] = matches[place]![seconds]!;
}
