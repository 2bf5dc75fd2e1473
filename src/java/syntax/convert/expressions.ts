import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type { Span } from "../../../messages/span.ts";
import type * as ast from "../ast.ts";
import { MOST_DIMENSIONS } from "../limits.ts";
import { decodeLiteral, isLeastInteger } from "../literals.ts";
import type { ConcreteNode } from "../parser.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import { spanOf, type Token } from "../tokens.ts";
import { convertMembers, convertParameters } from "./declarations.ts";
import { convertBlock, convertSwitch } from "./statements.ts";
import { classType, convertType, convertTypes, declaredType, named, unannotated, withDimensions } from "./types.ts";

export function convertExpression(node: ConcreteNode): ast.Expression {
  const { span, children, tokens } = node;
  const part = (field: string): ast.Expression => convertExpression(node.get(field)!);
  switch (node.type) {
    case "identifier":
    case "type_identifier":
    case "this":
    case "super":
      return simpleName(node);
    case "parenthesized_expression":
      return convertExpression(children[0]!);
    case "field_access":
      return member(targetOf(node)!, node.get("field")!, span);
    case "scoped_type_identifier":
      return member(convertExpression(children[0]!), children.at(-1)!, span);
    case "method_invocation":
      return {
        kind: "call",
        target: targetOf(node),
        ...named(node),
        typeArguments: convertTypes(node.get("type_arguments")),
        arguments: convertArguments(node),
      };
    case "object_creation_expression":
      return creation(node);
    case "array_creation_expression":
      return arrayCreation(node);
    case "array_initializer":
      return { kind: "arrayInitializer", elements: children.map(convertExpression), span };
    case "array_access":
      return { kind: "arrayAccess", array: part("array"), index: part("index"), span };
    case "unary_expression":
    case "cast_expression":
    case "update_expression":
      return unary(node);
    case "binary_expression": {
      const token = tokens[children[0]!.last + 1]!;
      const [operator, operatorSpan] = [token.text as ast.BinaryOperator, spanOf(token, token)];
      return { kind: "binary", operator, operatorSpan, left: part("left"), right: part("right"), span };
    }
    case "assignment_expression": {
      const operator = tokens[children[0]!.last + 1]!.text.slice(0, -1) as ast.ArithmeticOperator | "";
      return { kind: "assignment", operator: operator || undefined, target: part("left"), value: part("right"), span };
    }
    case "ternary_expression":
      return {
        kind: "conditional",
        condition: part("condition"),
        then: part("consequence"),
        else: part("alternative"),
        span,
      };
    case "instanceof_expression": {
      const [type, name] = [node.get("right"), node.get("name")];
      if (!type) throw new JavaSyntaxError(javaSyntaxMessages.patterns(), node.get("pattern")!.span);
      const binding = name && named(name, name);
      return { kind: "instanceOf", operand: part("left"), type: convertType(type), binding, span };
    }
    case "lambda_expression":
      return lambda(node);
    case "method_reference":
      return methodReference(node);
    case "switch_expression":
      return { kind: "switchExpression", ...convertSwitch(node, true) };
    case "class_literal":
      return { kind: "classLiteral", type: convertType(children[0]!), span };
    case "decimal_integer_literal":
      // The parser was given a literal for some names.
      return node.token.kind === "identifier" ? simpleName(node) : decodeLiteral(node.token);
    case "null_literal":
    case "true":
    case "false":
      return decodeLiteral(node.token);
    default:
      throw new JavaSyntaxError(javaSyntaxMessages.illegalExpression(), span);
  }
}

export function convertArguments(node: ConcreteNode): ast.Expression[] {
  return node.get("arguments")?.children.map(convertExpression) ?? [];
}

function simpleName({ token: { text }, span }: ConcreteNode): ast.Expression {
  return text === "this" || text === "super" ? { kind: text, span } : { kind: "name", name: text, span };
}

function member(target: ast.Expression, name: ConcreteNode, span: Span): ast.Expression {
  const { text } = name.token;
  if (text === "this" || text === "super") return { kind: text, qualifier: asClassType(target), span };
  return { kind: "fieldAccess", target, name: text, nameSpan: name.span, span };
}

