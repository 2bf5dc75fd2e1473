// Where the script uses its own functions and classes, and with which types.
import ts from "typescript";
import { unwrap, descendantsOf, type Script } from "./script.ts";
import { isWithin } from "./usage.ts";

export type Helper = (ts.FunctionDeclaration | ts.ClassDeclaration | ts.MethodDeclaration | ts.VariableDeclaration) & {
  name: ts.Identifier;
};

export function isHelper(node: ts.Node): node is Helper {
  const isDeclared =
    ts.isFunctionDeclaration(node) ||
    ts.isClassDeclaration(node) ||
    ts.isMethodDeclaration(node) ||
    ts.isVariableDeclaration(node);
  return isDeclared && node.name !== undefined && ts.isIdentifier(node.name);
}

/** Returns the call, `new` or `extends` clause that applies this name. */
export function applicationOf(
  name: ts.Node,
): ts.CallExpression | ts.NewExpression | ts.ExpressionWithTypeArguments | undefined {
  const whole = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : name;
  const { parent } = whole;
  const isApplied = ts.isCallOrNewExpression(parent) || ts.isExpressionWithTypeArguments(parent);
  return isApplied && parent.expression === whole && !ts.isPartOfTypeNode(parent) ? parent : undefined;
}

export class Uses {
  readonly nodes: readonly ts.Node[];
  readonly checker: ts.TypeChecker;

  constructor({ file, checker }: Script) {
    this.nodes = descendantsOf(file);
    this.checker = checker;
  }

  /** Returns every mention of a helper, including the name in its declaration. */
  namesOf({ name }: Helper): ts.Identifier[] {
    const { checker } = this;
    const declaration = checker.getSymbolAtLocation(name)?.valueDeclaration;
    return this.nodes.filter((node): node is ts.Identifier => {
      if (!ts.isIdentifier(node) || node.text !== name.text) return false;
      const symbol = ts.isShorthandPropertyAssignment(node.parent)
        ? checker.getShorthandAssignmentValueSymbol(node.parent)
        : checker.getSymbolAtLocation(node);
      return symbol?.valueDeclaration === declaration;
    });
  }

  /** Returns the uses of a helper as a value, outside its own declaration. */
  of(helper: Helper): ts.Identifier[] {
    const isOfStatic = (name: ts.Node): boolean =>
      ts.isClassDeclaration(helper) && ts.isPropertyAccessExpression(name.parent);
    return this.namesOf(helper).filter(
      (name) => !isWithin(name, helper) && !ts.isPartOfTypeNode(name) && !isOfStatic(name),
    );
  }

  /** Returns the type arguments of a use, whether written or inferred. */
  typeArgumentsAt(use: ts.Node): readonly ts.Type[] {
    const { checker } = this;
    const application = applicationOf(use);
    if (application?.typeArguments) return application.typeArguments.map((each) => checker.getTypeFromTypeNode(each));
    if (!application) return this.typeArgumentsAsCallback(use);
    const signature = ts.isCallOrNewExpression(application) && checker.getResolvedSignature(application);
    return (signature && checker.getTypeArgumentsForResolvedSignature(signature)) || [];
  }

  /**
   * Infers the type argument of a callback that is passed by name. If its only type parameter is its first parameter's
   * type, that is the type of the items.
   */
  private typeArgumentsAsCallback(use: ts.Node): readonly ts.Type[] {
    const { checker } = this;
    const [signature] = checker.getTypeAtLocation(use).getCallSignatures();
    const [variable, another] = signature?.typeParameters ?? [];
    const call = variable && !another && signature!.parameters.length > 0 && this.receivingCall(use);
    if (!call || checker.getTypeOfSymbol(signature!.parameters[0]!) !== variable) return [];
    return ((checker.getTypeAtLocation(call.expression.expression) as ts.TypeReference).typeArguments ?? []).slice(
      0,
      1,
    );
  }

  /**
   * Returns the type that a type parameter stands for, if all uses agree. They do once each kind of use has its own
   * copy.
   */
  actual(type: ts.Type, outer: readonly ts.Type[] = []): ts.Type {
    const parameter = type.isTypeParameter() ? (type as ts.Type).getSymbol()?.declarations?.[0] : undefined;
    if (!parameter || !ts.isTypeParameterDeclaration(parameter) || outer.includes(type)) return type;
    const owner = parameter.parent as ts.SignatureDeclaration;
    const helper = isHelper(owner) ? owner : owner.parent;
    if (!isHelper(helper)) return type;
    const place = owner.typeParameters?.indexOf(parameter) ?? -1;
    const [only, another] = new Set(
      this.of(helper).map((use) => this.actual(this.typeArgumentsAt(use)[place] ?? type, [...outer, type])),
    );
    return only && !another ? only : type;
  }

  /** Returns the method call that takes this use, or its result, as an argument. */
  receivingCall(use: ts.Node): (ts.CallExpression & { expression: ts.PropertyAccessExpression }) | undefined {
    const given = applicationOf(use) ?? use;
    const call = ts.findAncestor(given.parent, ts.isCallExpression);
    const isGiven = call?.arguments.some((each) => unwrap(each) === given);
    return isGiven && ts.isPropertyAccessExpression(call!.expression) ? (call as never) : undefined;
  }
}
