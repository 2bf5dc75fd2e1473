import { count, number } from "../../messages/en/grammar.ts";

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd" };

function ordinal(place: number): string {
  return number(place) + (SUFFIXES[ORDINALS.select(place)] ?? "th");
}

export const sqlTimeline = {
  order: "rows in order of arrival",
  ordinal,
  caption: {
    between: " · ",
    joins: {
      inner: "inner join",
      left: "left join",
      right: "right join",
      full: "full join",
      semi: "rows that have a partner",
      anti: "rows that have no partner",
    },
    top: (last: number, order: string): string => `top ${number(last)} by ${order}`,
    ranks: (first: number, last: number, order: string): string =>
      `ranks ${number(first)} to ${number(last)} by ${order}`,
    ranked: (order: string): string => `ranked by ${order}`,
    limit: (rows: number): string => `the first ${count(rows, "row")}`,
    keeps: { first: "the first row", last: "the last row" },
    groups: (keys: string): string => `a result for each ${keys}`,
    latestRows: "the latest row",
    perKey: (what: string, keys: string): string => `${what} for each ${keys}`,
    rowsFrame: (rows: number): string => `each row with the ${count(rows, "row")} before it`,
    rangeFrame: (length: string): string => `each row with those of the ${length} before it`,
    ownFrame: "each row with those of its own time",
    loneFrame: "each row by itself",
    unboundedFrame: "each row with all before it",
    sort: "rows leave in the order of their times",
    range: (from: string, to: string): string => `partners from ${from} to ${to}`,
    ownTime: "a row's own time",
    before: (length: string): string => `${length} earlier`,
    after: (length: string): string => `${length} later`,
    versions: "each row takes the version that held at its time",
    lookup: "each row looks its partners up at once",
    forEver: "state is kept for ever",
    keptFor: (length: string): string => `state is kept for ${length}`,
  },
  legend: {
    row: "row",
    ofTable: (table: string): string => `row of ${table}`,
    sides: ["left row", "right row"],
    version: "version",
    retraction: "retraction",
    betweenOutcomes: " or ",
    waits: "waiting",
    emitted: "emitted",
    padded: "emitted with nulls",
    kept: "kept in state",
    frame: "its frame",
    range: "where a partner may be",
    result: "in the result",
    takenBack: "taken back",
    valid: "version is valid",
    cleared: "cleared from state",
  },
  lanes: { results: "Rows of the result by key", versions: "Versions by key" },
  inState: (rows: number): string => `${count(rows, "row")} in state`,
  leaves: (place: number): string => `leaves ${ordinal(place)}`,
  noVersion: "no version",
  deleted: "deleted",
  describe: {
    between: ", ",
    key: (key: string): string => `key ${key}`,
    result: (row: string): string => `Result ${row}`,
    padded: (row: string): string => `Padded result ${row}`,
    frame: (row: string, rows: number): string => `Frame of ${row}: ${count(rows, "row")}`,
    match: (left: string, right: string): string => `Match of ${left} and ${right}`,
    inResult: (row: string): string => `${row} is in the result`,
    takenBack: (row: string): string => `${row} was taken back`,
    version: (row: string, from: string, to: string): string => `Version ${row}, valid from ${from} until ${to}`,
    latestVersion: (row: string, from: string): string => `Version ${row}, valid from ${from}`,
  },
};
