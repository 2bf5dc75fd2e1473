// Calls of the methods and constructors of the script's own classes.
import ts from "typescript";
import { isAbstract } from "../analysis/inheritance.ts";
import { anonymousClass, calleeOf, methodsOf } from "../declarations/classes.ts";
import { argumentsOf, pass, resultOf } from "../declarations/local-functions.ts";
import { type Code, code } from "../output/code.ts";
import { call } from "../output/text.ts";
import { unsupported } from "../refusal.ts";
import type { Translation } from "../translation.ts";
import { membersOf } from "../types/hierarchy.ts";
import { isTranslatable, nearestConstructorOf, parentOf, selfOf, typeOf } from "../types/own-classes.ts";
import { Type } from "../types/type.ts";
import { argumentOf } from "./library-arguments.ts";
import { type Call, constructorArguments, methodCall } from "./library-calls.ts";

export function ownMethodCall(t: Translation, node: ts.CallExpression, value: Code, key: string): Code | undefined {
  const owner = t.owners.get(value.type.shape.className);
  const fn = owner && methodsOf(t, owner).get(key);
  const inherited = membersOf(t, value.type).find(({ member }) => member.name === key);
  if (inherited?.member.modifier && value.text === "super") {
    // The script may leave out what Java's method takes, as `super.open()` does.
    const omitted = (t.frame.received ?? []).slice(node.arguments.length).map((each) => ({ node, value: each }));
    return methodCall(t, node, value, key, [...node.arguments.map((each) => argumentOf(t, each)), ...omitted]);
  }
  if (!fn || inherited) return undefined;
  if ("invoke" in fn) throw unsupported(node.expression);
  return resultOf(t, fn, call(calleeOf(value, key), ...pass(t, node, fn, argumentsOf(t, node.arguments))));
}

/** Translates the arguments of a constructor, whether the class is the script's or the library's. */
function argumentsFor(t: Translation, node: Call, type: Type): string[] {
  const owner = t.owners.get(type.shape.className);
  const constructor = owner && nearestConstructorOf(t, owner);
  if (!constructor) return constructorArguments(t, node, type);
  t.frame.throws ||= t.knows(constructor, "throws");
  return pass(t, node, constructor, argumentsOf(t, node.arguments));
}

export function superCall(t: Translation, node: ts.CallExpression): Code {
  return code(call("super", ...argumentsFor(t, node, selfOf(t, node.expression).type)), new Type("void"));
}

export function newInstance(t: Translation, node: ts.NewExpression, owner: ts.ClassLikeDeclaration): Code {
  const type = ts.isClassExpression(owner) ? parentOf(t, owner) : typeOf(t, owner);
  if (!type || !isTranslatable(t, owner) || isAbstract(owner)) throw unsupported(node);
  const args = argumentsFor(t, node, type);
  if (ts.isClassExpression(owner)) return anonymousClass(t, owner, type, args);
  return code(call(`new ${type.shape.className}`, ...args), type);
}
