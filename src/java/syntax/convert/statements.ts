import { javaSyntaxMessages } from "../../../messages/en/java-syntax.ts";
import type * as ast from "../ast.ts";
import { COMPLETION_MARK } from "../completion-mark.ts";
import type { ConcreteNode } from "../parser.ts";
import { JavaSyntaxError } from "../syntax-error.ts";
import { convertClass, convertVariables, isClass, variable } from "./declarations.ts";
import { convertArguments, convertExpression } from "./expressions.ts";
import { convertTypes, declaredType, named } from "./types.ts";

const STATEMENT_EXPRESSIONS = new Set(["call", "new", "assignment", "increment"]);

export function convertBlock(node: ConcreteNode): ast.Block {
  return { kind: "block", statements: node.children.flatMap(convertStatements), span: node.span };
}

/** A declaration gives a statement for each of its variables. */
export function convertStatements(node: ConcreteNode): ast.Statement[] {
  if (node.type === "local_variable_declaration") return convertVariables(node).map(asLocal);
  return [isClass(node) ? convertClass(node) : convertStatement(node)];
}

function asLocal(field: ast.FieldDeclaration): ast.LocalVariable {
  return { ...field, kind: "local", type: declaredType(field.type) };
}

function convertStatement(node: ConcreteNode): ast.Statement {
  const { span, children } = node;
  const [first, second] = children;
  const expression = (field: string): ast.Expression => convertExpression(node.get(field)!);
  const statement = (field: string): ast.Statement => convertStatement(node.get(field)!);
  switch (node.type) {
    case ";":
      return { kind: "empty", span };
    case "block":
      return convertBlock(node);
    case "expression_statement":
      return first!.type === "switch_expression" ? convertStatement(first!) : { ...expressionStatement(first!), span };
    case "if_statement":
      return {
        kind: "if",
        condition: expression("condition"),
        then: statement("consequence"),
        else: node.get("alternative") && statement("alternative"),
        span,
      };
    case "while_statement":
      return { kind: "while", condition: expression("condition"), body: statement("body"), span };
    case "do_statement":
      return { kind: "do", body: statement("body"), condition: expression("condition"), span };
    case "for_statement":
      return {
        kind: "for",
        init: node
          .all("init")
          .flatMap((each) => (each.type.endsWith("declaration") ? convertStatements(each) : expressionStatement(each))),
        condition: node.get("condition") && expression("condition"),
        update: node.all("update").map((each) => expressionStatement(each).expression),
        body: statement("body"),
        span,
      };
    case "enhanced_for_statement": {
      const declared = asLocal(variable(node, node));
      const loopVariable = { ...declared, span: declared.nameSpan };
      return { kind: "forEach", variable: loopVariable, iterable: expression("value"), body: statement("body"), span };
    }
    case "switch_expression":
      return { kind: "switch", ...convertSwitch(node, false) };
    case "try_statement":
    case "try_with_resources_statement":
      return tryStatement(node);
    case "return_statement":
      return { kind: "return", value: first && convertExpression(first), span };
    case "yield_statement":
      return { kind: "yield", value: convertExpression(first!), span };
    case "throw_statement":
      return { kind: "throw", value: convertExpression(first!), span };
    case "break_statement":
      return { kind: "break", label: first?.text, span };
    case "continue_statement":
      return { kind: "continue", label: first?.text, span };
    case "labeled_statement":
      return {
        kind: "labeled",
        label: first!.text,
        body: second ? convertStatement(second) : { kind: "empty", span },
        span,
      };
    case "synchronized_statement":
      return { kind: "synchronized", lock: convertExpression(first!), body: convertBlock(second!), span };
    case "assert_statement":
      return {
        kind: "assert",
        condition: convertExpression(first!),
        message: second && convertExpression(second),
        span,
      };
    case "explicit_constructor_invocation":
      return {
        kind: "constructorCall",
        target: node.get("constructor")!.type as "this" | "super",
        outer: node.get("object") && expression("object"),
        arguments: convertArguments(node),
        span,
      };
    case "local_variable_declaration":
      throw new JavaSyntaxError(javaSyntaxMessages.declarationNotAllowed(), span);
    default:
      throw new JavaSyntaxError(javaSyntaxMessages.illegalExpression(), node.token);
  }
}

function expressionStatement(node: ConcreteNode): ast.ExpressionStatement {
  const expression = convertExpression(node);
  if (!STATEMENT_EXPRESSIONS.has(expression.kind) && !node.text.includes(COMPLETION_MARK)) {
    throw new JavaSyntaxError(javaSyntaxMessages.notAStatement(), node.span);
  }
  return { kind: "expression", expression, span: node.span };
}

export function convertSwitch(node: ConcreteNode, givesValue: boolean): Omit<ast.SwitchStatement, "kind"> {
  const selector = convertExpression(node.get("condition")!);
  const cases = node.get("body")!.children.map((group): ast.SwitchCase => {
    const labels = group.children.filter(({ type }) => type === "switch_label");
    const values = labels.flatMap(({ children }) => children);
    const pattern = values.find(({ type }) => type === "pattern");
    if (pattern) throw new JavaSyntaxError(javaSyntaxMessages.patterns(), pattern.span);
    const isArrow = group.type === "switch_rule";
    const body = group.children.slice(labels.length);
    const yields = givesValue && isArrow && body[0]!.type === "expression_statement";
    return {
      labels: values.map(convertExpression),
      isDefault: labels.some(({ token }) => token.text === "default"),
      isArrow,
      body: yields
        ? [{ kind: "yield", value: convertExpression(body[0]!.children[0]!), span: body[0]!.span }]
        : body.flatMap(convertStatements),
      span: group.span,
    };
  });
  return { selector, cases, span: node.span };
}

function tryStatement(node: ConcreteNode): ast.Try {
  const cleanUp = node.ofType("finally_clause");
  return {
    kind: "try",
    resources: (node.get("resources")?.children ?? []).map((resource) =>
      resource.get("type")
        ? { ...asLocal(variable(resource, resource)), initializer: convertExpression(resource.get("value")!) }
        : convertExpression(resource.children[0]!),
    ),
    body: convertBlock(node.get("body")!),
    catches: node.children
      .filter(({ type }) => type === "catch_clause")
      .map((clause) => {
        const parameter = clause.children[0]!;
        const types = convertTypes(parameter.ofType("catch_type"));
        return { ...named(clause, parameter.get("name")), types, body: convertBlock(clause.get("body")!) };
      }),
    finally: cleanUp && convertBlock(cleanUp.children[0]!),
    span: node.span,
  };
}
