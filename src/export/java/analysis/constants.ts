// Values and options that can be read from the script's text, without running it.
import ts from "typescript";
import { unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";

/** Returns the value of an expression that is a constant string or number. */
export function constantOf(t: Translation, node: ts.Expression): string | number | undefined {
  const value = t.usage.resolve(node);
  if (ts.isStringLiteralLike(value)) return value.text;
  if (ts.isNumericLiteral(value)) return Number(value.text);
  const member = ts.isPropertyAccessExpression(value) && t.checker.getSymbolAtLocation(value)?.valueDeclaration;
  return member && ts.isEnumMember(member) && member.getSourceFile() === t.script.file
    ? t.checker.getConstantValue(member)
    : undefined;
}

/** Returns a property's name, or undefined if it is computed at run time. */
export function nameOf(t: Translation, name: ts.PropertyName): string | undefined {
  return ts.isComputedPropertyName(name) ? constantOf(t, name.expression)?.toString() : name.text;
}

export function valueNodeOf(property: ts.ObjectLiteralElementLike): ts.Expression {
  if (ts.isShorthandPropertyAssignment(property)) return property.name;
  if (ts.isPropertyAssignment(property)) return property.initializer;
  if (ts.isSpreadAssignment(property)) return property.expression;
  throw unsupported(property);
}

/** Returns the properties of an object literal of options, by name. */
export function optionsOf(t: Translation, node: ts.Expression | undefined): Map<string, ts.ObjectLiteralElementLike> {
  if (!node) return new Map();
  const literal = t.usage.resolve(node);
  if (!ts.isObjectLiteralExpression(literal)) throw unsupported(node);
  return new Map(
    literal.properties.flatMap((property): [string, ts.ObjectLiteralElementLike][] =>
      ts.isSpreadAssignment(property)
        ? [...optionsOf(t, property.expression)]
        : [[nameOf(t, property.name) ?? "", property]],
    ),
  );
}
