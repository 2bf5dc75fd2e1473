// A method reference becomes a lambda whose body is the call.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type * as ast from "../syntax/ast.ts";
import { COMPLETION_MARK } from "../syntax/index.ts";
import { upperBounds, viewAs } from "./bounds.ts";
import { callMember, candidatesIn, type Receiver } from "./calls.ts";
import { coerce, withoutImplicitCast } from "./conversions.ts";
import { create } from "./creation.ts";
import type { Descriptor } from "./functional.ts";
import { type Argument, isCompatible, type Prepared } from "./inference.ts";
import { type CheckedBody, FunctionExpression } from "./lambdas.ts";
import { missingMember } from "./missing.ts";
import { asValue, checkQualifier, findThis } from "./names.ts";
import { type Candidate, candidateOf, chooseOverload, takesCount } from "./overloads.ts";
import { attempt, isErasedSubtype, isSubtype } from "./relations.ts";
import type { Local, Scope } from "./scope.ts";
import type { MethodSymbol } from "./symbols.ts";
import type { Expression, Lambda, Statement } from "./tree.ts";
import { resolveType, resolveTypeArgument } from "./type-names.ts";
import { INT, isRaw, substitute, type Type, typeText, VOID } from "./types.ts";

export function prepareMethodReference(node: ast.MethodReference, scope: Scope): Prepared {
  const { target, name, nameSpan } = node;
  const isType =
    target.kind === "classType" ||
    target.kind === "arrayType" ||
    target.kind === "primitiveType" ||
    target.kind === "wildcardType";
  const meaning = isType
    ? ({ kind: "type", type: resolveType(target, scope) } as const)
    : checkQualifier(target, scope);
  if (name === COMPLETION_MARK) scope.compilation.completion = { scope, target: meaning };
  const value = meaning.kind === "type" ? undefined : asValue(meaning, target as ast.Expression, scope);
  const { type } = value ?? (meaning as { type: Type });
  const typeArguments = node.typeArguments.map((argument) => resolveTypeArgument(argument, scope));
  let candidates: Candidate[];
  if (name !== "new") candidates = candidatesIn(type, name, typeArguments);
  else
    candidates =
      type.kind === "class"
        ? type.symbol.constructors.map((each) => ({ ...candidateOf(each, type), result: type }))
        : [];
  if (candidates.length === 0 && (type.kind === "unknown" || name !== "new")) {
    const refusal = missingMember("method", name, name, upperBounds(type), nameSpan, scope);
    return { ...refusal, before: value ? [value] : [] };
  }
  return new MethodReference(node, scope, { type, value, isSuper: target.kind === "super" }, typeArguments, candidates);
}

class MethodReference extends FunctionExpression {
  /** The only method that can be meant, if its signature is known without the arguments. */
  private readonly exact?: Candidate;
  /** The local that holds the value before the `::`, which is evaluated once, together with the reference. */
  private readonly bound?: Local;
  private referenced?: MethodSymbol;

  constructor(
    private readonly node: ast.MethodReference,
    scope: Scope,
    private readonly receiver: Receiver,
    private readonly typeArguments: Type[],
    private readonly candidates: Candidate[],
  ) {
    super(node.span, scope);
    const { type, value } = receiver;
    const [only] = candidates;
    const isOpen =
      !only ||
      only.method.isVarargs ||
      only.typeParameters.length > 0 ||
      (!value && type.kind === "class" && isRaw(type));
    if (candidates.length === 1 && !isOpen) this.exact = only;
    if (value && value.kind !== "this") this.bound = scope.newLocal("receiver", type);
  }

  describe(): string {
    return `${typeText(this.receiver.type)}::${this.node.name}`;
  }

  probeResult(): Type | undefined {
    return this.exact && substitute(this.exact.result, this.exact.bindings);
  }

  /** Whether the first parameter is the object on which the method is called. */
  private takesReceiver({ kind, isStatic }: MethodSymbol): boolean {
    return kind === "method" && !isStatic && !this.receiver.value;
  }

