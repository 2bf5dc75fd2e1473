// A NullPointerException says what was null, in the words of Java 17.
import type { MethodSymbol } from "../check/symbols.ts";
import type { Expression } from "../check/tree.ts";
import { erasure, type Type } from "../check/types.ts";
import { erasedNameOf } from "../runtime/class-object.ts";
import { throwNullPointer } from "../runtime/operations.ts";
import { literal } from "./output.ts";
import type { Scope } from "./scope.ts";

const MOST_STEPS = 5;
const NEVER_NULL = new Set<Expression["kind"]>(["this", "new", "newArray", "lambda", "concat", "box", "classLiteral"]);

export function isNeverNull(node: Expression): boolean {
  return NEVER_NULL.has(node.kind) || (node.kind === "literal" && node.value !== null);
}

/** The value of `code`, which is that of `node`. If it is null, `action` is what could not be done. */
export function nonNull(scope: Scope, node: Expression, code: string, line: number, action: string): string {
  if (isNeverNull(node)) return code;
  const source = (node.kind === "local" && scope.substitutes.get(node.local)?.variable) || node;
  return `(${code}??${scope.callAt(line, throwNullPointer, literal(`Cannot ${action}${because(source)}`))})`;
}

function typeName(type: Type): string {
  return erasedNameOf(type).replace(/^java\.lang\.(?=String|Object)/, "");
}

function methodName(method: MethodSymbol, target: Expression | undefined): string {
  const isObjects = [method, ...method.overrides].some(({ owner }) => owner.name === "java.lang.Object");
  const through = target && erasure(target.type);
  const isInterface = through?.kind === "class" && through.symbol.kind === "interface";
  const owner = typeName(!through || (isObjects && !isInterface) ? method.owner.type : through);
  const parameters = method.parameters.map(({ type }) => typeName(type)).join(", ");
  return `${isObjects && isInterface ? "Object" : owner}.${method.name}(${parameters})`;
}

export function invoking(method: MethodSymbol, target: Expression): string {
  return `invoke "${methodName(method, target)}"`;
}

/** Names an array's kind, as in the message "load from int array". */
export function arrayKind(element: Type): string {
  if (element.kind !== "primitive") return "object array";
  return `${element.name === "byte" || element.name === "boolean" ? "byte/boolean" : element.name} array`;
}

function because(node: Expression): string {
  if (node.kind === "cast") return because(node.operand);
  const source = sourceOf(node, MOST_STEPS);
  if (source === undefined) return "";
  return ` because ${node.kind === "call" ? "the return value of " : ""}"${source}" is null`;
}

function sourceOf(node: Expression, stepsLeft: number): string | undefined {
  if (stepsLeft === 0) return undefined;
  const inner = (part: Expression): string | undefined => sourceOf(part, stepsLeft - 1);
  switch (node.kind) {
    case "literal":
      return typeof node.value === "string" ? undefined : String(node.value);
    case "local":
      return node.local.name;
    case "this":
      return ["this", ...node.path.map(() => "this$0")].join(".");
    case "cast":
      return sourceOf(node.operand, stepsLeft);
    case "field":
      return [node.target ? inner(node.target) : typeName(node.field.owner.type), node.field.name]
        .filter(Boolean)
        .join(".");
    case "element":
      return `${inner(node.array) ?? "..."}[${inner(node.index) ?? "..."}]`;
    case "call":
      return methodName(node.method, node.target);
    default:
      return undefined;
  }
}
