import ts from "typescript";
import { unwrap } from "../analysis/script.ts";
import { builtinCall, builtinMethodCall, filledArray } from "../builtins/builtins.ts";
import { dateMethodCall, possiblyInvalidDate, refuseRereadDate, zonedFormat } from "../builtins/dates.ts";
import { regularExpression } from "../builtins/pattern-literals.ts";
import { patternMethodCall } from "../builtins/patterns.ts";
import { connectorCall } from "../connectors/connectors.ts";
import { learnCall } from "../declarations/callbacks.ts";
import { argumentsOf, callFunction } from "../declarations/local-functions.ts";
import { withOwner } from "../expressions/access.ts";
import { expression } from "../expressions/expressions.ts";
import { noteDroppedKeys } from "../json/readings.ts";
import type { Code } from "../output/code.ts";
import { unsupported } from "../refusal.ts";
import { rowCall, rowMethodCall } from "../streams/information.ts";
import { environmentCall, rewrittenCall } from "../streams/rewrites.ts";
import { sourceCall } from "../streams/sources.ts";
import { noteStream } from "../streams/streams.ts";
import type { Translation } from "../translation.ts";
import { known } from "../types/conversions.ts";
import { classMadeBy } from "../types/own-classes.ts";
import { type Call, methodCall, staticCall } from "./library-calls.ts";
import { newInstance, ownMethodCall, superCall } from "./own-calls.ts";

/** Translates a call of a parameter. The call decides which functional interface the parameter has in Java. */
function parameterCall(t: Translation, node: ts.CallExpression): Code | undefined {
  const callee = unwrap(node.expression);
  const parameter = t.checker.getSymbolAtLocation(callee)?.valueDeclaration;
  if (!parameter || !ts.isParameter(parameter)) return undefined;
  if (!learnCall(t, parameter, node)) throw unsupported(node);
  return methodCall(t, node, known(expression(t, callee), callee), "apply");
}

export function callOrNew(t: Translation, node: Call): Code {
  const callee = unwrap(node.expression);
  const path = t.usage.libraryNameOf(callee);
  if (ts.isNewExpression(node)) {
    const owner = classMadeBy(t, node);
    if (owner) return newInstance(t, node, owner);
    if (path === undefined) throw unsupported(node);
    if (path === "RegExp") return regularExpression(t, node);
    if (path === "Intl.DateTimeFormat") return zonedFormat(t, node);
    if (path === "Date") refuseRereadDate(t, node);
    return (path === "Date" ? possiblyInvalidDate(t, node) : undefined) ?? staticCall(t, node, `${path}.constructor`);
  }
  if (callee.kind === ts.SyntaxKind.SuperKeyword) return superCall(t, node);
  const fn = t.usage.functionOf(t.usage.declarationOf(callee));
  if (fn) return callFunction(t, node, fn, argumentsOf(t, node.arguments));
  const isOnConstant = ts.isPropertyAccessExpression(callee) && /\.[A-Z_]+\.\w+$/.test(path ?? "");
  if (path !== undefined && !isOnConstant)
    return (
      builtinCall(t, node, path) ??
      connectorCall(t, node, path) ??
      rowCall(t, node, path) ??
      environmentCall(t, node, path) ??
      staticCall(t, node, path)
    );
  const whole = filledArray(t, node) ?? parameterCall(t, node);
  if (whole) return whole;
  if (!ts.isPropertyAccessExpression(callee) || node.questionDotToken) throw unsupported(node);
  const name = callee.name.text;
  return withOwner(t, callee, (receiver) => {
    known(receiver, callee.expression);
    if (/^print(ToErr)?$/.test(name)) noteDroppedKeys(t, callee.name, receiver.type);
    const special = [
      ownMethodCall,
      sourceCall,
      rewrittenCall,
      rowMethodCall,
      builtinMethodCall,
      patternMethodCall,
      dateMethodCall,
    ];
    for (const translate of special) {
      const result = translate(t, node, receiver, name);
      if (result) return noteStream(t, node, receiver, name, result);
    }
    return noteStream(t, node, receiver, name, methodCall(t, node, receiver, name));
  });
}
