import { defineMessages } from "../message.ts";
import { count } from "./grammar.ts";

const followedBy = (advice: string): string => (advice ? ` ${advice}` : "");

/** Mistakes start with javac's words, so that a search for them finds the usual explanations. */
export const javaCheckMessages = defineMessages("javaCheck", {
  noMain: () => "No class has a main method. Add public static void main(String[] args).",
  tooComplex: () => "This code is too large or too deeply nested to compile. Split it into smaller parts.",
  missingClass: (name: string, packages: string[]) =>
    `cannot find symbol: class ${name}. Add the file that declares it, or paste the class.` +
    (packages.length > 0 ? ` If it is from ${packages.join(" or ")}, it is not supported here.` : ""),
  unsupportedClass: (name: string) => `The class ${name} is not supported here.`,
  unsupportedMember: (kind: "variable" | "method", owner: string, member: string, advice: string) =>
    `The ${kind === "method" ? "method" : "field"} ${owner}.${member} does not exist, or is not supported here.${followedBy(advice)}`,
  unsupportedOverload: (kind: "method" | "constructor", owner: string, call: string, known: string[]) =>
    `The ${kind} ${kind === "method" ? `${owner}.${call}` : `${call} of ${owner}`} does not exist, or is not supported here.` +
    (known.length > 0 ? ` These are: ${known.join(", ")}.` : ""),
  unsupportedLambda: (name: string) => `A lambda is not supported as a ${name} here. Write a class that implements it.`,
  unsupportedOverride: (method: string, owner: string, advice: string) =>
    `${method} overrides no method of ${owner}, or one that is not supported here, so it would never be called.${followedBy(advice)}`,
  nativeMethod: (name: string) => `The native method ${name} cannot run here.`,
  unknownType: () => "The type of this value is not known.",
  didYouMean: (name: string) => `Did you mean ${name}?`,
  onlyObject: () => "Only Object is known of this value. Cast it, or write out the types that it comes from.",

  cannotFind: (kind: "variable" | "method", name: string, advice: string) =>
    `cannot find symbol: ${kind} ${name}.${followedBy(advice)}`,
  cannotFindMember: (kind: "variable" | "method" | "class", name: string, owner: string, advice: string) =>
    `cannot find symbol: ${kind} ${name} in ${owner}.${followedBy(advice)}`,
  alreadyDefined: (kind: "variable" | "method" | "constructor" | "class", name: string) =>
    `${kind} ${name} is already defined.`,
  privateAccess: (name: string, owner: string) => `${name} has private access in ${owner}.`,
  staticContext: (kind: "variable" | "method", name: string) =>
    `non-static ${kind} ${name} cannot be referenced from a static context.`,
  noOuterInstance: (name: string) =>
    `an enclosing instance that contains ${name} is required. Declare the class static.`,

  incompatibleTypes: (from: string, to: string) => `incompatible types: ${from} cannot be converted to ${to}.`,
  lossyConversion: (from: string, to: string) => `incompatible types: possible lossy conversion from ${from} to ${to}.`,
  voidNotAllowed: () => "'void' type not allowed here.",
  referenceRequired: (type: string) => `unexpected type: a class or an array is required, but this is ${type}.`,
  variableRequired: () => "unexpected type: a variable is required, but this is a value.",
  typeArgumentCount: (name: string, required: number) =>
    `wrong number of type arguments: ${name} takes ${count(required, "argument")}.`,
  notDereferenceable: (type: string) => `${type} cannot be dereferenced.`,
  badOperand: (type: string, operator: string) => `bad operand type ${type} for unary operator '${operator}'.`,
  badOperands: (operator: string, left: string, right: string) =>
    `bad operand types for binary operator '${operator}': ${left} and ${right}.`,
  arrayRequired: (type: string) => `array required, but ${type} found.`,
  misplacedInitializer: () => "illegal initializer: braces can only give an array its first value.",
  cannotInfer: (name: string) => `cannot infer type for local variable ${name}.`,
  notIterable: (type: string) => `for-each not applicable to ${type}: an array or an Iterable is required.`,

  noSuitable: (kind: "method" | "constructor", call: string, known: string[]) =>
    `no suitable ${kind} found for ${call}.${known.length > 0 ? ` Declared: ${known.join(", ")}.` : ""}`,
  ambiguous: (first: string, second: string) => `reference is ambiguous: both ${first} and ${second} match.`,
  abstractClass: (name: string) => `${name} is abstract; cannot be instantiated.`,
  notInstantiable: (name: string) => `${name} cannot be instantiated.`,
  abstractSuper: (name: string) => `abstract method ${name} cannot be accessed directly.`,
  misplacedConstructorCall: (keyword: string) => `call to ${keyword} must be first statement in constructor.`,
  notFunctional: (type: string) => `incompatible types: ${type} is not a functional interface.`,
  lambdaWithoutTarget: () => "a lambda expression or method reference needs an explicit target type.",
  lambdaParameters: (type: string, parameters: string) =>
    `incompatible parameter types in lambda expression: ${type} takes (${parameters}).`,
  badMethodReference: (name: string, parameters: string) =>
    `invalid method reference: ${name} cannot be applied to (${parameters}).`,

  interfaceExpected: () => "interface expected here.",
  classExpected: () => "a class is expected here. An interface goes after implements.",
  cyclicInheritance: (name: string) => `cyclic inheritance involving ${name}.`,
  finalSuperclass: (name: string) => `cannot inherit from final ${name}.`,
  notOverridden: (name: string, method: string, owner: string) =>
    `${name} is not abstract and does not override abstract method ${method} in ${owner}.`,
  overridesNothing: () => "method does not override or implement a method from a supertype.",
  wrongResult: (method: string, owner: string, given: string, wanted: string) =>
    `${method} cannot override the method in ${owner}: return type ${given} is not compatible with ${wanted}.`,
  missingBody: () => "missing method body, or declare abstract.",

  missingReturn: () => "missing return statement.",
  missingReturnValue: () => "incompatible types: missing return value.",
  unexpectedReturnValue: () => "incompatible types: unexpected return value.",
  unreachable: () => "unreachable statement.",
  misplacedJump: (statement: string) => `${statement} has nothing to jump to from here.`,
  notInitialized: (name: string) => `variable ${name} might not have been initialized.`,
  finalVariable: (name: string) => `cannot assign a value to final variable ${name}.`,
  notEffectivelyFinal: (name: string, isInLambda: boolean) =>
    `local variables referenced from ${isInLambda ? "a lambda expression" : "an inner class"} must be final or effectively final, but ${name} changes.`,
  unreportedException: (name: string) => `unreported exception ${name}; must be caught or declared to be thrown.`,
  badSelector: (type: string) => `selector type ${type} is not allowed in a switch.`,
  constantRequired: () => "constant expression required.",
  notEnumConstant: (name: string) => `an enum switch case label must be the name of a constant of ${name}.`,
  duplicateLabel: () => "duplicate case label.",
  notExhaustive: () => "the switch expression does not cover all possible input values.",
  missingYield: () => "the switch expression completes without providing a value.",
});
