import { logicalName } from "../../../types/model/logical.ts";
import { JavaArray } from "../../runtime/array.ts";
import { ClassObject } from "../../runtime/class-object.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { javaEnum, type LibraryEnum } from "../../runtime/enum.ts";
import type { LongBox } from "../../runtime/boxes.ts";
import { instanceOf } from "../connectors/instances.ts";
import { dataTypeOf, TABLE_API, type TypeGiven } from "./data-types.ts";
import { aliased, BOUNDS, METHODS, rowCount } from "./expression-methods.ts";
import { ApiExpression, applied, callOf, column, constant, expressionOf, quoted } from "./expressions.ts";

const EXPRESSIONS = "org.apache.flink.table.expressions";

const operandsOf = (args: readonly unknown[]): ApiExpression[] =>
  args.flatMap((arg) => (arg instanceof JavaArray ? arg.items : [arg])).map(expressionOf);

const typeText = (type: TypeGiven): string => logicalName({ ...dataTypeOf(type).logical, notNull: false });
const castTo = (value: unknown, type: TypeGiven, call = "CAST"): ApiExpression =>
  applied(`${call}($0 AS $1)`, [expressionOf(value), constant(typeText(type))]);

function sharedMethods(): Members<ApiExpression> {
  return Object.fromEntries(
    Array.from(METHODS, ([key, method]) => {
      const [name, count] = key.split("/");
      function call(this: ApiExpression, ...args: unknown[]): ApiExpression {
        return method(this, ...operandsOf(args));
      }
      return [`ApiExpression ${name}(${new Array(Number(count)).fill("Object").join()})`, call];
    }),
  );
}

javaEnum(`enum ${EXPRESSIONS}.TimeIntervalUnit`, [
  "YEAR",
  "QUARTER",
  "MONTH",
  "WEEK",
  "DAY",
  "HOUR",
  "MINUTE",
  "SECOND",
]);

function byUnit(name: string, template: string): Members<ApiExpression> {
  return {
    [`ApiExpression ${name}(TimeIntervalUnit)`]({ constantName }: LibraryEnum) {
      return applied(template.replace("unit", constantName), [this]);
    },
  };
}

javaClass(`interface ${EXPRESSIONS}.Expression`);
javaClass(`final class ${TABLE_API}.ApiExpression implements Expression`, ApiExpression, {
  ...sharedMethods(),
  ...byUnit("extract", "EXTRACT(unit FROM $0)"),
  ...byUnit("floor", "FLOOR($0 TO unit)"),
  ...byUnit("ceil", "CEIL($0 TO unit)"),
  "ApiExpression as(String, String...)"(name: string, { items }: JavaArray<string>) {
    return aliased(this, [name, ...items]);
  },
  "ApiExpression in(Object...)"(values: JavaArray) {
    return applied("($0 IN ($1…))", [this, ...operandsOf([values])]);
  },
  "ApiExpression get(String)"(field: string) {
    return new ApiExpression((scope) => `(${this.sql(scope)}).${quoted(field)}`, {
      names: [`${this.outputName}$${field}`],
    });
  },
  "ApiExpression cast(DataType)"(type: TypeGiven) {
    return castTo(this, type);
  },
  "ApiExpression cast(TypeInformation<?>)"(type: TypeGiven) {
    return castTo(this, type);
  },
  "ApiExpression tryCast(DataType)"(type: TypeGiven) {
    return castTo(this, type, "TRY_CAST");
  },
});

/** The SQL templates of the functions, by signature. Every argument is an operand. */
const FUNCTIONS = {
  "not(Object)": "(NOT $0)",
  "negative(Object)": "(-$0)",
  "ifThenElse(Object, Object, Object)": "CASE WHEN $0 THEN $1 ELSE $2 END",
  "coalesce(Object...)": "COALESCE($0…)",
  "concat(Object, Object...)": "CONCAT($0…)",
  "concatWs(Object, Object, Object...)": "CONCAT_WS($0…)",
  "array(Object, Object...)": "ARRAY[$0…]",
  "map(Object, Object, Object...)": "MAP[$0…]",
  "dateFormat(Object, Object)": "DATE_FORMAT($0, $1)",
  "toTimestampLtz(Object, Object)": "TO_TIMESTAMP_LTZ($0, $1)",
  "toTimestamp(Object)": "TO_TIMESTAMP($0)",
  "toTimestamp(Object, Object)": "TO_TIMESTAMP($0, $1)",
  "fromUnixtime(Object)": "FROM_UNIXTIME($0)",
  "currentTimestamp()": "CURRENT_TIMESTAMP",
  "localTimestamp()": "LOCALTIMESTAMP",
  "currentDate()": "CURRENT_DATE",
  "currentWatermark(Object)": "CURRENT_WATERMARK($0)",
  "sourceWatermark()": "SOURCE_WATERMARK()",
  "uuid()": "UUID()",
  "rand()": "RAND()",
};

const chained =
  (method: string) =>
  (...args: unknown[]): ApiExpression =>
    operandsOf(args).reduce((left, right) => METHODS.get(`${method}/1`)!(left, right));

const call = (fn: object | string, args: JavaArray): ApiExpression =>
  callOf(fn instanceof ClassObject ? instanceOf<object>(fn) : fn, operandsOf([args]));

javaClass(`final class ${TABLE_API}.Expressions`, {
  ...Object.fromEntries(
    Object.entries(FUNCTIONS).map(([signature, template]) => [
      `static ApiExpression ${signature}`,
      (...args: unknown[]) => applied(template, operandsOf(args)),
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(BOUNDS).map(([name, bound]) => [`static final ApiExpression ${name}`, () => bound]),
  ),
  "static ApiExpression $(String)": column,
  "static ApiExpression row(Object, Object...)"(...args: unknown[]) {
    const cells = operandsOf(args);
    const { sql, facts } = applied("ROW($0…)", cells);
    return new ApiExpression(sql, { ...facts, cells });
  },
  "static ApiExpression col(String)": column,
  "static ApiExpression lit(Object)": expressionOf,
  "static ApiExpression lit(Object, DataType)": castTo,
  "static ApiExpression nullOf(DataType)": (type: TypeGiven) => castTo(null, type),
  "static ApiExpression rowInterval(Long)": ({ value }: LongBox) => rowCount(Number(value)),
  "static ApiExpression and(Object, Object, Object...)": chained("and"),
  "static ApiExpression or(Object, Object, Object...)": chained("or"),
  "static ApiExpression callSql(String)": (sql: string) => constant(`(${sql})`),
  "static ApiExpression call(String, Object...)": call,
  "static ApiExpression call(UserDefinedFunction, Object...)": call,
  "static ApiExpression call(Class<? extends UserDefinedFunction>, Object...)": call,
});
