import { describeMillis } from "../../time/duration.ts";
import { logicalName } from "../../types/model/logical.ts";
import type { Call, Expression, Literal } from "../expressions/expression.ts";
import { printValue } from "../expressions/printing.ts";
import { quoteName, quoteString } from "../syntax/keywords.ts";
import type { Column } from "../table.ts";

const INFIX = /^(\W+|AND|OR|LIKE|SIMILAR TO|IS (NOT )?DISTINCT FROM)$/;

/** A column with a generated name may have its defining expression, which is then shown in place of the name. */
export interface ShownColumn extends Column {
  source?: string;
}

export function columnText({ name, source }: ShownColumn): string {
  return source ?? quoteName(name);
}

/** An expression in SQL's words, for a plan that people read. */
export function expressionText(expression: Expression, columns: readonly ShownColumn[]): string {
  if (expression.kind === "column") return columnText(columns[expression.index]!);
  return expression.kind === "literal" ? literalText(expression) : callText(expression, columns);
}

function literalText({ value, type, isKeyword }: Literal): string {
  if (value === null) return "NULL";
  if (isKeyword) return String(value);
  if (type.kind === "INTERVAL_DAY_TIME") return describeMillis(Number(value));
  const text = printValue(value, type);
  return ["STRING", "DATE", "TIME", "TIMESTAMP", "TIMESTAMP_LTZ"].includes(type.kind) ? quoteString(text) : text;
}

function isInfix(expression: Expression): boolean {
  return expression.kind === "call" && expression.operands.length > 1 && INFIX.test(expression.name);
}

function callText(call: Call, columns: readonly ShownColumn[]): string {
  const { name, operands, type } = call;
  const texts = operands.map((operand) => expressionText(operand, columns));
  const needsBrackets = (operand: Expression): boolean =>
    operand.kind === "column" ? (columns[operand.index]!.source?.includes(" ") ?? false) : isInfix(operand);
  const bracketed = texts.map((text, position) => (needsBrackets(operands[position]!) ? `(${text})` : text));
  const [first] = operands;
  if (isInfix(call)) return bracketed.join(` ${name} `);
  if (name.startsWith("IS ") && operands.length === 1) return `${bracketed[0]} ${name}`;
  if (name === "CAST" || name === "TRY_CAST")
    return `${name}(${texts[0]} AS ${logicalName({ ...type, notNull: false })})`;
  if (name === "ITEM") return `${bracketed[0]}[${texts[1]}]`;
  if (name === "FIELD" && first?.type.kind === "ROW")
    return `${texts[0]}.${quoteName(first.type.names[Number(texts[1])]!)}`;
  return `${name}(${texts.join(", ")})`;
}
