import { ApiExpression, applied, constant, interval, misplaced } from "./expressions.ts";

// The methods of an expression, which its Java and its older textual spelling share.

/** The SQL templates of the methods, by name and number of arguments. The expression itself is `$0`. */
const TEMPLATES: Record<string, string> = {
  "and/1": "($0 AND $1)",
  "or/1": "($0 OR $1)",
  "not/0": "(NOT $0)",
  "isEqual/1": "($0 = $1)",
  "isNotEqual/1": "($0 <> $1)",
  "isGreater/1": "($0 > $1)",
  "isGreaterOrEqual/1": "($0 >= $1)",
  "isLess/1": "($0 < $1)",
  "isLessOrEqual/1": "($0 <= $1)",
  "isNull/0": "($0 IS NULL)",
  "isNotNull/0": "($0 IS NOT NULL)",
  "isTrue/0": "($0 IS TRUE)",
  "isFalse/0": "($0 IS FALSE)",
  "isNotTrue/0": "($0 IS NOT TRUE)",
  "isNotFalse/0": "($0 IS NOT FALSE)",
  "between/2": "($0 BETWEEN $1 AND $2)",
  "notBetween/2": "($0 NOT BETWEEN $1 AND $2)",
  "like/1": "($0 LIKE $1)",
  "similar/1": "($0 SIMILAR TO $1)",
  "then/2": "CASE WHEN $0 THEN $1 ELSE $2 END",
  "ifNull/1": "IFNULL($0, $1)",
  "plus/1": "($0 + $1)",
  "minus/1": "($0 - $1)",
  "times/1": "($0 * $1)",
  "dividedBy/1": "($0 / $1)",
  "mod/1": "MOD($0, $1)",
  "power/1": "POWER($0, $1)",
  "round/1": "ROUND($0, $1)",
  "concat/1": "CONCAT($0, $1)",
  "upperCase/0": "UPPER($0)",
  "lowerCase/0": "LOWER($0)",
  "charLength/0": "CHAR_LENGTH($0)",
  "substring/1": "SUBSTRING($0, $1)",
  "substring/2": "SUBSTRING($0, $1, $2)",
  "replace/2": "REPLACE($0, $1, $2)",
  "regexpReplace/2": "REGEXP_REPLACE($0, $1, $2)",
  "regexpExtract/2": "REGEXP_EXTRACT($0, $1, $2)",
  "splitIndex/2": "SPLIT_INDEX($0, $1, $2)",
  "at/1": "$0[$1]",
  "toDate/0": "CAST($0 AS DATE)",
  "toTime/0": "CAST($0 AS TIME)",
  "toTimestamp/0": "CAST($0 AS TIMESTAMP(3))",
  "asc/0": "$0 ASC",
  "desc/0": "$0 DESC",
  ...Object.fromEntries(
    "abs ceil floor sqrt exp ln log10 sign trim ltrim rtrim md5 cardinality"
      .split(" ")
      .map((name) => [`${name}/0`, `${name.toUpperCase()}($0)`]),
  ),
};

const AGGREGATES = "sum min max count avg collect firstValue lastValue stddevPop stddevSamp varPop varSamp".split(" ");

const UNIT_MILLIS = { milli: 1, second: 1000, minute: 60_000, hour: 3_600_000, day: 86_400_000, week: 604_800_000 };

type Method = (self: ApiExpression, ...args: ApiExpression[]) => ApiExpression;

const wholeNumberOf = ({ facts: { amount } }: ApiExpression, call: string): number =>
  amount && !amount.unit ? amount.value : misplaced(`${call}()`);

function windowProperty(property: "START" | "END" | "ROWTIME" | "PROCTIME"): Method {
  const call = `${property.toLowerCase()}()`;
  return ({ facts: { column = misplaced(call) } }) =>
    new ApiExpression((scope) => scope.windowProperty(column, property) ?? misplaced(`${column}.${call}`), {
      role: () => "property",
      // Where a stream becomes a table, the same call declares a column of time.
      ...((property === "ROWTIME" || property === "PROCTIME") && { column, attribute: property }),
    });
}

export const METHODS: ReadonlyMap<string, Method> = new Map<string, Method>([
  ...Object.entries(TEMPLATES).map(([key, template]): [string, Method] => [
    key,
    (...operands) => applied(template, operands),
  ]),
  ...AGGREGATES.map((name): [string, Method] => [
    `${name}/0`,
    (self) => applied(`${name.replace(/[A-Z]/g, "_$&").toUpperCase()}($0)`, [self], true),
  ]),
  ...Object.entries(UNIT_MILLIS).flatMap(([unit, millis]) =>
    [unit, `${unit}s`].map((name): [string, Method] => [
      `${name}/0`,
      (self) => interval(wholeNumberOf(self, name) * millis),
    ]),
  ),
  ["listAgg/0", (self) => applied("LISTAGG($0)", [self], true)],
  ["rows/0", (self) => rowCount(wholeNumberOf(self, "rows"))],
  ["start/0", windowProperty("START")],
  ["end/0", windowProperty("END")],
  ["rowtime/0", windowProperty("ROWTIME")],
  ["proctime/0", windowProperty("PROCTIME")],
  ["distinct/0", (self) => new ApiExpression((scope) => self.sql(scope).replace("(", "(DISTINCT "), self.facts)],
  [
    "over/1",
    (self, { facts: { column = "" } }) =>
      new ApiExpression(
        (scope) => `${self.sql(scope)} OVER (${scope.overWindow(column) ?? misplaced(`over(${column})`)})`,
      ),
  ],
]);

export const rowCount = (value: number): ApiExpression => constant(String(value), { amount: { value, unit: "rows" } });

export const aliased = ({ sql, facts }: ApiExpression, names: readonly string[]): ApiExpression =>
  new ApiExpression(sql, { ...facts, names });

/** The bounds of an `Over` window that have a name. */
export const BOUNDS: Record<string, ApiExpression> = {
  UNBOUNDED_ROW: constant("UNBOUNDED", { amount: { value: Infinity, unit: "rows" } }),
  UNBOUNDED_RANGE: constant("UNBOUNDED", { amount: { value: Infinity, unit: "millis" } }),
  CURRENT_ROW: rowCount(0),
  CURRENT_RANGE: constant("0", { amount: { value: 0, unit: "millis" } }),
};
