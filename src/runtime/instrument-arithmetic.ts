// A script is rewritten only for a run in which a stray cell has made a column text, so clean files pay nothing.
//
//   a.v + b.v            __checks.sum(a.v + __checks.addend(b.v), "v", "v")
//   a.v *= 2             __checks.update(a.v, a.v *= __checks.number(2))
//   a.v > b.v            __checks.compare(a.v, ">", b.v)
//   Math.max(a.v, 0)     Math.max(__checks.number(a.v), 0)
import { parse } from "@babel/parser";
import type { BinaryExpression, Node } from "@babel/types";
import type { ArithmeticChecks } from "./arithmetic-checks.ts";

const ADDITION = /^\+=?$/;
const OTHER_ARITHMETIC = /^(?:[-*/%]|\*\*)=?$/;
const COMPARISON = /^[<>]=?$/;
const SAFE_TO_REREAD = /^[\w$]+(?:\.[\w$]+|\[\d+\])*$/;
const GIVES_TEXT = ["String", "toString", "toFixed", "padStart", "padEnd", "join"];

/** Sends a script's arithmetic and comparisons through `ArithmeticChecks`. Lines keep their numbers. */
export function instrumentArithmetic(source: string): string {
  const spreadIntoMath = new Set<Node>();
  const joinedKeys = new Set<Node>();

  function rewrite(node: Node): string {
    for (const join of joinsOfKey(node)) joinedKeys.add(join);
    const checks = checksOfParts(node);
    const parts = partsOf(node);
    if (node.type === "BinaryExpression" && COMPARISON.test(node.operator) && !parts.some(isText)) return compare(node);

    let [code, copied] = ["", node.start!];
    for (const part of parts) {
      // A shorthand property is its own key and value.
      if (part.start! < copied) continue;
      const check = checks.get(part);
      code += source.slice(copied, part.start!) + (check ? call(check, rewrite(part)) : rewrite(part));
      copied = part.end!;
    }
    code += source.slice(copied, node.end!);
    if ([...checks.values()].includes("addend")) return call("sum", [code, ...parts.flatMap(fieldOf)].join(", "));
    const updated = isUpdate(node) ? source.slice(parts[0]!.start!, parts[0]!.end!) : "";
    return SAFE_TO_REREAD.test(updated) ? call("update", `${updated}, ${code}`) : code;
  }

  function compare({ left, operator, right }: BinaryExpression): string {
    const lineBreaks = source.slice(left.end!, right.start!).replace(/[^\r\n]/g, "");
    return call("compare", `${rewrite(left)}, "${operator}",${lineBreaks} ${rewrite(right)}`);
  }

  /** The check that each operand goes through. */
  function checksOfParts(node: Node): Map<Node, keyof ArithmeticChecks> {
    const all = (check: keyof ArithmeticChecks, ...operands: Node[]): Map<Node, keyof ArithmeticChecks> =>
      new Map(operands.filter((operand) => operand.type !== "SpreadElement").map((operand) => [operand, check]));
    if (node.type === "BinaryExpression" || node.type === "AssignmentExpression") {
      const { left, operator, right } = node;
      if (ADDITION.test(operator) && !isText(left) && !isText(right) && !joinedKeys.has(node))
        return all("addend", right);
      if (OTHER_ARITHMETIC.test(operator)) return all("number", right, ...(operator.endsWith("=") ? [] : [left]));
    }
    if (node.type === "UnaryExpression" && node.operator === "-" && !node.argument.type.endsWith("Literal"))
      return all("number", node.argument);
    if (node.type === "NewExpression" && isNamed(node.callee, "Date") && node.arguments.length === 1)
      return all("millis", ...node.arguments);
    if (node.type === "SpreadElement" && spreadIntoMath.has(node)) return all("numbers", node.argument);
    if (
      node.type === "CallExpression" &&
      node.callee.type === "MemberExpression" &&
      isNamed(node.callee.object, "Math")
    ) {
      for (const argument of node.arguments) spreadIntoMath.add(argument);
      return all("number", ...node.arguments);
    }
    return new Map();
  }

  const program = parseScript(source);
  return program ? source.slice(0, program.start!) + rewrite(program) + source.slice(program.end!) : source;
}

/** Returns undefined for the rare script that Sucrase accepts and Babel does not. Such a script runs unchecked. */
function parseScript(source: string): Node | undefined {
  try {
    return parse(source, {
      sourceType: "module",
      plugins: ["typescript"],
      createParenthesizedExpressions: true,
      attachComment: false,
      errorRecovery: true,
    }).program;
  } catch {
    return undefined;
  }
}

/** The leading space separates the call from a keyword, as in `return(a)+b`. */
const call = (check: keyof ArithmeticChecks, code: string): string => ` __checks.${check}(${code})`;

/** A node's children, in the order of the text. */
function partsOf(node: Node): Node[] {
  const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.start === "number";
  return Object.values(node)
    .flat()
    .filter(isNode)
    .sort((a, b) => a.start! - b.start! || b.end! - a.end!);
}

function isUpdate(node: Node): boolean {
  return (
    node.type === "UpdateExpression" || (node.type === "AssignmentExpression" && OTHER_ARITHMETIC.test(node.operator))
  );
}

/** The name in `row.name` or `row["name"]`, as code. */
function fieldOf(node: Node): string[] {
  if (node.type !== "MemberExpression") return [];
  const { property, computed } = node;
  if (property.type === "StringLiteral") return [JSON.stringify(property.value)];
  return property.type === "Identifier" && !computed ? [JSON.stringify(property.name)] : [];
}

/** The additions in `keyBy((row) => row.zip + row.shop)`, which builds a key from fields. */
function joinsOfKey(node: Node): Node[] {
  if (node.type !== "CallExpression" || !fieldOf(node.callee).includes('"keyBy"')) return [];
  const joins = (sum: Node): Node[] =>
    sum.type === "BinaryExpression" && sum.operator === "+" && sum.right.type !== "NumericLiteral"
      ? [sum, ...joins(sum.left)]
      : [];
  const [selector] = node.arguments;
  return selector?.type === "ArrowFunctionExpression" ? joins(selector.body) : [];
}

/** Whether the expression is clearly meant to be text. */
function isText(node: Node): boolean {
  if (node.type === "ParenthesizedExpression") return isText(node.expression);
  if (node.type === "BinaryExpression") return node.operator === "+" && (isText(node.left) || isText(node.right));
  if (node.type !== "CallExpression") return node.type === "StringLiteral" || node.type === "TemplateLiteral";
  const callee = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
  return GIVES_TEXT.some((name) => isNamed(callee, name));
}

function isNamed(node: Node, name: string): boolean {
  return node.type === "Identifier" && node.name === name;
}
