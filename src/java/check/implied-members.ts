// The members that Java writes for a class, as syntax, so that they are checked like any other.
import type * as ast from "../syntax/ast.ts";

export function withImpliedMembers(declaration: ast.ClassDeclaration): ast.Member[] {
  const { form, members, components, name, nameSpan: span } = declaration;
  if (form === "interface" || form === "annotation") return members;
  const access = declaration.modifiers.filter((each) => ["public", "protected", "private"].includes(each));
  const constructor: ast.ConstructorDeclaration = {
    kind: "constructor",
    name,
    span,
    nameSpan: span,
    modifiers: access,
    annotations: [],
    typeParameters: [],
    parameters: [],
    throws: [],
    isCompact: form === "record",
    body: { kind: "block", span, statements: [] },
  };
  const constructors = members.filter((member) => member.kind === "constructor");
  if (form !== "record") return constructors.length > 0 ? members : [constructor, ...members];

  const isCanonical = ({ isCompact, parameters }: ast.ConstructorDeclaration): boolean =>
    isCompact ||
    (parameters.length === components.length &&
      parameters.every(({ type }, place) => erasedText(type) === erasedText(components[place]!.type)));
  const hasAccessor = ({ name }: ast.Parameter): boolean =>
    members.some((member) => member.kind === "method" && member.name === name && member.parameters.length === 0);
  const canonical = constructors.find(isCanonical) ?? constructor;
  return [
    ...components.map((each): ast.Member => ({ ...each, kind: "field", modifiers: ["private", "final"] })),
    canonical.isCompact ? expandCompact(canonical, components) : canonical,
    ...components.filter((component) => !hasAccessor(component)).map(accessorOf),
    ...members.filter((member) => member !== canonical),
  ];
}

function erasedText(type: ast.TypeNode): string {
  return type.kind === "arrayType" ? `${erasedText(type.element)}[]` : type.kind === "wildcardType" ? "?" : type.name;
}

function ownField({ name, span, nameSpan }: ast.Parameter): ast.Expression {
  return { kind: "fieldAccess", span, name, nameSpan, target: { kind: "this", span } };
}

function expandCompact(constructor: ast.ConstructorDeclaration, components: ast.Parameter[]): ast.Member {
  const assignments = components.map((component): ast.Statement => {
    const { name, span } = component;
    const value: ast.Expression = { kind: "name", span, name };
    return { kind: "expression", span, expression: { kind: "assignment", span, target: ownField(component), value } };
  });
  const body = { ...constructor.body, statements: [...constructor.body.statements, ...assignments] };
  return { ...constructor, parameters: components, body };
}

function accessorOf(component: ast.Parameter): ast.Member {
  const { name, span, nameSpan, annotations, type } = component;
  return {
    kind: "method",
    name,
    span,
    nameSpan,
    annotations,
    modifiers: ["public"],
    returnType: type,
    typeParameters: [],
    parameters: [],
    throws: [],
    body: { kind: "block", span, statements: [{ kind: "return", span, value: ownField(component) }] },
  };
}
