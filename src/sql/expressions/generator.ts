import { sqlExpressionMessages } from "../../messages/en/sql-expression.ts";
import { CodedError } from "../../messages/message.ts";
import type { Logical } from "../../types/model/logical.ts";
import { Code } from "../../types/code-generation.ts";
import { epochMillis, type Timestamp } from "../../types/values/timestamps.ts";
import { SqlError } from "../span.ts";
import { type Converter, converterOf } from "./casts/convert.ts";
import { fitText } from "./casts/to-text.ts";
import { formOf, isConstant } from "./constants.ts";
import type { Call, Expression, ExpressionScope } from "./expression.ts";
import type { Site } from "./forms.ts";
import { asValueList } from "./in-list.ts";
import { typesOf } from "./parameters.ts";
import { isTimestamp } from "./types.ts";
import { floorMod } from "../../jdk/time/calendar.ts";
import { nanosOfSecond, timestampAt } from "./values/calendar.ts";

/** The value of an expression that `isConstant`. */
export function evaluateConstant(expression: Expression, zone: string): unknown {
  if (expression.kind === "literal") return expression.value;
  const scope: ExpressionScope = { zone, currentTime: () => 0, currentWatermark: () => -Infinity, random: () => 0 };
  const generator = new Generator(scope, () => "null", false);
  return asLiteral(generator.finish<() => unknown>("", generator.valueOf(expression))(), expression.type);
}

/** Flink's planner makes a literal of a constant, which keeps no more digits or characters than its type has, nor the sign of a zero. */
function asLiteral(value: unknown, type: Logical): unknown {
  if (value === null) return null;
  if (Object.is(value, -0)) return 0;
  if (isTimestamp(type)) {
    const millis = epochMillis(value);
    return timestampAt(millis - floorMod(millis, 1000), nanosOfSecond(value as Timestamp), type.precision);
  }
  return type.kind === "STRING" && type.isFixed ? fitText(value as string, type.length!, true) : value;
}

/**
 * Writes expressions out as one JavaScript function, with a statement for each call. `a + 1 > b` becomes:
 *
 *     const field0 = row.valueAt(0);
 *     at = 0; const field1 = field0 === null ? null : (field0 + 1) | 0;
 *     const field2 = row.valueAt(1);
 *     at = 1; const field3 = field1 === null || field2 === null ? null : field1 > field2;
 *
 * Of the query's own values, only numbers and booleans enter the text. `at` says which call a failure belongs to.
 */
export class Generator {
  private readonly code = new Code();
  private readonly statements: string[] = [];
  private readonly calls: Call[] = [];
  private readonly names = new Map<unknown, string>();
  /** The values that are known not to be null. */
  private readonly constants = new Set<string>();
  /** The variables that hold calls and columns, for each block that is open. */
  private readonly blocks = [new Map<Expression | number, string>()];

  constructor(
    private readonly scope: ExpressionScope,
    private readonly readColumn: (index: number) => string,
    private foldsConstants = true,
  ) {}

  /** Adds the statements that work an expression out, and gives the variable or literal that then has its value. */
  valueOf(expression: Expression): string {
    if (expression.kind === "literal") return this.constant(expression.value);
    const key = expression.kind === "column" ? expression.index : expression;
    const known = this.blocks.findLast((block) => block.has(key))?.get(key);
    if (known) return known;
    const value =
      expression.kind === "column" ? this.define(this.readColumn(expression.index)) : this.valueOfCall(expression);
    this.blocks.at(-1)!.set(key, value);
    return value;
  }

  finish<T>(parameters: string, result: string): T {
    const { calls } = this;
    const place = this.refer((error: unknown, at: number) => placed(error, calls[at]));
    return this.code.compile(`(${parameters}) => {
      let at = -1;
      try {
        ${this.statements.join("\n")}
        return ${result};
      } catch (error) {
        throw ${place}(error, at);
      }
    }`);
  }

  private readonly refer = (value: unknown): string => {
    if (!this.names.has(value)) this.names.set(value, this.code.refer(value));
    return this.names.get(value)!;
  };

  private constant(value: unknown): string {
    if (value === null) return "null";
    const isPlain = typeof value === "boolean" || typeof value === "number";
    const text = isPlain ? `(${Object.is(value, -0) ? "-0" : value})` : this.refer(value);
    this.constants.add(text);
    return text;
  }

  private define(value: string, call?: Call): string {
    const variable = this.code.variable();
    this.statements.push(`${call ? `at = ${this.calls.push(call) - 1}; ` : ""}const ${variable} = ${value};`);
    return variable;
  }

