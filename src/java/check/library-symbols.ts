// Symbols for the library's classes. They are made when a program first needs them, and serve all later programs.
import { javaCheckMessages } from "../../messages/en/java-check.ts";
import { findLibraryClass, type LibraryClass, type LibraryMember, resolveName } from "../runtime/declare.ts";
import type { TypeNotation, TypeParameterNotation } from "../runtime/signature.ts";
import {
  BaseClass,
  DeclaredVariable,
  isInterface,
  type Members,
  Method,
  outerTypeIn,
  type Supertypes,
} from "./base-symbols.ts";
import type { ClassSymbol, Constant, FieldSymbol } from "./symbols.ts";
import {
  arrayOf,
  BOX_NAMES,
  classType,
  type ClassType,
  isClass,
  PRIMITIVES,
  type Type,
  type TypeVariable,
  type UnknownType,
  VOID,
} from "./types.ts";

const symbols = new Map<LibraryClass, LibrarySymbol>();

export function symbolOfLibraryClass(declared: LibraryClass): ClassSymbol {
  if (!symbols.has(declared)) symbols.set(declared, new LibrarySymbol(declared));
  return symbols.get(declared)!;
}

export function librarySymbol(name: string): ClassSymbol | undefined {
  const declared = findLibraryClass(name);
  return declared && symbolOfLibraryClass(declared);
}

export function unsupportedType(name: string): UnknownType {
  return { kind: "unknown", name, reason: javaCheckMessages.unsupportedClass(name) };
}

/** A class that the language itself needs. */
export function coreType(name: string, ...args: Type[]): ClassType {
  const symbol = librarySymbol(name)!;
  return args.length > 0 ? classType(symbol, args) : symbol.type;
}

export const objectType = (): ClassType => coreType("java.lang.Object");
export const stringType = (): ClassType => coreType("java.lang.String");
export const isObject = (type: Type): boolean => isClass(type, "java.lang.Object");
export const isString = (type: Type): boolean => isClass(type, "java.lang.String");

export function boxed(type: Type): Type {
  return type.kind === "primitive" ? coreType(BOX_NAMES[type.name]) : type;
}

function withAccess(modifiers: readonly string[]): Set<string> {
  const isHidden = modifiers.includes("private") || modifiers.includes("protected");
  return new Set(isHidden ? modifiers : ["public", ...modifiers]);
}

class LibrarySymbol extends BaseClass implements ClassSymbol {
  readonly kind: ClassSymbol["kind"];
  readonly name: string;
  readonly binaryName: string;
  readonly simpleName: string;
  readonly packageName: string;
  readonly nesting: "top" | "member";
  readonly enclosing?: ClassSymbol;
  readonly hasOuterInstance: boolean;
  readonly typeParameters: readonly TypeVariable[];
  readonly modifiers: Set<string>;
  readonly annotations = [];
  private knownSupertypes?: Supertypes;
  private readonly nested = new Map<string, ClassSymbol | undefined>();

  constructor(readonly library: LibraryClass) {
    super();
    const { header, outerName } = library;
    this.kind = header.kind;
    this.name = library.name;
    this.binaryName = library.binaryName;
    this.simpleName = library.simpleName;
    this.packageName = library.packageName;
    this.enclosing = outerName === undefined ? undefined : librarySymbol(outerName);
    this.nesting = this.enclosing ? "member" : "top";
    this.hasOuterInstance = !!this.enclosing && header.modifiers.includes("inner");
    this.modifiers = withAccess(header.modifiers);
    if (this.enclosing && !this.hasOuterInstance) this.modifiers.add("static");
    if (isInterface(this)) this.modifiers.add("abstract");
    this.typeParameters = this.declareVariables(header.typeParameters);
  }

  protected get areSupertypesSettled(): boolean {
    return true;
  }

  protected get supertypes(): Supertypes {
    if (this.knownSupertypes) return this.knownSupertypes;
    const { superclass, interfaces } = this.library.header;
    const known = (notations: TypeNotation[]): ClassType[] =>
      notations
        .map((notation) => this.typeOf(notation, [], true))
        .filter((type): type is ClassType => type.kind === "class" && type.symbol !== this);
    const isRoot = isInterface(this) || this.name === "java.lang.Object";
    return (this.knownSupertypes = {
      superclass: isRoot ? undefined : (known(superclass ? [superclass] : [])[0] ?? objectType()),
      interfaces: known(interfaces),
    });
  }

