import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import { quoteString } from "../../../sql/syntax/keywords.ts";
import { JavaNumber } from "../../runtime/boxes.ts";
import { classOf, JavaObject, toText } from "../../runtime/object.ts";
import { Duration } from "../time/duration.ts";

// An expression of the Table API is written out as SQL, which the resolver then checks like any other.

/** What the text of an expression depends on. */
export interface Scope {
  /** The call that gives a property of the group window with this alias. */
  windowProperty(alias: string, property: "START" | "END" | "ROWTIME" | "PROCTIME"): string | undefined;
  /** What stands after `OVER` for the window with this alias. */
  overWindow(alias: string): string | undefined;
  /** Registers a function that is called without a name. */
  nameOfFunction(fn: object): string;
  isAggregateFunction(fn: object | string): boolean;
}

export interface Facts {
  /** The column's name, if the expression only names a column. */
  column?: string;
  /** What `as` has called it. A table function has a name for each column. */
  names?: readonly string[];
  /** The attribute that `rowtime()` or `proctime()` on a name declares. */
  attribute?: "ROWTIME" | "PROCTIME";
  /** The value of a whole number, an interval or a number of rows. */
  amount?: { value: number; unit?: "millis" | "rows" };
  /** The role of the whole expression, which decides its name if it is given none. */
  role?(scope: Scope): "aggregate" | "property" | undefined;
  /** The cells of `row(…)`. */
  cells?: readonly ApiExpression[];
  /** How many aggregate calls its operands have. */
  inner?(scope: Scope): number;
}

export class ApiExpression extends JavaObject {
  constructor(
    readonly sql: (scope: Scope) => string,
    readonly facts: Facts = {},
  ) {
    super();
  }

  get outputName(): string | undefined {
    return this.facts.names?.[0] ?? this.facts.column;
  }

  aggregateCount(scope: Scope): number {
    return this.facts.role?.(scope) === "aggregate" ? 1 : (this.facts.inner?.(scope) ?? 0);
  }
}

export const quoted = (name: string): string => `\`${name.replaceAll("`", "``")}\``;

export function misplaced(call: string): never {
  throw new CodedError(javaConnectorMessages.misplacedTableExpression(call));
}

export const constant = (sql: string, facts?: Facts): ApiExpression => new ApiExpression(() => sql, facts);
export const column = (name: string): ApiExpression => constant(name === "*" ? name : quoted(name), { column: name });

const UNITS: [millis: number, name: string][] = [
  [86_400_000, "DAY"],
  [3_600_000, "HOUR"],
  [60_000, "MINUTE"],
];

export function interval(millis: number): ApiExpression {
  const [size, unit] = UNITS.find(([each]) => millis % each === 0) ?? [1000, "SECOND"];
  const digits = String(Math.trunc(Math.abs(millis) / size)).length;
  const precision = digits > 2 ? `(${digits})` : "";
  return constant(`INTERVAL '${millis / size}' ${unit}${precision}`, { amount: { value: millis, unit: "millis" } });
}

const TYPED_LITERALS: Record<string, (text: string) => string> = {
  "java.lang.Integer": (text) => text,
  "java.lang.Long": (text) => `CAST(${text} AS BIGINT)`,
  "java.lang.Short": (text) => `CAST(${text} AS SMALLINT)`,
  "java.lang.Byte": (text) => `CAST(${text} AS TINYINT)`,
  "java.lang.Float": (text) => `CAST('${text}' AS FLOAT)`,
  "java.lang.Double": (text) => (/^[-\d.]+$/.test(text) ? `${text}E0` : `CAST('${text}' AS DOUBLE)`),
  "java.lang.Boolean": (text) => text,
  "java.lang.String": quoteString,
  "java.lang.Character": quoteString,
  "java.math.BigDecimal": (text) => text,
  "java.time.LocalDate": (text) => `DATE '${text}'`,
  "java.sql.Date": (text) => `DATE '${text}'`,
  "java.sql.Timestamp": (text) => `TIMESTAMP '${text.replace(/\.0$/, "")}'`,
  "java.time.LocalDateTime": (text) => `TIMESTAMP '${text.replace(/T\d\d:\d\d$/, "$&:00").replace("T", " ")}'`,
};

/** Wherever the Table API takes an expression, any other object is a literal. */
export function expressionOf(given: unknown): ApiExpression {
  if (given instanceof ApiExpression) return given;
  if (given === null) return constant("NULL");
  if (given instanceof Duration) return interval(Number(given.toMillis()));
  const { name } = classOf(given);
  const spell = TYPED_LITERALS[name] ?? misplaced(`lit(${name})`);
  return constant(spell(toText(given)), given instanceof JavaNumber ? { amount: { value: given.doubleValue() } } : {});
}

/** In `template`, `$0` is the first operand, and `$1…` is the second and all after it. */
export function applied(template: string, operands: readonly ApiExpression[], isAggregate = false): ApiExpression {
  function sql(scope: Scope): string {
    const texts = operands.map((operand) => operand.sql(scope));
    return template.replace(/\$(\d)(…?)/g, (_, place: string, rest) =>
      rest ? texts.slice(Number(place)).join(", ") : texts[Number(place)]!,
    );
  }
  return new ApiExpression(sql, {
    role: () => (isAggregate ? "aggregate" : undefined),
    inner: (scope) => operands.reduce((sum, operand) => sum + operand.aggregateCount(scope), 0),
  });
}

/** A call of a built-in or registered function by its name, or of a user's function object. */
export function callOf(fn: object | string, operands: readonly ApiExpression[]): ApiExpression {
  const list = applied("$0…", operands);
  const sql = (scope: Scope): string =>
    `${quoted(typeof fn === "string" ? fn : scope.nameOfFunction(fn))}(${list.sql(scope)})`;
  return new ApiExpression(sql, {
    ...list.facts,
    role: (scope) => (scope.isAggregateFunction(fn) ? "aggregate" : undefined),
  });
}
