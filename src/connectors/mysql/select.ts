// The statements that read a source.
import type { Physical } from "../../types/model/physical.ts";
import type { QueryOf } from "../requests.ts";
import { sqlName, tableName } from "./names.ts";
import { subqueryOf } from "./subquery.ts";

export const HOUR_SECONDS = 3600;

export const secondsOf = (column: string): string => `UNIX_TIMESTAMP(${sqlName(column)})`;

/**
 * The server's text for a FLOAT has six digits, and its text for a TIMESTAMP is in a zone that may have an hour twice.
 */
const EXACT_FORMS = {
  float: (column: string): string => `${sqlName(column)} + 0E0`,
  seconds: secondsOf,
  twin(column: string): string {
    const cases = [-HOUR_SECONDS, HOUR_SECONDS].map(
      (shift) => `WHEN FROM_UNIXTIME(${secondsOf(column)} + ${shift}) THEN ${shift}`,
    );
    return `CASE FROM_UNIXTIME(${secondsOf(column)}) ${cases.join(" ")} END`;
  },
};

/** A column that is read again, after all the others, in a form that loses nothing. */
export interface ExactColumn {
  name: string;
  form: keyof typeof EXACT_FORMS;
  alias?: string;
}

export const floatForms = (name: string): ExactColumn[] => [{ name, form: "float" }];
export const instantForms = (name: string): ExactColumn[] => [
  { name, form: "seconds" },
  { name, form: "twin" },
];

/** Builds the SELECT for a source. It does not order by `splitBy`. */
export function selectStatement(
  { table, query, columns, where, splitBy }: QueryOf<"mysql">,
  exact: readonly ExactColumn[] = [],
  condition?: string,
): string {
  const onlyChangesColumns = !where && !splitBy && (columns !== undefined || exact.length > 0);
  const subquery = query === undefined ? undefined : subqueryOf(query, onlyChangesColumns);
  // The user's SQL has lines of its own, so that a comment ends with them.
  const source = subquery ? `(\n${subquery.text}\n) AS result` : tableName(table!);
  // A condition that the server can see into may become a join or an index, which would change the order.
  const filter = where && (subquery?.isOrdered ? `IF((\n${where}\n), TRUE, FALSE)` : `(\n${where}\n)`);
  const conditions = [filter, condition].filter(Boolean).join(" AND ");
  const list = [
    ...(columns?.map(sqlName) ?? ["*"]),
    ...exact.map(({ name, form, alias }) => `${EXACT_FORMS[form](name)}${alias ? ` AS ${sqlName(alias)}` : ""}`),
  ];
  return `SELECT ${list.join(", ")} FROM ${source}${conditions && ` WHERE ${conditions}`}`;
}

/** The statement that one reader sends. A query that needs no wrapping is sent as it was written. */
export function readingStatement(source: QueryOf<"mysql">, exact: readonly ExactColumn[], condition?: string): string {
  const { query, columns, where, splitBy } = source;
  if (query !== undefined && !columns && !where && !splitBy && exact.length === 0) return query;
  return `${selectStatement(source, exact, condition)}${splitBy ? ` ORDER BY ${sqlName(splitBy)}` : ""}`;
}

/** A capture does not tell a FLOAT from a DOUBLE, or a DATETIME from a fine TIMESTAMP, so all of those are read again. */
export function exportedSelect(source: QueryOf<"mysql">, { names, fields }: Physical & { kind: "row" }): string {
  const exact = fields.flatMap(({ kind }, place): ExactColumn[] => {
    const name = names![place]!;
    const isTime = kind === "Instant" || kind === "LocalDateTime";
    const forms = kind === "Double" ? floatForms(name) : isTime ? instantForms(name) : [];
    return forms.map((each) => ({ ...each, alias: `${each.form} ${place}` }));
  });
  return readingStatement(source, exact);
}
