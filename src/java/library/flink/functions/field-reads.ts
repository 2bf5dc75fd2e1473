import type { Expression } from "../../../check/tree.ts";
import { classOf } from "../../../runtime/object.ts";
import { LambdaClass } from "../../../runtime/user-class.ts";
import type { Physical } from "../../../../types/model/physical.ts";

function unwrapped(expression: Expression): Expression {
  const keepsValue =
    expression.kind === "box" || expression.kind === "unbox" || (expression.kind === "cast" && expression.isImplicit);
  return keepsValue ? unwrapped(expression.operand) : expression;
}

/**
 * The position of a field in the engine's record, if a lambda only returns that field, as `r -> r.id` does. Most key
 * selectors and timestamp assigners do, and reading the field directly saves converting each record.
 */
export function fieldReadBy(fn: object, record: Physical, result: Physical): string | number | undefined {
  const type = classOf(fn);
  if (!(type instanceof LambdaClass)) return undefined;
  const { body, parameters } = type.lambda;
  const returned = body.length === 1 && body[0]!.kind === "return" && body[0]!.value && unwrapped(body[0]!.value);
  if (!returned || returned.kind !== "field" || !returned.target) return undefined;
  const target = unwrapped(returned.target);
  if (target.kind !== "local" || target.local !== parameters[0] || (record.kind !== "pojo" && record.kind !== "tuple"))
    return undefined;
  const { name } = returned.field;
  const position = record.kind === "pojo" ? record.names.indexOf(name) : Number(/^f(\d+)$/.exec(name)?.[1]);
  if (record.fields[position] !== result || !["String", "Long", "Integer"].includes(result.kind)) return undefined;
  return record.kind === "pojo" ? name : position;
}
