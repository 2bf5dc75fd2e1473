import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type { Span } from "../../messages/span.ts";
import type * as ast from "../syntax/ast.ts";
import { withoutImplicitCast } from "./conversions.ts";
import { checkExpression, finish, prepare } from "./expressions.ts";
import { type Descriptor, descriptorOf } from "./functional.ts";
import { constrain, type Deferred, type Poly, type Prepared, resolve, runDeferred } from "./inference.ts";
import { canComplete } from "./reachability.ts";
import { attempt, follow, freeVariables, InferenceVariable, isSameType, isSubtype, pushUndoably } from "./relations.ts";
import type { Body, Local, Scope } from "./scope.ts";
import { checkBlock, declareLocal, withBindings } from "./statements.ts";
import type { Expression, Lambda, Statement } from "./tree.ts";
import { resolveValueType } from "./type-names.ts";
import { erasure, type Type, typeText, VOID } from "./types.ts";

/** A lambda's body, whose returned values still wait for their target type. */
interface CheckedBody {
  parameters: Local[];
  statements: Statement[];
  results: { value: Prepared; span: Span; scope: Scope; statement: { value?: Expression } }[];
  uses: NonNullable<Body["lambda"]>;
}

/** What lambdas and method references have in common. */
export abstract class FunctionExpression implements Poly {
  readonly kind = "poly";
  private checked?: CheckedBody;

  constructor(
    protected readonly span: Span,
    protected readonly scope: Scope,
    /** The types of the parameters, if they are written. */
    protected readonly written?: readonly Type[],
  ) {}

  abstract describe(): string;
  abstract probeResult(): Type | undefined;
  /** Whether the number of parameters and the presence of a result are right. */
  protected abstract hasShapeOf(descriptor: Descriptor): boolean;
  /** Adds what is known without the types of the parameters. */
  protected abstract constrainEarly(descriptor: Descriptor, target: Type): boolean;
  protected abstract declareParameters(types: readonly Type[], scope: Scope): Local[];
  protected abstract checkStatements(body: CheckedBody, isVoid: boolean, scope: Scope): Statement[];
  protected abstract wrap(lambda: Lambda): Expression;

  roughlyFits(target: Type): boolean {
    const descriptor = descriptorOf(target);
    return descriptor ? this.hasShapeOf(descriptor) : target.kind === "unknown";
  }

  constrain(target: Type, queue: Deferred[]): boolean {
    const isOpen = (): boolean => follow(target) instanceof InferenceVariable;
    const descriptor = (): Descriptor | undefined => descriptorOf(target, this.written);
    if (follow(target).kind === "unknown") return true;
    if (!isOpen()) {
      const known = descriptor();
      if (!known || !this.hasShapeOf(known) || !this.constrainEarly(known, target)) return false;
    }
    let isDone = false;
    pushUndoably(queue, {
      isDone: () => isDone || !!this.checked,
      inputs: () => {
        if (isOpen()) return freeVariables(target);
        return this.written ? [] : (descriptor()?.parameters ?? []).flatMap((type) => freeVariables(type));
      },
      outputs: () => freeVariables(descriptor()?.result ?? VOID),
      run: (running) => {
        isDone = true;
        if (isOpen()) resolve(target);
        const known = descriptor();
        if (known && this.hasShapeOf(known)) this.check(known, running);
      },
    });
    return true;
  }

  protected checkBody(types: readonly Type[], isVoid: boolean, thrown?: readonly Type[]): CheckedBody {
    const uses = { captured: new Set<Local>(), usesThis: false, firstId: this.scope.compilation.nextId() };
    const body: CheckedBody = { parameters: [], statements: [], results: [], uses };
    const checkReturn: Body["checkReturn"] = (node, span, scope) => {
      if (node && !isVoid) return this.returning(body, prepare(node, scope), node.span, scope);
      if (node || !isVoid)
        scope.report(span, node ? javaCheckMessages.unexpectedReturnValue() : javaCheckMessages.missingReturnValue());
      return { kind: "return", line: scope.lineOf(span) };
    };
    const scope = this.scope.with({ kind: "body", isStatic: false, lambda: uses, thrown, checkReturn });
    body.parameters = this.declareParameters(types, scope);
    body.statements = this.checkStatements(body, isVoid, scope.withLocals(body.parameters));
    return body;
  }

  protected returning(body: CheckedBody, value: Prepared, span: Span, scope: Scope): Statement {
    const statement: Statement = { kind: "return", line: scope.lineOf(span) };
    body.results.push({ value, span, scope, statement });
    return statement;
  }

  private check({ parameters, result, method }: Descriptor, queue: Deferred[]): void {
    // Flink's interfaces differ between its releases in what they may throw.
    const isCertain = !method.library || method.owner.name.startsWith("java.");
    const types = this.written ?? parameters.map(resolve);
    this.checked = this.checkBody(types, result === VOID, isCertain ? method.thrown : undefined);
    for (const { value } of this.checked.results) attempt(() => constrain(value, result, queue, true));
  }

