import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type { ClassType, Named, PrimitiveType, TypeNode, TypeParameter } from "../ast.ts";
import { MOST_DIMENSIONS } from "../limits.ts";
import type { ConcreteNode } from "../parser.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import { spanOf } from "../tokens.ts";

export function isAnnotation({ type }: ConcreteNode): boolean {
  return type === "annotation" || type === "marker_annotation";
}

/** Annotations on types change nothing in a run. */
export function unannotated(node: ConcreteNode): ConcreteNode[] {
  return node.children.filter((child) => !isAnnotation(child));
}

export function named(node: ConcreteNode, name: ConcreteNode = node.get("name")!): Named {
  if (name.token.kind !== "identifier" && name.token.text !== "new") {
    throw new JavaSyntaxError(javaSyntaxMessages.expected("<identifier>"), name.span);
  }
  return { name: name.token.text, nameSpan: name.span, span: node.span };
}

export function convertType(node: ConcreteNode): TypeNode {
  const { span } = node;
  const [first, second] = unannotated(node);
  switch (node.type) {
    case "annotated_type":
      return convertType(first!);
    case "array_type":
      return withDimensions(convertType(first!), second);
    case "wildcard":
      if (second) return { kind: "wildcardType", super: convertType(second), span };
      return { kind: "wildcardType", extends: first && convertType(first), span };
    case "generic_type":
      return { ...classType(first!), typeArguments: convertTypes(second), span };
    case "scoped_type_identifier":
      return { kind: "classType", qualifier: classType(first!), ...named(node, second) };
    case "type_identifier":
      return { kind: "classType", ...named(node, node) };
    default:
      return { kind: "primitiveType", name: node.token.text as PrimitiveType["name"], span };
  }
}

export function convertTypes(list: ConcreteNode | undefined): TypeNode[] {
  return list?.children.map(convertType) ?? [];
}

export function classType(node: ConcreteNode): ClassType {
  const type = convertType(node);
  if (type.kind !== "classType") throw new JavaSyntaxError(javaSyntaxMessages.expected("<identifier>"), type.span);
  return type;
}

/** Adds a level for each pair of brackets, which may also stand after a variable's name. */
export function withDimensions(element: TypeNode, dimensions: ConcreteNode | undefined): TypeNode {
  if (!dimensions) return element;
  const closers = dimensions.tokens.slice(dimensions.first, dimensions.last + 1).filter(({ text }) => text === "]");
  if (closers.length > MOST_DIMENSIONS) {
    throw new JavaSyntaxError(javaSyntaxMessages.chainTooLong(MOST_DIMENSIONS), dimensions.span);
  }
  return closers.reduce<TypeNode>(
    (inner, closer) => ({ kind: "arrayType", element: inner, span: spanOf(element.span, closer) }),
    element,
  );
}

export function typeParameters(declaration: ConcreteNode): TypeParameter[] {
  return (declaration.get("type_parameters")?.children ?? []).map((parameter) => ({
    ...named(parameter, parameter.ofType("type_identifier")),
    bounds: convertTypes(parameter.ofType("type_bound")),
  }));
}

/** The declared type, or undefined for `var`, whose type is inferred. */
export function declaredType(type: TypeNode): TypeNode | undefined {
  return type.kind === "classType" && type.name === "var" && !type.qualifier ? undefined : type;
}