function asClassType(name: ast.Expression): ast.ClassType {
  const { span } = name;
  if (name.kind === "name") return { kind: "classType", name: name.name, nameSpan: span, span };
  if (name.kind !== "fieldAccess") throw new JavaSyntaxError(javaSyntaxMessages.expected("<identifier>"), span);
  return { kind: "classType", qualifier: asClassType(name.target), name: name.name, nameSpan: name.nameSpan, span };
}

function targetOf(node: ConcreteNode): ast.Expression | undefined {
  const [object, next] = node.children;
  if (object!.field !== "object") return undefined;
  const target = convertExpression(object!);
  return next!.type === "super" ? member(target, next!, spanOf(object!.span, next!.span)) : target;
}

function creation(node: ConcreteNode): ast.New {
  const body = node.ofType("class_body");
  return {
    kind: "new",
    outer: node.children[0]!.first === node.first ? convertExpression(node.children[0]!) : undefined,
    type: classType(node.get("type")!),
    arguments: convertArguments(node),
    body: body && convertMembers(body),
    span: node.span,
  };
}

function arrayCreation(node: ConcreteNode): ast.NewArray {
  const { span } = node;
  const dimensions = node.all("dimensions");
  const value = node.get("value");
  const type = dimensions.reduce<ast.TypeNode>(
    (element, each) =>
      each.type === "dimensions" ? withDimensions(element, each) : { kind: "arrayType", element, span },
    convertType(node.get("type")!),
  );
  if (dimensions.length > MOST_DIMENSIONS)
    throw new JavaSyntaxError(javaSyntaxMessages.chainTooLong(MOST_DIMENSIONS), span);
  return {
    kind: "newArray",
    type: type as ast.ArrayType,
    lengths: dimensions.flatMap(unannotated).map(convertExpression),
    initializer: value && (convertExpression(value) as ast.ArrayInitializer),
    span,
  };
}

function isPostfix({ type, first, children }: ConcreteNode): boolean {
  return type === "update_expression" && children[0]!.first === first;
}

/** The grammar reads `-i++` and `(long) i++` as if the increment came last, so `postfix` is handed inwards. */
function unary(node: ConcreteNode, postfix?: Token): ast.Expression {
  const inner = node.children.at(-1)!;
  const { text } = node.token;
  const span = spanOf(node.span, postfix ?? node.span);
  const isPrefix = /^(?:unary|cast|update)_expression$/.test(node.type) && !isPostfix(node);
  if (!isPrefix && postfix) {
    const operator = postfix.text as "++" | "--";
    return { kind: "increment", operator, isPrefix: false, operand: convertExpression(node), span };
  }
  if (!isPrefix) return unary(inner, node.tokens[node.last]);
  if (text === "-" && inner.first === inner.last && isLeastInteger(inner.token)) {
    return decodeLiteral(inner.token, node.token);
  }
  const operand = postfix ? unary(inner, postfix) : convertExpression(inner);
  if (text === "++" || text === "--") return { kind: "increment", operator: text, isPrefix: true, operand, span };
  if (text !== "(") return { kind: "unary", operator: text as ast.Unary["operator"], operand, span };
  const [type, ...bounds] = node.all("type").map(convertType);
  return { kind: "cast", type: type!, bounds, operand, span };
}

function lambda(node: ConcreteNode): ast.Lambda {
  const [list, body] = [node.get("parameters")!, node.get("body")!];
  const parameters: ast.LambdaParameter[] =
    list.type === "formal_parameters"
      ? convertParameters(list).map(({ name, nameSpan, span, type }) => ({
          name,
          nameSpan,
          span,
          type: declaredType(type),
        }))
      : (list.type === "identifier" ? [list] : list.children).map((name) => named(name, name));
  return {
    kind: "lambda",
    parameters,
    body: body.type === "block" ? convertBlock(body) : convertExpression(body),
    span: node.span,
  };
}

function methodReference(node: ConcreteNode): ast.MethodReference {
  const [target, name] = [node.children[0]!, node.tokens[node.last]!];
  const isType =
    target.type.endsWith("_type") || (target.type === "scoped_type_identifier" && target.text.includes("<"));
  return {
    kind: "methodReference",
    target: isType ? convertType(target) : convertExpression(target),
    typeArguments: convertTypes(node.ofType("type_arguments")),
    name: name.text,
    nameSpan: spanOf(name, name),
    span: node.span,
  };
}