  ownClass(simpleName: string): ClassSymbol | undefined {
    if (!this.nested.has(simpleName)) this.nested.set(simpleName, librarySymbol(`${this.name}.${simpleName}`));
    return this.nested.get(simpleName);
  }

  protected declareMembers(): Members {
    const ofKind = (kind: LibraryMember["kind"]): LibraryMember[] =>
      this.library.members.filter((member) => member.kind === kind);
    return {
      fields: ofKind("field").map((member) => this.fieldOf(member)),
      methods: ofKind("method").map((member) => this.methodOf(member, "method")),
      constructors: ofKind("constructor").map((member) => this.methodOf(member, "constructor")),
    };
  }

  private fieldOf(library: LibraryMember): FieldSymbol {
    const { name, isStatic } = library;
    const type = this.typeOf(library.type, []);
    const isConstant = isStatic && (type.kind === "primitive" || isString(type));
    return {
      kind: "field",
      name,
      owner: this,
      type,
      isStatic,
      isEnumConstant: this.kind === "enum" && isStatic && isClass(type, this.name),
      modifiers: withAccess(isStatic ? [...library.modifiers, "final"] : library.modifiers),
      annotations: [],
      library,
      get constant() {
        return isConstant ? (library.implementation as () => Constant)() : undefined;
      },
    };
  }

  private methodOf(library: LibraryMember, kind: "method" | "constructor"): Method {
    const method = new Method(kind, library.name, this, withAccess(library.modifiers), library.isVarargs, () => {
      const typeParameters = this.declareVariables(library.typeParameters);
      const typeOf = (notation: TypeNotation): Type => this.typeOf(notation, typeParameters);
      return {
        typeParameters,
        parameters: library.parameters.map((type, place) => ({
          name: `arg${place}`,
          type: typeOf(type),
          annotations: [],
        })),
        result: typeOf(library.type),
        thrown: library.throws.map(typeOf),
      };
    });
    method.library = library;
    return method;
  }

  private declareVariables(notations: readonly TypeParameterNotation[]): TypeVariable[] {
    const variables: TypeVariable[] = notations.map(
      ({ name, bounds }) =>
        new DeclaredVariable(name, () => bounds.map((bound) => this.typeOf(bound, variables)), objectType),
    );
    return variables;
  }

  private typeOf(notation: TypeNotation, variables: readonly TypeVariable[], isSupertype = false): Type {
    const typeOf = (part: TypeNotation): Type => this.typeOf(part, variables, isSupertype);
    if (notation.kind === "array") return arrayOf(typeOf(notation.element));
    if (notation.kind === "wildcard") {
      const { upper, lower } = notation;
      return { kind: "wildcard", upper: upper && typeOf(upper), lower: lower && typeOf(lower) };
    }
    const { name, args } = notation;
    const simple = name === "void" ? VOID : (PRIMITIVES.get(name) ?? findVariable(name, variables, this));
    if (simple) return simple;
    const declared = resolveName(name, this.library);
    // A class's own supertypes are not known yet while they are being read.
    const around = isSupertype ? this.enclosing : this;
    const symbol = findMemberClass(name, around) ?? (declared && symbolOfLibraryClass(declared));
    if (!symbol) return unsupportedType(name);
    const fits = args.length === symbol.typeParameters.length;
    return classType(symbol, fits ? args.map(typeOf) : [], outerTypeIn(around, symbol));
  }
}

function findVariable(name: string, own: readonly TypeVariable[], around?: ClassSymbol): TypeVariable | undefined {
  return (
    own.find((each) => each.name === name) ?? (around && findVariable(name, around.typeParameters, around.enclosing))
  );
}

function findMemberClass(name: string, around: ClassSymbol | undefined): ClassSymbol | undefined {
  if (!around || name === around.simpleName) return around;
  return around.memberClass(name) ?? findMemberClass(name, around.enclosing);
}
