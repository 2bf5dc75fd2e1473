import ts from "typescript";
import { heritageOf, isMethodInterface } from "./inheritance.ts";
import { unwrap, descendantsOf, type FunctionNode, isFunction, type Script } from "./script.ts";

const MUTATORS = new Set(
  "push pop shift unshift splice sort reverse fill set add delete clear enableTimeToLive".split(" "),
);

const FLINKS_MUTATORS = new Set("update put remove addAll next collect".split(" "));

export function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  if (!ts.isBinaryExpression(node)) return false;
  const { kind } = node.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isStep(node: ts.Node): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  if (!ts.isPrefixUnaryExpression(node) && !ts.isPostfixUnaryExpression(node)) return false;
  return node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken;
}

/** A function that is given straight to `forEach` becomes the body of a loop. */
function isLoopBody({ parent }: ts.Node): boolean {
  return (
    ts.isCallExpression(parent) &&
    ts.isPropertyAccessExpression(parent.expression) &&
    parent.expression.name.text === "forEach"
  );
}

/** Returns the function or class that contains the node in Java, or undefined at the top level. */
export function ownerOf(node: ts.Node): ts.Node | undefined {
  return ts.findAncestor(node.parent, (each) => (isFunction(each) && !isLoopBody(each)) || ts.isClassLike(each));
}

export const isWithin = (node: ts.Node, outer: ts.Node): boolean => node.pos >= outer.pos && node.end <= outer.end;

/** The `a` of `a.b[0].c`. */
export function rootOf(node: ts.Expression): ts.Expression {
  const inner = unwrap(node);
  return ts.isPropertyAccessExpression(inner) || ts.isElementAccessExpression(inner) ? rootOf(inner.expression) : inner;
}

/** Returns the expression that the node assigns to, or on which it calls a mutating method. */
export function changedBy(node: ts.Node): ts.Expression | undefined {
  if (isAssignment(node)) return node.left;
  if (isStep(node)) return node.operand;
  if (ts.isDeleteExpression(node)) return node.expression;
  if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression))
    return MUTATORS.has(node.expression.name.text) ? node.expression : undefined;
}

/** Where each name of the script is declared, read and changed. */
export class Usage {
  readonly nodes: readonly ts.Node[];
  /** The classes and object literals that may extend or implement a type of the script. */
  readonly possibleSubclasses: readonly (ts.ClassLikeDeclaration | ts.ObjectLiteralExpression)[];
  private readonly contracts = new Map<ts.Node, ts.InterfaceDeclaration>();
  private readonly declarations = new Map<ts.Node, ts.Declaration>();
  private readonly references = new Map<ts.Declaration, ts.Identifier[]>();
  private readonly changed = new Set<ts.Node>();
  private readonly assigned = new Set<ts.Node>();

  constructor(private readonly script: Script) {
    const { checker, file } = script;
    this.nodes = descendantsOf(file);
    for (const node of this.nodes.some(isMethodInterface) ? this.nodes : []) {
      const types = ts.isObjectLiteralExpression(node)
        ? [checker.getContextualType(node)?.getNonNullableType()]
        : heritageOf(node, ts.SyntaxKind.ImplementsKeyword).map((each) => checker.getTypeAtLocation(each));
      const contract = types.map((type) => type?.getSymbol()?.declarations?.[0]).find(isMethodInterface);
      if (contract) this.contracts.set(node, contract);
    }
    this.possibleSubclasses = this.nodes.filter(
      (node): node is ts.ClassLikeDeclaration | ts.ObjectLiteralExpression =>
        ts.isClassLike(node) || this.contracts.has(node),
    );
    for (const node of this.nodes) {
      const target = changedBy(node);
      if (target) (ts.isIdentifier(unwrap(target)) ? this.assigned : this.changed).add(rootOf(target));
      if (!ts.isIdentifier(node) || ts.isPartOfTypeNode(node)) continue;
      const { parent } = node;
      const isShorthand = ts.isShorthandPropertyAssignment(parent);
      if (
        !isShorthand &&
        [(parent as ts.NamedDeclaration).name, (parent as ts.BindingElement).propertyName].includes(node)
      )
        continue;
      const symbol = isShorthand
        ? checker.getShorthandAssignmentValueSymbol(parent)
        : checker.getSymbolAtLocation(node);
      // Of a function's overloads, only one has a body.
      const declaration =
        symbol?.declarations?.find(isFunction) ?? symbol?.valueDeclaration ?? symbol?.declarations?.[0];
      if (declaration?.getSourceFile() !== file) continue;
      this.declarations.set(node, declaration);
      this.references.set(declaration, [...this.referencesTo(declaration), node]);
    }
  }

  /** Returns undefined for a global. */
  declarationOf(node: ts.Node): ts.Declaration | undefined {
    return this.declarations.get(node);
  }

  /** Returns the interface with methods that a class implements, or that an object literal is typed as. */
  methodInterfaceOf(node: ts.Node): ts.InterfaceDeclaration | undefined {
    return this.contracts.get(node);
  }

  referencesTo(declaration: ts.Declaration): readonly ts.Identifier[] {
    return this.references.get(declaration) ?? [];
  }

  isAssigned(declaration: ts.Declaration, within: ts.Node = this.script.file): boolean {
    return this.referencesTo(declaration).some((each) => this.assigned.has(each) && isWithin(each, within));
  }

  /** Whether any name in the script is one of these. */
  mentions(names: RegExp): boolean {
    return this.nodes.some((node) => ts.isIdentifier(node) && names.test(node.text));
  }

