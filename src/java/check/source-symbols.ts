// Symbols for the user's classes.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import type * as ast from "../syntax/ast.ts";
import { lazyAnnotations } from "./annotations.ts";
import {
  BaseClass,
  directSupertypes,
  hasSameParameters,
  isInterface,
  type Members,
  Method,
  type Supertypes,
} from "./base-symbols.ts";
import { constantOf } from "./expressions.ts";
import { withImpliedMembers } from "./implied-members.ts";
import { coreType, isString, objectType, stringType } from "./library-symbols.ts";
import type { Scope } from "./scope.ts";
import type { Annotation, ClassSymbol, Constant, FieldSymbol, LocalSymbol, MethodSymbol } from "./symbols.ts";
import { declareTypeVariables, resolveType, resolveValueType } from "./type-names.ts";
import { arrayOf, BOOLEAN, type ClassType, INT, type Type, type TypeVariable, VOID } from "./types.ts";

type Callable = ast.MethodDeclaration | ast.ConstructorDeclaration;

export class SourceClass extends BaseClass implements ClassSymbol {
  readonly kind: ClassSymbol["kind"];
  readonly name: string;
  readonly binaryName: string;
  readonly simpleName: string;
  readonly packageName: string;
  readonly enclosing?: SourceClass;
  readonly hasOuterInstance: boolean;
  readonly typeParameters: readonly TypeVariable[];
  readonly modifiers: Set<string>;
  /** The scope of the class's members. */
  readonly scope: Scope;
  /** The members, including those that Java implies. */
  readonly memberNodes: readonly ast.Member[];
  readonly nested: SourceClass[];
  readonly symbolOf = new Map<ast.Node, FieldSymbol | MethodSymbol>();
  readonly captured = new Set<LocalSymbol>();
  /** The user's classes that this class creates or extends. It needs the variables that they capture. */
  readonly creates = new Set<SourceClass>();
  usesOuterInstance = false;
  /** An anonymous class's constructor, which is generated to fit the constructor of its superclass. */
  anonymousConstructor?: MethodSymbol;
  private readonly header: Scope;
  private readonly localCounts = new Map<string, number>();
  private readonly readAnnotations: () => readonly Annotation[];
  private knownSupertypes?: Supertypes;

  constructor(
    readonly declaration: ast.ClassDeclaration,
    around: Scope,
    readonly nesting: ClassSymbol["nesting"],
    /** What an anonymous class extends or implements. */
    base?: ClassType,
  ) {
    super();
    const { form, name } = declaration;
    const enclosing = (this.enclosing = nesting === "top" ? undefined : around.owner);
    const isLocal = nesting === "local" || nesting === "anonymous";
    this.kind = form;
    this.simpleName = name;
    this.packageName = around.imports.unit.packageName;
    const topName = this.packageName ? `${this.packageName}.${name}` : name;
    const number = isLocal ? enclosing!.nextLocalNumber(name) : "";
    this.binaryName = enclosing ? `${enclosing.binaryName}$${number}${name}` : topName;
    this.name = enclosing && !isLocal ? `${enclosing.name}.${name}` : this.binaryName;

    this.modifiers = new Set(declaration.modifiers);
    const isInInterface = nesting === "member" && isInterface(enclosing!);
    if (isInInterface) this.modifiers.add("public");
    if (isInInterface || (enclosing && form !== "class")) this.modifiers.add("static");
    if (isInterface(this)) this.modifiers.add("abstract");
    if (form === "record") this.modifiers.add("final");
    this.hasOuterInstance = !!enclosing && !this.modifiers.has("static") && !(isLocal && isStaticContext(around));

    const visible = nesting === "local" ? around.with({ kind: "localClass", symbol: this }) : around;
    this.typeParameters = declareTypeVariables(declaration.typeParameters, () => this.scope);
    this.header = visible.with({ kind: "typeVariables", variables: this.typeParameters });
    this.scope = visible.with({ kind: "class", symbol: this });
    this.readAnnotations = lazyAnnotations(declaration.annotations, () => this.scope);
    this.memberNodes = base ? declaration.members : withImpliedMembers(declaration);
    this.nested = this.memberNodes.flatMap((node) =>
      node.kind === "class" ? new SourceClass(node, this.scope, "member") : [],
    );
    if (base && isInterface(base.symbol)) this.knownSupertypes = { superclass: objectType(), interfaces: [base] };
    else if (base) this.knownSupertypes = { superclass: base, interfaces: [] };
  }

  private nextLocalNumber(name: string): number {
    const number = (this.localCounts.get(name) ?? 0) + 1;
    if (!this.scope.compilation.isSilent) this.localCounts.set(name, number);
    return number;
  }

  get annotations(): readonly Annotation[] {
    return this.readAnnotations();
  }

  ownClass(simpleName: string): SourceClass | undefined {
    return this.nested.find((symbol) => symbol.simpleName === simpleName);
  }

  protected get areSupertypesSettled(): boolean {
    return this.scope.compilation.openSupertypeClauses === 0;
  }

  protected get supertypes(): Supertypes {
    if (this.knownSupertypes) return this.knownSupertypes;
    const supertypes: Supertypes = (this.knownSupertypes = { interfaces: [] });
    const { compilation } = this.scope;
    const { superclass, interfaces } = this.declaration;
    compilation.openSupertypeClauses++;
    for (const node of superclass ? [superclass, ...interfaces] : interfaces) {
      const type = this.checkSupertype(node, node !== superclass);
      if (type.kind === "unknown") supertypes.missing ??= type;
      else if (node === superclass) supertypes.superclass = type as ClassType;
      else supertypes.interfaces.push(type as ClassType);
    }
    compilation.openSupertypeClauses--;
    const { unsupported } = this.declaration;
    if (unsupported) supertypes.missing ??= { kind: "unknown", reason: unsupported.message };
    if (this.kind === "enum") supertypes.superclass = coreType("java.lang.Enum", this.type);
    if (this.kind === "record") supertypes.superclass = coreType("java.lang.Record");
    if (this.kind === "class") supertypes.superclass ??= objectType();
    return supertypes;
  }