  complete(target: Type | undefined): Expression {
    const { span, scope } = this;
    if (target?.kind === "unknown") return scope.refuseUnknown(span, target);
    const descriptor = target && descriptorOf(target, this.written);
    if (!descriptor) {
      const symbol = target?.kind === "class" ? target.symbol : undefined;
      if (symbol?.missingSupertype) return scope.refuseUnknown(span, symbol.missingSupertype);
      if (symbol?.library && symbol.kind === "interface")
        return scope.refuse(span, javaCheckMessages.unsupportedLambda(symbol.simpleName));
      return scope.error(
        span,
        target ? javaCheckMessages.notFunctional(typeText(target)) : javaCheckMessages.lambdaWithoutTarget(),
      );
    }
    const { type, method, result } = descriptor;
    if (!this.checked) {
      const misfit = this.explainMisfit(descriptor);
      if (misfit) return misfit;
      const queue: Deferred[] = [];
      this.check(descriptor, queue);
      runDeferred(queue);
    }
    const { parameters, statements, results, uses } = this.checked!;
    for (const each of results) each.statement.value = finish(each.value, result, each.span, each.scope);
    return this.wrap({
      kind: "lambda",
      type,
      line: scope.lineOf(span),
      method,
      parameters,
      body: statements,
      erasedParameters: parameters.map((parameter) => erasure(parameter.type)),
      erasedResult: erasure(result),
      captured: [...uses.captured],
      usesThis: uses.usesThis,
      markers:
        target.kind === "intersection"
          ? target.parts.flatMap((part) => (part.kind === "class" && part.symbol !== type.symbol ? part.symbol : []))
          : undefined,
    });
  }

  /** Reports why the body cannot be checked at all. */
  protected abstract explainMisfit(descriptor: Descriptor): Expression | undefined;
}

export type { CheckedBody };

const STATEMENT_KINDS = new Set(["call", "new", "assignment", "increment"]);

export class LambdaExpression extends FunctionExpression {
  private probed?: { type: Type | undefined };

  constructor(
    private readonly node: ast.Lambda,
    scope: Scope,
  ) {
    const isExplicit = node.parameters.every(({ type }) => type);
    super(node.span, scope, isExplicit ? node.parameters.map(({ type }) => resolveValueType(type!, scope)) : undefined);
  }

  describe(): string {
    return `(${this.node.parameters.map(({ name }) => name).join(",")})->…`;
  }

  probeResult(): Type | undefined {
    const { written } = this;
    const { body } = this.node;
    const isBare = body.kind === "block" && !firstReturn(body);
    if (isBare && !written) return body.statements.at(-1)?.kind === "throw" ? undefined : VOID;
    this.probed ??= this.scope.compilation.silently(() => {
      const checked = written && this.checkBody(written, false);
      if (isBare) return { type: canComplete(checked!.statements) ? VOID : undefined };
      const value = checked?.results[0]?.value;
      return { type: value?.kind === "poly" ? undefined : value?.type };
    });
    return this.probed.type;
  }

  protected hasShapeOf({ parameters, result }: Descriptor): boolean {
    const { body } = this.node;
    if (parameters.length !== this.node.parameters.length) return false;
    if (body.kind !== "block") return result !== VOID || STATEMENT_KINDS.has(body.kind);
    const returned = firstReturn(body);
    return !returned || !returned.value === (result === VOID);
  }

  protected constrainEarly({ type, parameters }: Descriptor, target: Type): boolean {
    if (!this.written) return true;
    const fits = parameters.every((parameter, place) => isSameType(parameter, this.written![place]!));
    return fits && (follow(target).kind !== "class" || isSubtype(type, target));
  }

  protected explainMisfit({ type, parameters }: Descriptor): Expression | undefined {
    const fits =
      parameters.length === this.node.parameters.length &&
      (this.written ?? []).every((own, place) => isSubtype(erasure(parameters[place]!), erasure(own)));
    if (fits) return undefined;
    return this.scope.error(
      this.span,
      javaCheckMessages.lambdaParameters(typeText(type), parameters.map(typeText).join(", ")),
    );
  }

  protected declareParameters(types: readonly Type[], scope: Scope): Local[] {
    return this.node.parameters.map((parameter, place) => declareLocal(parameter, types[place]!, scope));
  }

  protected checkStatements(checked: CheckedBody, isVoid: boolean, outer: Scope): Statement[] {
    const { body } = this.node;
    if (body.kind === "block") {
      const statements = checkBlock(body.statements, outer);
      if (!isVoid && canComplete(statements)) outer.report(this.span, javaCheckMessages.missingReturn());
      return statements;
    }
    return withBindings(outer, body.span, (scope) => {
      if (!isVoid) return [this.returning(checked, prepare(body, scope), body.span, scope)];
      if (!STATEMENT_KINDS.has(body.kind)) scope.report(body.span, javaCheckMessages.unexpectedReturnValue());
      return [
        {
          kind: "expression",
          line: scope.lineOf(body.span),
          expression: withoutImplicitCast(checkExpression(body, scope)),
        },
      ];
    });
  }

  protected wrap(lambda: Lambda): Expression {
    return lambda;
  }
}

function firstReturn(node: ast.Statement | undefined): { value?: ast.Expression } | undefined {
  const among = (nodes: (ast.Statement | undefined)[]): ReturnType<typeof firstReturn> =>
    nodes.map(firstReturn).find(Boolean);
  switch (node?.kind) {
    case "return":
      return node;
    case "block":
      return among(node.statements);
    case "if":
      return among([node.then, node.else]);
    case "switch":
      return among(node.cases.flatMap(({ body }) => body));
    case "try":
      return among([node.body, ...node.catches.map(({ body }) => body), node.finally]);
    default:
      return node && "body" in node ? firstReturn(node.body) : undefined;
  }
}
