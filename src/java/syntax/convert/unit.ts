import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type { Span } from "../../../messages/span.ts";
import type * as ast from "../ast.ts";
import type { UnitTokens } from "../outline.ts";
import type { ConcreteNode } from "../parser.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import { spanOf } from "../tokens.ts";
import { convertClass, convertMethod, convertVariables, isClass } from "./declarations.ts";
import { convertStatements } from "./statements.ts";

const START: Span = { start: 0, end: 0, line: 1, column: 1 };

export function convertUnit(nodes: readonly ConcreteNode[], unit: UnitTokens): ast.CompilationUnit {
  const { tokens, packageName } = unit;
  const loose = nodes.filter((node) => !isClass(node) && !/^(?:package|import)_declaration$/.test(node.type));
  return {
    packageName,
    imports: nodes.filter(({ type }) => type === "import_declaration").map(convertImport),
    types: [
      ...(loose.length > 0 ? [implicitClass(loose, unit)] : []),
      ...nodes.filter(isClass).map((node) => asTopLevel(convertClass(node))),
    ],
    span: spanOf(tokens[0] ?? START, tokens.at(-1) ?? START),
  };
}

function convertImport(node: ConcreteNode): ast.Import {
  const isStatic = node.tokens[node.first + 1]!.text === "static";
  return { name: node.children[0]!.text, isStatic, onDemand: node.children.length > 1, span: node.span };
}

/** A class that was copied out of another keeps modifiers which only suit it there. */
function asTopLevel(declaration: ast.ClassDeclaration): ast.ClassDeclaration {
  const modifiers = declaration.modifiers
    .filter((modifier) => modifier !== "static")
    .map((modifier) => (modifier === "private" || modifier === "protected" ? "public" : modifier));
  return { ...declaration, modifiers };
}

/** Methods that stand outside any class become static members of one, and such statements become its `main`. */
function implicitClass(
  nodes: readonly ConcreteNode[],
  { implicitClass: name, classes }: UnitTokens,
): ast.ClassDeclaration {
  const span = spanOf(nodes[0]!.span, nodes.at(-1)!.span);
  const nameSpan = spanOf(nodes[0]!.token, nodes[0]!.token);
  if (!classes.includes(name)) throw new JavaSyntaxError(javaSyntaxMessages.typeExpected(), nameSpan);

  const isMethod = ({ type }: ConcreteNode): boolean => type === "method_declaration";
  const hasMain = nodes.some((node) => isMethod(node) && node.get("name")!.text === "main");
  const isField = (node: ConcreteNode): boolean =>
    node.type === "local_variable_declaration" &&
    (hasMain || /static|private|public|protected/.test(node.ofType("modifiers")?.text ?? ""));
  const statements = nodes.filter((node) => !isMethod(node) && !isField(node));
  if (hasMain && statements[0]) {
    throw new JavaSyntaxError(javaSyntaxMessages.outsideMethod(javaSyntaxMessages.typeExpected()), statements[0].token);
  }

  const members = [...nodes.filter(isField).flatMap(convertVariables), ...nodes.filter(isMethod).map(convertMethod)];
  if (statements.length > 0)
    members.push(mainOf({ kind: "block", statements: statements.flatMap(convertStatements), span }, nameSpan));
  return {
    kind: "class",
    form: "class",
    name,
    nameSpan,
    span,
    modifiers: ["public"],
    annotations: [],
    typeParameters: [],
    interfaces: [],
    components: [],
    constants: [],
    members: members.map((member) => {
      const isBareMain = member.kind === "method" && member.name === "main" && member.parameters.length === 0;
      if (isBareMain && member.body) return mainOf(member.body, member.nameSpan);
      return { ...member, modifiers: [...new Set([...member.modifiers, "static" as const])] };
    }),
  };
}

function mainOf(body: ast.Block, span: Span): ast.MethodDeclaration {
  const classType = (name: string): ast.ClassType => ({ kind: "classType", name, nameSpan: span, span });
  const type: ast.ArrayType = { kind: "arrayType", element: classType("String"), span };
  const declaresArgs = body.statements.some((statement) => statement.kind === "local" && statement.name === "args");
  const name = declaresArgs ? "args$" : "args";
  return {
    kind: "method",
    name: "main",
    nameSpan: span,
    span: spanOf(span, body.span),
    modifiers: ["public", "static"],
    annotations: [],
    typeParameters: [],
    parameters: [{ name, nameSpan: span, span, type, isVarargs: false, modifiers: [], annotations: [] }],
    throws: [classType("Exception")],
    returnType: { kind: "primitiveType", name: "void", span },
    body,
  };
}