  private inBlock(opening: string, write: () => void): void {
    this.statements.push(`${opening} {`);
    this.blocks.push(new Map());
    write();
    this.blocks.pop();
    this.statements.push("}");
  }

  private valueOfCall(call: Call): string {
    if (!this.foldsConstants || !isConstant(call)) return this.compute(call);
    try {
      return this.constant(evaluateConstant(call, this.scope.zone));
    } catch (error) {
      if (!(error instanceof SqlError)) throw error;
      // As on Flink, a constant that fails does so only when a row reaches it.
      this.foldsConstants = false;
      const value = this.compute(call);
      this.foldsConstants = true;
      return value;
    }
  }

  private compute(call: Call): string {
    const { name, operands, type, userFunction } = call;
    const form = formOf(call);
    if (form && "isLazy" in form) return name === "AND" || name === "OR" ? this.connective(call) : this.choice(call);

    const values = operands.map((operand) => this.valueOf(operand));
    const types = typesOf(operands);
    if (userFunction) {
      const evaluate = this.refer((given: unknown[]) => userFunction.evaluate(given, types, type));
      return this.define(`${evaluate}([${values.join()}])`, call);
    }
    if (name === "CAST" || name === "TRY_CAST") {
      const convert = converterOf(types[0]!, type, this.scope.zone);
      if (!convert) return values[0]!;
      return this.define(
        this.unlessNull(values, `${this.refer(name === "CAST" ? convert : orNull(convert))}(${values[0]})`),
        call,
      );
    }
    if (!form) throw new SqlError(sqlExpressionMessages.unsupportedFunction(name), call.span);

    const site: Site = { operands, types, result: type, scope: this.scope, refer: this.refer };
    const result =
      "code" in form
        ? form.code(values, site)
        : `${this.refer("run" in form ? form.run : form.bind(site))}(${values.join()})`;
    return this.define(form.nulls === "handled" ? result : this.unlessNull(values, result), call);
  }

  /** Even a type that says `NOT NULL` may hold null, as when a decimal overflows, so only constants are trusted. */
  private unlessNull(values: readonly string[], result: string): string {
    const checks = values.filter((value) => !this.constants.has(value)).map((value) => `${value} === null`);
    return checks.length === 0 ? result : `${checks.join(" || ")} ? null : (${result})`;
  }

  /** `AND` or `OR`, which stops at the first operand that decides it. */
  private connective(call: Call): string {
    const list = asValueList(call);
    if (list) {
      const value = this.valueOf(list.operand);
      return this.define(
        this.unlessNull([value], `${this.refer(list.values)}.has(${value}) || ${list.hasNull ? null : false}`),
      );
    }
    const deciding = call.name === "OR";
    const result = this.code.variable();
    this.statements.push(`let ${result} = ${!deciding};`);
    this.inBlock(`${result}:`, () => {
      for (const operand of call.operands) {
        const value = this.valueOf(operand);
        this.statements.push(
          `if (${value} === ${deciding}) { ${result} = ${deciding}; break ${result}; }`,
          `if (${value} === null) ${result} = null;`,
        );
      }
    });
    return result;
  }

  /** `CASE` or `IF`. Its branches follow one another, so that thousands of them do not nest. */
  private choice({ operands }: Call): string {
    const result = this.code.variable();
    const choose = (branch: Expression): void => {
      const value = this.valueOf(branch);
      this.statements.push(`${result} = ${value}; break ${result};`);
    };
    this.statements.push(`let ${result};`);
    this.inBlock(`${result}:`, () => {
      for (let when = 0; when < operands.length - 1; when += 2)
        this.inBlock(`if (${this.valueOf(operands[when]!)} === true)`, () => choose(operands[when + 1]!));
      choose(operands.at(-1)!);
    });
    return result;
  }
}

function orNull(convert: Converter): Converter {
  return (value) => {
    try {
      return convert(value);
    } catch (error) {
      if (error instanceof CodedError) return null;
      throw error;
    }
  };
}

/** Adds the place in the query to a built-in function's error. An error from a user's function stays as it is. */
function placed(error: unknown, call: Call | undefined): unknown {
  if (!call || call.userFunction || error instanceof SqlError) return error;
  if (error instanceof CodedError) return new SqlError(error.coded, call.span);
  // The JavaScript engine has limits of its own, such as on the length of a string.
  return error instanceof RangeError
    ? new SqlError(sqlExpressionMessages.callFailed(call.name, error.message), call.span)
    : error;
}