  /** Whether evaluating the node may have a side effect, directly or through the script's functions and methods. */
  hasEffect(node: ts.Node, seen = new Set<ts.Node>()): boolean {
    return descendantsOf(node).some((each) => {
      if (changedBy(each)) return true;
      if (!ts.isCallExpression(each)) return false;
      const callee = unwrap(each.expression);
      if (ts.isPropertyAccessExpression(callee) && FLINKS_MUTATORS.has(callee.name.text)) return true;
      const called = this.script.checker.getResolvedSignature(each)?.declaration;
      return (
        called?.getSourceFile() === this.script.file && !seen.has(called) && this.hasEffect(called, seen.add(called))
      );
    });
  }

  isCaptured(declaration: ts.Declaration): boolean {
    return this.referencesTo(declaration).some((each) => ownerOf(each) !== ownerOf(declaration));
  }

  /** Follows constants to the expression that they were set to. Any other expression is returned as it is. */
  resolve(node: ts.Expression, depth = 0): ts.Expression {
    const declaration = this.declarationOf(unwrap(node));
    const isConstant = declaration && ts.isVariableDeclaration(declaration) && !this.isAssigned(declaration);
    return isConstant && declaration.initializer && depth < 20
      ? this.resolve(declaration.initializer, depth + 1)
      : unwrap(node);
  }

  /** Returns the function that a declaration names, unless the variable is ever reassigned. */
  functionOf(declaration: ts.Node | undefined): FunctionNode | undefined {
    if (!declaration) return undefined;
    if (ts.isFunctionDeclaration(declaration) && isFunction(declaration)) return declaration;
    if (!ts.isVariableDeclaration(declaration) || !declaration.initializer || this.isAssigned(declaration)) return;
    const value = unwrap(declaration.initializer);
    return isFunction(value) ? value : undefined;
  }

  /** The name of a global or of something imported, with its members, as in `Math.PI` or `Types.INT`. */
  libraryNameOf(node: ts.Expression): string | undefined {
    const inner = unwrap(node);
    const member = (owner: ts.Expression, name: string): string | undefined => {
      const ownerName = this.libraryNameOf(owner);
      return ownerName === undefined ? undefined : [ownerName, name].filter(Boolean).join(".");
    };
    if (ts.isPropertyAccessExpression(inner)) return member(inner.expression, inner.name.text);
    if (!ts.isIdentifier(inner)) return undefined;
    const declaration = this.declarationOf(inner);
    if (!declaration) return inner.text;
    if (ts.isNamespaceImport(declaration)) return "";
    if (ts.isImportSpecifier(declaration)) return (declaration.propertyName ?? declaration.name).text;
    if (!ts.isBindingElement(declaration) || !ts.isObjectBindingPattern(declaration.parent)) return undefined;
    const { parent } = declaration.parent;
    if (!ts.isVariableDeclaration(parent) || !parent.initializer) return undefined;
    return member(parent.initializer, (declaration.propertyName ?? declaration.name).getText());
  }

  /** Returns the outer variables that a node reads, directly or through the functions that it calls. */
  freeVariablesOf(node: ts.Node, seen = new Set<ts.Node>([node])): ts.Declaration[] {
    const found = descendantsOf(node).flatMap((each) => {
      const declaration = this.declarationOf(each);
      if (!declaration || isWithin(declaration, node)) return [];
      const called = this.functionOf(declaration);
      if (called) return seen.has(called) ? [] : this.freeVariablesOf(called, seen.add(called));
      const isVariable =
        ts.isVariableDeclaration(declaration) || ts.isParameter(declaration) || ts.isBindingElement(declaration);
      return isVariable && this.libraryNameOf(each as ts.Identifier) === undefined ? declaration : [];
    });
    return [...new Set(found)].filter((declaration) => !isWithin(declaration, node));
  }

  /** Whether a top-level constant has the same value in every JVM, and so can be a static field. */
  canBeStatic(declaration: ts.Declaration, outer: readonly ts.Node[] = []): boolean {
    if (!ts.isVariableDeclaration(declaration) || !ts.isIdentifier(declaration.name)) return false;
    const { initializer } = declaration;
    if (!initializer || !ts.isSourceFile(declaration.parent.parent.parent) || outer.includes(declaration)) return false;
    if (this.referencesTo(declaration).some((each) => this.assigned.has(each) || this.changed.has(each))) return false;
    const isOwnToMain = (node: ts.Node): boolean =>
      ts.isIdentifier(node)
        ? this.libraryNameOf(node) === "StreamExecutionEnvironment"
        : ts.isNewExpression(node) && this.libraryNameOf(node.expression) === undefined;
    return (
      !descendantsOf(initializer).some(isOwnToMain) &&
      this.freeVariablesOf(initializer).every((each) => this.canBeStatic(each, [...outer, declaration]))
    );
  }

  /**
   * Returns the constants that become static fields: those that a named class or function reads, those that are read
   * above their declaration, and those that these depend on.
   */
  staticConstants(): Set<ts.Declaration> {
    const readers = this.nodes.filter((node) => ts.isClassDeclaration(node) || this.functionOf(node));
    const readEarly = [...this.references].flatMap(([each, [first]]) => (first!.pos < each.pos ? each : []));
    const read = [...readers.flatMap((node) => this.freeVariablesOf(node)), ...readEarly];
    const wanted = new Set(read.filter((each) => this.canBeStatic(each)));
    for (const constant of wanted) for (const part of this.freeVariablesOf(constant)) wanted.add(part);
    return wanted;
  }
}
