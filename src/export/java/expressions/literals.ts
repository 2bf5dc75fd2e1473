import ts from "typescript";
import { type Code, code, int, operand, primitive, Rank } from "../output/code.ts";
import { asText, printable } from "../types/conversions.ts";
import { expression } from "./expressions.ts";
import { stringLiteral } from "../output/text.ts";
import type { Translation } from "../translation.ts";
import { Type } from "../types/type.ts";

/** A number that is written with a point stays a double. */
export function numberLiteral(value: number, written = String(value)): Code {
  const rank = value < 0 ? Rank.Unary : Rank.Primary;
  if (!Number.isFinite(value)) return primitive(`Double.${value < 0 ? "NEGATIVE" : "POSITIVE"}_INFINITY`, "double");
  if (!Number.isSafeInteger(value) || written.includes("."))
    return primitive(String(value).replace(/^-?\d+$/, "$&.0"), "double", rank);
  const digits = /^-?[1-9][\d_]*$/.test(written) ? written : String(value);
  return { ...(Math.abs(value) < 2 ** 31 ? int(digits, rank) : primitive(`${digits}L`, "long", rank)), literal: value };
}

export const textLiteral = (text: string): Code => code(stringLiteral(text), new Type("string"));

/** The text or number that an expression always is. */
export function constantOf(t: Translation, node: ts.Expression): string | number | undefined {
  const value = t.usage.resolve(node);
  if (ts.isStringLiteralLike(value)) return value.text;
  if (ts.isNumericLiteral(value)) return Number(value.text);
  const member = ts.isPropertyAccessExpression(value) && t.checker.getSymbolAtLocation(value)?.valueDeclaration;
  return member && ts.isEnumMember(member) && member.getSourceFile() === t.script.file
    ? t.checker.getConstantValue(member)
    : undefined;
}

export function concatenation(t: Translation, parts: readonly (readonly [Code, ts.Node])[]): Code {
  if (parts.length === 1) return asText(t, ...parts[0]!);
  const shown = parts.map(([part, node]) => printable(t, part, node));
  // Java would add two numbers.
  if (shown.slice(0, 2).every(({ type }) => type.kind !== "string")) shown.unshift(textLiteral(""));
  const terms = shown.map((part, index) =>
    operand(part, index === 0 && part.type.kind === "string" ? Rank.Sum : Rank.Product),
  );
  return code(terms.join(" + "), new Type("string"), Rank.Sum);
}

export function template(t: Translation, node: ts.TemplateExpression): Code {
  const fixed = ({ text }: ts.TemplateLiteralLikeNode): [Code, ts.Node][] => (text ? [[textLiteral(text), node]] : []);
  return concatenation(t, [
    ...fixed(node.head),
    ...node.templateSpans.flatMap((span) => [
      [expression(t, span.expression), span.expression] as const,
      ...fixed(span.literal),
    ]),
  ]);
}