  protected hasShapeOf({ parameters }: Descriptor): boolean {
    if (this.candidates.length === 0) return true;
    return this.candidates.some(({ method }) =>
      takesCount(method, parameters.length - Number(this.takesReceiver(method))),
    );
  }

  protected constrainEarly({ parameters, result }: Descriptor): boolean {
    const { exact } = this;
    if (!exact) return true;
    const rest = [...parameters];
    if (this.takesReceiver(exact.method) && !isSubtype(rest.shift()!, this.receiver.type)) return false;
    if (!rest.every((type, place) => isCompatible(type, substitute(exact.parameters[place]!, exact.bindings), true)))
      return false;
    return result === VOID || exact.method.name === "getClass" || isCompatible(this.probeResult()!, result, true);
  }

  protected explainMisfit(descriptor: Descriptor): Expression | undefined {
    if (this.hasShapeOf(descriptor)) return undefined;
    const message = javaCheckMessages.badMethodReference(
      this.describe(),
      descriptor.parameters.map(typeText).join(", "),
    );
    return this.candidates[0]!.method.library
      ? this.scope.refuse(this.span, message)
      : this.scope.error(this.span, message);
  }

  protected declareParameters(types: readonly Type[], scope: Scope): Local[] {
    return types.map((type, place) => scope.newLocal(`arg${place}`, type));
  }

  protected checkStatements(body: CheckedBody, isVoid: boolean, scope: Scope): Statement[] {
    const { span } = this;
    const line = scope.lineOf(span);
    const read = (local: Local): Expression => ({ kind: "local", type: local.type, line, local });
    if (this.bound) body.uses.captured.add(this.bound);
    else if (this.receiver.value) findThis(scope, span, () => true);
    const call = this.call(body.parameters.map(read), this.bound ? read(this.bound) : this.receiver.value, scope);
    if (!isVoid) return [this.returning(body, call, span, scope)];
    return [
      {
        kind: "expression",
        line,
        expression: withoutImplicitCast(call.kind === "poly" ? call.complete(undefined) : call),
      },
    ];
  }

  private call(values: Expression[], value: Expression | undefined, scope: Scope): Prepared {
    const { name, nameSpan: span } = this.node;
    const { type } = this.receiver;
    const args = values.map((each): Argument => ({ value: each, span }));
    const site = {
      name,
      span,
      typeArguments: this.typeArguments,
      args,
      scope,
      onChosen: (method: MethodSymbol) => (this.referenced = method),
    };
    const [first] = values;
    if (name === "new" && type.kind === "array" && first)
      return { kind: "newArray", type, line: first.line, lengths: [coerce(first, INT, span, scope)] };
    if (name === "new") return create({ ...site, type, isDiamond: type.kind === "class" && isRaw(type) });
    if (value || !first) return callMember({ ...this.receiver, value }, site);

    const direct = attempt(() => chooseOverload(this.candidates, args), false);
    const mayBeReceiver = first.type.kind !== "primitive" && isErasedSubtype(first.type, type);
    const hasInstanceMethod = this.candidates.some(
      ({ method }) => !method.isStatic && takesCount(method, args.length - 1),
    );
    if (direct?.method.isStatic || !hasInstanceMethod) return callMember({ type }, site);
    // After a raw class, as in `Map.Entry::getKey`, the first parameter gives the type arguments.
    const seen = mayBeReceiver && type.kind === "class" && isRaw(type) ? viewAs(first.type, type.symbol) : undefined;
    const receiver = first.type.kind === "unknown" ? first.type : (seen ?? type);
    return callMember({ type: receiver, value: coerce(first, type, span, scope) }, { ...site, args: args.slice(1) });
  }

  protected wrap(lambda: Lambda): Expression {
    const body = { ...lambda, referenced: this.referenced };
    if (!this.bound) return body;
    return {
      kind: "let",
      type: body.type,
      line: body.line,
      local: this.bound,
      value: this.receiver.value!,
      checksNull: true,
      body,
    };
  }
}