  private checkSupertype(node: ast.ClassType, wantsInterface: boolean): Type {
    const type = resolveType(node, this.header);
    const fail = (message: Parameters<Scope["error"]>[1]): Type => this.header.error(node.span, message).type;
    if (type.kind === "unknown") return type;
    if (type.kind !== "class" || isInterface(type.symbol) !== wantsInterface)
      return fail(wantsInterface ? javaCheckMessages.interfaceExpected() : javaCheckMessages.classExpected());
    const reached = new Set([type.symbol]);
    for (const symbol of reached) for (const direct of directSupertypes(symbol)) reached.add(direct.symbol);
    if (reached.has(this)) return fail(javaCheckMessages.cyclicInheritance(this.simpleName));
    const isFinal = type.symbol.modifiers.has("final") || type.symbol.kind === "enum";
    return isFinal ? fail(javaCheckMessages.finalSuperclass(type.symbol.simpleName)) : type;
  }

  protected declareMembers(): Members {
    const members: Members = { fields: [], methods: [], constructors: [] };
    const declare = <T extends FieldSymbol | MethodSymbol>(list: T[], node: ast.Node, symbol: T): void => {
      list.push(symbol);
      this.symbolOf.set(node, symbol);
    };
    for (const node of this.declaration.constants) declare(members.fields, node, this.fieldOf(node));
    for (const node of this.memberNodes) {
      if (node.kind === "field") declare(members.fields, node, this.fieldOf(node, node));
      else if (node.kind === "method") declare(members.methods, node, this.methodOf(node));
      else if (node.kind === "constructor") declare(members.constructors, node, this.methodOf(node));
    }
    if (this.anonymousConstructor) members.constructors.push(this.anonymousConstructor);
    for (const implied of this.impliedMethods()) {
      const isWritten = members.methods.some(
        (own) => own.name === implied.name && hasSameParameters(own, implied, this),
      );
      if (!isWritten) members.methods.push(implied);
    }
    return members;
  }

  private fieldOf(node: ast.EnumConstant | ast.FieldDeclaration, field?: ast.FieldDeclaration): FieldSymbol {
    const modifiers = new Set(field && !isInterface(this) ? field.modifiers : ["public", "static", "final"]);
    const { scope } = this;
    const type = field ? resolveValueType(field.type, scope) : this.type;
    const isStatic = modifiers.has("static");
    const readAnnotations = lazyAnnotations(node.annotations, () => scope);
    let initializer = modifiers.has("final") && (type.kind === "primitive" || isString(type)) && field?.initializer;
    let constant: Constant | undefined;
    return {
      kind: "field",
      name: node.name,
      owner: this,
      type,
      modifiers,
      isStatic,
      isEnumConstant: !field,
      get annotations() {
        return readAnnotations();
      },
      get constant() {
        // The initializer is cleared first, so that a field that mentions itself is not a constant.
        const unread = initializer;
        initializer = false;
        if (unread) constant = constantOf(unread, scope.with({ kind: "body", isStatic }), type);
        return constant;
      },
    };
  }

  private methodOf(node: Callable): MethodSymbol {
    const modifiers = new Set<string>(node.modifiers);
    if (isInterface(this) && !modifiers.has("private")) modifiers.add("public");
    if (isInterface(this) && !node.body) modifiers.add("abstract");
    if (this.kind === "enum" && node.kind === "constructor") modifiers.add("private");
    const isVarargs = node.parameters.at(-1)?.isVarargs ?? false;
    const method = new Method(node.kind, node.name, this, modifiers, isVarargs, () => {
      const typeParameters = declareTypeVariables(node.typeParameters, () => scope);
      const scope: Scope = this.scope.with({ kind: "typeVariables", variables: typeParameters });
      return {
        typeParameters,
        parameters: node.parameters.map(({ name, type, annotations }) => {
          const readAnnotations = lazyAnnotations(annotations, () => scope);
          return {
            name,
            type: resolveValueType(type, scope),
            get annotations() {
              return readAnnotations();
            },
          };
        }),
        result: node.kind === "method" ? resolveType(node.returnType, scope) : VOID,
        thrown: node.throws.map((type) => resolveType(type, scope)),
      };
    });
    method.readAnnotations = lazyAnnotations(node.annotations, () => this.scope);
    return method;
  }

  private impliedMethods(): MethodSymbol[] {
    const implied = (modifier: string, result: Type, name: string, ...types: Type[]): MethodSymbol => {
      const parameters = types.map((type) => ({ name: "value", type, annotations: [] }));
      const signature = { typeParameters: [], parameters, result, thrown: [] };
      const method = new Method("method", name, this, new Set(["public", modifier]), false, () => signature);
      method.isImplied = true;
      return method;
    };
    if (this.kind === "enum")
      return [implied("static", arrayOf(this.type), "values"), implied("static", this.type, "valueOf", stringType())];
    if (this.kind !== "record") return [];
    return [
      implied("final", stringType(), "toString"),
      implied("final", INT, "hashCode"),
      implied("final", BOOLEAN, "equals", objectType()),
    ];
  }
}

function isStaticContext(scope: Scope): boolean {
  for (const entry of scope.entries()) if (entry.kind === "body" && !entry.lambda) return entry.isStatic;
  return true;
}
