// The type that a script declares for what `JSON.parse` gives.
import ts from "typescript";
import type { Translation } from "../translation.ts";
import { holderOf } from "./checks.ts";

const { TypeFlags } = ts;

function ifTelling({ checker }: Translation, type: ts.Type | undefined): ts.Type | undefined {
  const present = type?.getNonNullableType();
  if (!present || present.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.Never | TypeFlags.NonPrimitive))
    return undefined;
  const isOpen = (part: ts.Type | undefined): boolean => !part || !!(part.flags & (TypeFlags.Any | TypeFlags.Unknown));
  // These are what `{}` and a pattern with no annotation ask for.
  const isBare =
    present.flags & TypeFlags.Object &&
    !present.getStringIndexType() &&
    present.getProperties().every((field) => isOpen(checker.getTypeOfSymbol(field)));
  return isBare ? undefined : type;
}

/**
 * Returns the declared type of the items that a `map` call gives. It comes from the type argument, the variable or the
 * next call.
 */
function mappedBy(t: Translation, callback: ts.Node): ts.Type | undefined {
  const { checker } = t;
  const { parent: mapping } = callback;
  if (!ts.isCallExpression(mapping) || !/\.map$/.test(mapping.expression.getText())) return undefined;
  if (mapping.typeArguments?.[0]) return checker.getTypeFromTypeNode(mapping.typeArguments[0]);
  const next = mapping.parent.parent;
  if (ts.isPropertyAccessExpression(mapping.parent) && ts.isCallExpression(next) && next.arguments[0]) {
    const [first] = checker.getTypeAtLocation(next.arguments[0]).getCallSignatures()[0]?.parameters ?? [];
    return ifTelling(t, first && checker.getTypeOfSymbol(first));
  }
  const whole = checker.getContextualType(mapping);
  return ifTelling(t, (whole as ts.TypeReference | undefined)?.typeArguments?.[0]);
}

function claimedAt(t: Translation, node: ts.Expression): ts.Type | undefined {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent) || ts.isNonNullExpression(parent)) return claimedAt(t, parent);
  if (ts.isAssertionExpression(parent) || ts.isSatisfiesExpression(parent))
    return ifTelling(t, t.checker.getTypeFromTypeNode(parent.type)) ?? claimedAt(t, parent);
  if (ts.isSpreadAssignment(parent) || ts.isTemplateSpan(parent)) return undefined;
  const fn = ts.isReturnStatement(parent) ? ts.findAncestor(parent, ts.isFunctionLike) : parent;
  return ifTelling(t, t.checker.getContextualType(node)) ?? (fn && ts.isFunctionLike(fn) ? mappedBy(t, fn) : undefined);
}

/** `node` is the call, or `JSON.parse` itself where it is passed by name. */
export function targetOf(t: Translation, node: ts.Expression): ts.Type | undefined {
  if (!ts.isCallExpression(node)) return mappedBy(t, node);
  const claimed = claimedAt(t, node);
  const holder = holderOf(t, node);
  // A variable without a type gets one where it is passed on, or from a type guard.
  const later = (holder ? t.usage.referencesTo(holder) : [])
    .flatMap((use) => [claimedAt(t, use), ifTelling(t, t.checker.getTypeAtLocation(use))])
    .filter((type) => type !== undefined);
  const isNamed = (type: ts.Type): boolean => {
    const { aliasSymbol, symbol } = type.getNonNullableType();
    return (aliasSymbol ?? symbol)?.declarations?.[0]?.getSourceFile() === t.script.file;
  };
  return claimed ?? later.find(isNamed) ?? later.find((type) => !type.isIntersection());
}
