// Checks the code of a class, and makes its definition.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { checkDefiniteAssignment } from "./assignment.ts";
import { checkConstructorCall, create } from "./creation.ts";
import { checkTo, finish } from "./expressions.ts";
import { checkAbstractMethods, checkOverride, checkSignature, inheritedImplementations } from "./inheritance.ts";
import { prepareArguments } from "./invocations.ts";
import { canComplete } from "./reachability.ts";
import type { Body, Scope } from "./scope.ts";
import type { SourceClass } from "./source-symbols.ts";
import { checkBlock, declareLocal, withBindings } from "./statements.ts";
import type { FieldSymbol, MethodSymbol } from "./symbols.ts";
import type { ClassDefinition, ConstructorDefinition, Expression, Statement } from "./tree.ts";
import { VOID } from "./types.ts";

export function defineClass(symbol: SourceClass): ClassDefinition {
  const { declaration, scope } = symbol;
  const { compilation, imports } = scope;
  compilation.place = { file: imports.file, span: declaration.nameSpan };
  const definition: ClassDefinition = {
    symbol,
    file: imports.file,
    line: scope.lineOf(declaration.nameSpan),
    captured: [],
    usesOuterInstance: false,
    staticInitializer: [],
    instanceInitializer: [],
    constructors: [],
    methods: [],
    inherited: inheritedImplementations(symbol),
  };
  if (!compilation.isSilent) compilation.definitions.push(definition);
  readDeclarations(symbol);
  checkAbstractMethods(symbol);
  if (declaration.unsupported) {
    const expression = scope.refuse(declaration.unsupported.span, declaration.unsupported.message);
    definition.instanceInitializer.push({ kind: "expression", line: expression.line, expression });
  }

  const initialize = (isStatic: boolean, span: Span, check: (scope: Scope) => Statement[]): void => {
    const body = withBindings(scope.with({ kind: "body", isStatic, initializes: true }), span, check);
    checkDefiniteAssignment(body, scope);
    (isStatic ? definition.staticInitializer : definition.instanceInitializer).push(...body);
  };
  const initializeField = (node: ast.Named, check: (field: FieldSymbol, scope: Scope) => Expression): void => {
    const field = symbol.symbolOf.get(node) as FieldSymbol;
    initialize(field.isStatic, node.span, (inner) => [
      assignField(field, check(field, inner), scope.lineOf(node.nameSpan)),
    ]);
  };
  declaration.constants.forEach((node, ordinal) =>
    initializeField(node, (_, inner) => createConstant(node, ordinal, inner)),
  );
  for (const node of symbol.memberNodes) {
    compilation.place = { file: imports.file, span: "nameSpan" in node ? node.nameSpan : node.span };
    if (node.kind === "field") {
      const { initializer } = node;
      if (initializer) initializeField(node, ({ type }, inner) => checkTo(initializer, type, inner));
    } else if (node.kind === "initializer") {
      const line = scope.lineOf(node.span);
      initialize(node.isStatic, node.span, (inner) => [
        { kind: "block", line, body: checkBlock(node.body.statements, inner) },
      ]);
    } else if (node.kind !== "class") {
      const method = symbol.symbolOf.get(node) as MethodSymbol;
      checkSignature(method, node, symbol);
      const refusal = checkOverride(method, node.nameSpan, symbol);
      if (refusal)
        definition.instanceInitializer.unshift({ kind: "expression", line: refusal.line, expression: refusal });
      if (method.isAbstract) continue;
      (node.kind === "method" ? definition.methods : definition.constructors).push(defineMethod(method, node, symbol));
    }
  }
  for (const nested of symbol.nested) defineClass(nested);
  return definition;
}

/**
 * Reads a class's declarations now. Reflection reads them while the job runs, which is too late to find that they
 * mention another class.
 */
function readDeclarations(symbol: SourceClass): void {
  const callables = [...symbol.methods, ...symbol.constructors];
  const parameters = callables.flatMap((method) => method.parameters);
  for (const declared of [symbol, ...symbol.fields, ...callables, ...parameters]) void declared.annotations;
  for (const { typeParameters } of [symbol, ...callables]) for (const variable of typeParameters) void variable.bound;

  const seen = new Set<string>();
  for (const node of [...symbol.declaration.constants, ...symbol.memberNodes]) {
    const kind = !("kind" in node) || node.kind === "field" ? "variable" : node.kind === "class" ? "class" : undefined;
    if (!kind || !("name" in node)) continue;
    if (seen.has(`${kind} ${node.name}`))
      symbol.scope.report(node.nameSpan, javaCheckMessages.alreadyDefined(kind, node.name));
    seen.add(`${kind} ${node.name}`);
  }
}

