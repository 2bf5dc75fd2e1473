import type { Format } from "../sql/connectors/formats/format.ts";
import { jsonValueReader, parseJson } from "../sql/connectors/formats/json-values.ts";
import { compileExpression } from "../sql/expressions/compile.ts";
import type { Expression } from "../sql/expressions/expression.ts";
import { printValue } from "../sql/expressions/printing.ts";
import { Session } from "../sql/resolve/session.ts";
import { SqlError } from "../sql/span.ts";
import { parseScript } from "../sql/syntax/parse.ts";
import { logicalName } from "../types/model/logical.ts";
import { GenericRow } from "../types/rows/object-array-row.ts";
import { RowKind } from "../types/rows/row-base.ts";

/** Each column's type, and its JSON in four rows: a usual one, a negative one, one of zeros and an extreme one. */
const COLUMNS: Record<string, [type: string, ...values: string[]]> = {
  ti: ["TINYINT", "5", "-3", "0", "-128"],
  si: ["SMALLINT", "300", "-45", "0", "32767"],
  i: ["INT", "7", "-15", "0", "-2147483648"],
  n: ["INT", "2", "-1", "1", "3"],
  b: ["BIGINT", "1772366400123", "-25", "0", "9223372036854775807"],
  f: ["FLOAT", "1.1", "-2.5", "0", "3.0E10"],
  d: ["DOUBLE", "2.675", "-0.5", "0", "1.0E15"],
  p: ["DECIMAL(10, 2)", "12.35", "-0.5", "0", "99999999.99"],
  q: ["DECIMAL(38, 18)", "1.123456789012345678", "-2.5", "0.000000001", "12345678901234567890.5"],
  s: ["STRING", '"Green tea"', '" a,b,,c "', '""', '"杭州😀éß"'],
  v: ["VARCHAR(5)", '"12"', '"-1.5"', '"0"', '" 7 "'],
  ok: ["BOOLEAN", "true", "false", "false", "true"],
  bin: ["BYTES", '"aGk="', '"/wA="', '""', '"5p2t"'],
  dt: ["DATE", '"2026-03-08"', '"1969-12-31"', '"2026-01-01"', '"2024-02-29"'],
  tm: ["TIME(0)", '"12:30:45"', '"23:59:59"', '"00:00:00"', '"01:00:00"'],
  ts: [
    "TIMESTAMP(3)",
    '"2026-03-08 02:30:45.678"',
    '"1969-12-30 23:59:58.5"',
    '"2026-01-01 00:00:00"',
    '"2024-12-31 13:05:09.01"',
  ],
  ts9: [
    "TIMESTAMP(9)",
    '"2026-03-08 02:30:45.678901234"',
    '"2026-11-01 01:30:00.000000001"',
    '"2026-01-01 00:00:00"',
    '"2024-02-29 23:59:59.999999999"',
  ],
  ltz: [
    "TIMESTAMP_LTZ(3)",
    '"2026-03-08 12:30:45.678Z"',
    '"2026-11-01 06:30:00Z"',
    '"2026-01-01 00:00:00Z"',
    '"2024-02-29 23:59:59.999Z"',
  ],
  st: ["STRING", '"2026-03-08 02:30:45"', '"2026-2-30 1:2:3.456"', '"2026-11-01"', '"2026-03-01T12:00:00Z"'],
  ai: ["ARRAY<INT>", "[3, 1, 3, 2]", "[null, -1, null]", "[]", "[7]"],
  sa: ["ARRAY<STRING>", '["b", "a", "b"]', '[null, ""]', "[]", '["杭"]'],
  m: ["MAP<STRING, INT>", '{"size": 1, "b": 2, "a": 3}', '{"a": null}', "{}", '{"z": 9}'],
  r: [
    "ROW<x INT, y STRING>",
    '{"x": 1, "y": "a"}',
    '{"x": null, "y": "b"}',
    '{"x": 0, "y": ""}',
    '{"x": 7, "y": null}',
  ],
  j: [
    "STRING",
    JSON.stringify('{"b": [1, 2.50, {"c": "x"}], "a": {"c": 1e3, "t": true, "n": null}, "k": 5, "s": "é\\n"}'),
    JSON.stringify('[{"k": 1}, {"k": "two"}, [3], null]'),
    '"{oops"',
    JSON.stringify('"text"'),
  ],
};

export const TABLE = `CREATE TABLE t (${Object.entries(COLUMNS)
  .map(([name, [type]]) => `${name} ${type}`)
  .join(", ")})
  WITH ('connector' = 'filesystem', 'path' = 't.jsonl', 'format' = 'json');`;

/** A fifth row has only nulls. */
export const JSON_ROWS = [1, 2, 3, 4, 5].map(
  (row) =>
    `{${Object.entries(COLUMNS)
      .map(([name, column]) => `"${name}": ${column[row] ?? null}`)
      .join(", ")}}`,
);

const STRICT = { format: { isIso: false, ignoresErrors: false } as Format, onIgnored() {} };

/** Describes an expression's type and its printed value in each row, or only one value if they are all the same. */
export function describeResult(type: string, values: string[]): string {
  const shown = values.every((value) => value === values[0]) ? values.slice(0, 1) : values;
  return `${type}: ${shown.map((value) => (/^$|^ | $|\p{Cc}/u.test(value) ? JSON.stringify(value) : value)).join(" ¦ ")}`;
}

/** Gives a function that works an expression out for the rows above. It throws what the user would be shown. */
export function expressionRunner(zone = "UTC"): (text: string) => { expression: Expression; run(): string[] } {
  const session = new Session(() => {});
  for (const statement of parseScript(TABLE)) session.execute(statement);
  const scope = { zone, currentTime: () => 0, currentWatermark: () => -Infinity, random: () => 0.5 };
  let rows: GenericRow[] | undefined;
  return (text) => {
    const result = session.execute([...parseScript(`SELECT ${text} FROM t`)][0]!);
    const project = result.kind === "run" ? result.statement.queries[0]!.relation : undefined;
    if (project?.kind !== "project") throw new TypeError(`${text} is not an expression.`);
    rows ??= JSON_ROWS.map((line) => {
      const json = parseJson(line, true) as Record<string, unknown>;
      const values = project.input.columns.map(({ name, type }) =>
        json[name] === null ? null : jsonValueReader(type, name, STRICT)(json[name]),
      );
      return new GenericRow(RowKind.INSERT, values, undefined);
    });
    const expression = project.expressions[0]!;
    return {
      expression,
      run() {
        const evaluate = compileExpression(expression, scope);
        return rows!.map((row) => printValue(evaluate(row), expression.type));
      },
    };
  };
}

/** What `describeResult` says of an expression, or else `refused` before the run or `fails` during it. */
export function outcomeOf(text: string, runner: ReturnType<typeof expressionRunner>): string {
  let failure = "refused";
  try {
    const { expression, run } = runner(text);
    failure = "fails";
    return describeResult(logicalName(expression.type), run());
  } catch (error) {
    if (error instanceof SqlError) return failure;
    throw error;
  }
}
