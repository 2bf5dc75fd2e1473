import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type * as ast from "../ast.ts";
import type { ConcreteNode } from "../parser.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import { spanOf } from "../tokens.ts";
import { convertArguments, convertExpression } from "./expressions.ts";
import { convertBlock } from "./statements.ts";
import { classType, convertType, convertTypes, named, typeParameters, withDimensions } from "./types.ts";

const CLASS_FORMS: Partial<Record<string, ast.ClassDeclaration["form"]>> = {
  class_declaration: "class",
  interface_declaration: "interface",
  enum_declaration: "enum",
  record_declaration: "record",
  annotation_type_declaration: "annotation",
};

export function isClass({ type }: ConcreteNode): boolean {
  return type in CLASS_FORMS;
}

export function convertClass(node: ConcreteNode): ast.ClassDeclaration {
  const form = CLASS_FORMS[node.type]!;
  const body = node.get("body")!;
  const superclass = node.get("superclass")?.children[0];
  const interfaces = (node.get("interfaces") ?? node.ofType("extends_interfaces"))?.children[0];
  const declared = named(node);
  return {
    kind: "class",
    form,
    ...modified(node),
    ...declared,
    typeParameters: typeParameters(node),
    superclass: superclass && classType(superclass),
    interfaces: interfaces?.children.map(classType) ?? [],
    components: convertParameters(node.get("parameters")),
    constants: body.children.filter(({ type }) => type === "enum_constant").map(enumConstant),
    members: convertMembers(form === "enum" ? body.ofType("enum_body_declarations") : body, declared.name, form),
  };
}

function enumConstant(node: ConcreteNode): ast.EnumConstant {
  const body = node.get("body");
  const { annotations } = modified(node);
  return { ...named(node), annotations, arguments: convertArguments(node), body: body && convertMembers(body) };
}

export function convertMembers(body: ConcreteNode | undefined, className?: string, form?: string): ast.Member[] {
  return (body?.children ?? []).flatMap((node): ast.Member | ast.Member[] => {
    const { type, span } = node;
    if (isClass(node)) return convertClass(node);
    if (type === "field_declaration" || type === "constant_declaration") return convertVariables(node);
    if (type === "block") return { kind: "initializer", isStatic: false, body: convertBlock(node), span };
    if (type === "static_initializer") {
      return { kind: "initializer", isStatic: true, body: convertBlock(node.children[0]!), span };
    }
    if (!type.endsWith("constructor_declaration")) return convertMethod(node);

    const isCompact = type.startsWith("compact");
    const { name, nameSpan } = named(node);
    if (isCompact && form !== "record")
      throw new JavaSyntaxError(javaSyntaxMessages.expected("<identifier>"), nameSpan);
    if (name !== className) throw new JavaSyntaxError(javaSyntaxMessages.noReturnType(), nameSpan);
    return { kind: "constructor", ...callable(node), isCompact, body: convertBlock(node.get("body")!) };
  });
}

export function convertMethod(node: ConcreteNode): ast.MethodDeclaration {
  const body = node.get("body");
  return {
    kind: "method",
    ...callable(node),
    returnType: withDimensions(convertType(node.get("type")!), node.get("dimensions")),
    body: body && convertBlock(body),
  };
}

function callable(node: ConcreteNode): Omit<ast.MethodDeclaration, "kind" | "returnType" | "body"> {
  return {
    ...modified(node),
    ...named(node),
    typeParameters: typeParameters(node),
    parameters: convertParameters(node.get("parameters")),
    throws: convertTypes(node.ofType("throws")),
  };
}

export function convertParameters(list: ConcreteNode | undefined): ast.Parameter[] {
  const nodes = list?.children.filter(({ tokens, last }) => tokens[last]!.text !== "this") ?? [];
  return nodes.map((node) => {
    if (node.type === "formal_parameter") {
      const { kind, ...parameter } = variable(node, node);
      return { ...parameter, isVarargs: false };
    }
    if (node !== nodes.at(-1)) throw new JavaSyntaxError(javaSyntaxMessages.varargsNotLast(), node.span);
    const element = convertType(node.children.find(({ type }) => type !== "modifiers")!);
    const type: ast.ArrayType = { kind: "arrayType", element, span: element.span };
    return { ...modified(node), ...named(node, node.children.at(-1)!.get("name")), type, isVarargs: true };
  });
}

export function convertVariables(node: ConcreteNode): ast.FieldDeclaration[] {
  return node.all("declarator").map((declarator, place) => {
    const value = declarator.get("value");
    const span = place === 0 ? spanOf(node.span, declarator.span) : declarator.span;
    return { ...variable(node, declarator), initializer: value && convertExpression(value), span };
  });
}

/** The `declaration` has the modifiers and the type, and the `declarator` has the name. */
export function variable(declaration: ConcreteNode, declarator: ConcreteNode): ast.FieldDeclaration {
  const type = withDimensions(convertType(declaration.get("type")!), declarator.get("dimensions"));
  return { kind: "field", ...modified(declaration), ...named(declarator), type };
}

function modified(declaration: ConcreteNode): ast.Modified {
  const list = declaration.ofType("modifiers");
  if (!list) return { modifiers: [], annotations: [] };
  const modifiers: ast.Modifier[] = [];
  for (let place = list.first, next = 0; place <= list.last; place++) {
    const token = list.tokens[place]!;
    if (place === list.children[next]?.first) place = list.children[next++]!.last;
    else if (!modifiers.includes(token.text as ast.Modifier)) modifiers.push(token.text as ast.Modifier);
    else throw new JavaSyntaxError(javaSyntaxMessages.repeatedModifier(), token);
  }
  return { modifiers, annotations: list.children.map(annotation) };
}

function annotation(node: ConcreteNode): ast.Annotation {
  const given = (node.get("arguments")?.children ?? []).map((each) =>
    each.type === "element_value_pair"
      ? { name: each.get("key")!.text, value: annotationValue(each.get("value")!) }
      : { name: "value", value: annotationValue(each) },
  );
  return { kind: "annotation", name: node.get("name")!.text, arguments: given, span: node.span };
}

function annotationValue(node: ConcreteNode): ast.AnnotationValue {
  if (node.type === "element_value_array_initializer") return node.children.map(annotationValue);
  return node.type.endsWith("annotation") ? annotation(node) : convertExpression(node);
}