function assignField(field: FieldSymbol, value: Expression, line: number): Statement {
  const { type, owner, isStatic } = field;
  const self: Expression | undefined = isStatic ? undefined : { kind: "this", type: owner.type, line, path: [] };
  const target: Expression = { kind: "field", type, line, field, target: self };
  return { kind: "expression", line, expression: { kind: "assign", type, line, target, value } };
}

function createConstant(node: ast.EnumConstant, ordinal: number, scope: Scope): Expression {
  const { name, nameSpan: span, body } = node;
  const { type } = scope.owner;
  const args = prepareArguments(node.arguments, scope);
  return finish(
    create({ type, isDiamond: false, args, span, scope, body, enumConstant: { name, ordinal } }),
    type,
    span,
    scope,
  );
}

function defineMethod(
  symbol: MethodSymbol,
  node: ast.MethodDeclaration | ast.ConstructorDeclaration,
  owner: SourceClass,
): ConstructorDefinition {
  const { result, isStatic } = symbol;
  const checkReturn: Body["checkReturn"] = (value, span, scope) => {
    const line = scope.lineOf(span);
    if (value && result !== VOID) return { kind: "return", line, value: checkTo(value, result, scope) };
    if (value || result !== VOID)
      scope.report(span, value ? javaCheckMessages.unexpectedReturnValue() : javaCheckMessages.missingReturnValue());
    return { kind: "return", line };
  };
  const isSneaky = node.annotations.some(({ name }) => name.endsWith("SneakyThrows"));
  const initializes = node.kind === "constructor";
  let scope = owner.scope
    .with({ kind: "typeVariables", variables: symbol.typeParameters })
    .with({ kind: "body", isStatic, initializes, thrown: isSneaky ? undefined : symbol.thrown, checkReturn });
  const parameters = node.parameters.map((parameter, place) => {
    const local = declareLocal(parameter, symbol.parameters[place]!.type, scope);
    scope = scope.withLocals([local]);
    return local;
  });
  const line = scope.lineOf(node.nameSpan);
  if (!node.body) {
    const value = scope.refuse(node.nameSpan, javaCheckMessages.nativeMethod(symbol.name));
    return { symbol, line, parameters, body: [{ kind: "throw", line, value }] };
  }

  const [first, ...rest] = node.body.statements;
  const written = initializes && first?.kind === "constructorCall" ? first : undefined;
  const call = initializes ? checkConstructorCall(written, written?.span ?? node.nameSpan, scope) : undefined;
  const body = checkBlock(written ? rest : node.body.statements, scope);
  checkDefiniteAssignment(body, scope);
  if (result !== VOID && canComplete(body))
    scope.report(closingBrace(node.body.span, scope), javaCheckMessages.missingReturn());
  if (call?.kind === "refusal")
    return { symbol, line, parameters, body: [{ kind: "expression", line: call.line, expression: call }] };
  return { symbol, line, parameters, body, call };
}

function closingBrace({ start, end, line, column }: Span, { compilation, imports }: Scope): Span {
  const lines = compilation.files[imports.file]!.text.slice(start, end).split(/\r\n?|\n/);
  const width = lines.at(-1)!.length;
  return { start: end - 1, end, line: line + lines.length - 1, column: lines.length > 1 ? width : column + width - 1 };
}

/** Works out what each class captures, which is known only once all code that creates local classes is checked. */
export function settleCaptures(definitions: readonly ClassDefinition[]): void {
  const symbols = definitions.map(({ symbol }) => symbol as SourceClass);
  const encloses = (outer: unknown, inner: SourceClass): boolean =>
    !!inner.enclosing && (inner.enclosing === outer || encloses(outer, inner.enclosing));
  for (let hasGrown = true; hasGrown;) {
    hasGrown = false;
    for (const symbol of symbols) {
      const size = symbol.captured.size;
      for (const created of symbol.creates)
        for (const local of created.captured) if (encloses(local.owner, symbol)) symbol.captured.add(local);
      hasGrown ||= symbol.captured.size > size;
    }
  }
  definitions.forEach((definition, place) => {
    definition.captured = [...symbols[place]!.captured];
    definition.usesOuterInstance = symbols[place]!.usesOuterInstance;
  });
}
