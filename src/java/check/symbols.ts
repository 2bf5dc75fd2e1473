import type { LibraryClass, LibraryMember } from "../runtime/declare.ts";
import type { Expression } from "./tree.ts";
import type { ClassType, Type, TypeVariable, UnknownType } from "./types.ts";

/** A value as it is at run time: a char is its code unit, and a long is a bigint only beyond the safe integers. */
export type Constant = boolean | number | bigint | string;

export type AnnotationValue =
  | Constant
  | { kind: "enum"; name: string }
  | { kind: "class"; type: Type }
  | { kind: "annotation"; annotation: Annotation }
  | AnnotationValue[];

export interface Annotation {
  /** Annotations need no declaration in the library, so they are best matched by their simple name. */
  simpleName: string;
  /** The annotation's name, with its package if an import or the text gives one. */
  name: string;
  /** The values that are written explicitly. A lone value is called `value`. */
  values: ReadonlyMap<string, AnnotationValue>;
}

interface Declared {
  /** The modifiers, including those that Java implies, such as `public`, `static` and `abstract` in an interface. */
  modifiers: ReadonlySet<string>;
  annotations: readonly Annotation[];
}

export interface ClassSymbol extends Declared {
  kind: "class" | "interface" | "enum" | "record" | "annotation";
  /** The name as in an import: `java.util.Map.Entry`. A local or anonymous class has its binary name. */
  name: string;
  /** The name that `getName` returns: `java.util.Map$Entry`, `demo.Job$1`. No two classes share one. */
  binaryName: string;
  /** The simple name, which is empty for an anonymous class. */
  simpleName: string;
  packageName: string;
  nesting: "top" | "member" | "local" | "anonymous";
  /** The class in whose text this class is declared. */
  enclosing?: ClassSymbol;
  /** Whether each instance belongs to an instance of `enclosing`. */
  hasOuterInstance: boolean;
  typeParameters: readonly TypeVariable[];
  /** The class with its own type parameters as arguments, which is the type of `this`. */
  type: ClassType;
  /** `Object` and interfaces have no superclass. A class that extends a missing class has `Object`. */
  superclass?: ClassType;
  interfaces: readonly ClassType[];
  /** A direct or indirect supertype that is missing. A class with one may have any member. */
  missingSupertype?: UnknownType;
  /** Every proper supertype, in terms of this class's own type parameters. Classes come first, the nearest first. */
  ancestors: ReadonlyMap<ClassSymbol, ClassType>;
  /** The class's own members are in declaration order, and include those that Java implies. */
  fields: readonly FieldSymbol[];
  methods: readonly MethodSymbol[];
  constructors: readonly MethodSymbol[];
  memberClass(simpleName: string): ClassSymbol | undefined;
  /** The library's declaration of the class. A user's class has none. */
  library?: LibraryClass;
}

/** The constants of an enum are its fields with `isEnumConstant`, and a record's components are its instance fields. */
export interface FieldSymbol extends Declared {
  kind: "field";
  name: string;
  owner: ClassSymbol;
  type: Type;
  isStatic: boolean;
  isEnumConstant: boolean;
  /** The value of a final field whose initializer is a constant expression. */
  constant?: Constant;
  library?: LibraryMember;
}

export interface Parameter {
  name: string;
  /** The last parameter of a varargs method is an array. */
  type: Type;
  annotations: readonly Annotation[];
}

export interface MethodSymbol extends Declared {
  kind: "method" | "constructor";
  /** A constructor has its class's simple name. */
  name: string;
  owner: ClassSymbol;
  typeParameters: readonly TypeVariable[];
  parameters: readonly Parameter[];
  isVarargs: boolean;
  /** The result type, which is `VOID` for a constructor. */
  result: Type;
  thrown: readonly Type[];
  isStatic: boolean;
  isAbstract: boolean;
  /** Every method of a supertype, direct or not, that this method overrides or implements. The nearest comes first. */
  overrides: readonly MethodSymbol[];
  /**
   * Whether Java implies the method and the tree has no definition of it, as for `values` and `valueOf` of an enum, and
   * `toString`, `equals` and `hashCode` of a record. Implied constructors and a record's accessors do have definitions.
   */
  isImplied?: boolean;
  library?: LibraryMember;
}

/** A local variable, a parameter, or the variable of a pattern. Each declaration is one object. */
export interface LocalSymbol {
  kind: "local";
  name: string;
  type: Type;
  /** An id that is unique among a program's locals. */
  id: number;
  /** The class whose code declares the local. In the code of any other class, it is a captured variable. */
  owner: ClassSymbol;
  constant?: Constant;
  /** The local's initial value, if nothing assigns it another. */
  onlyValue?: Expression;
}

/** The classes of the library and of one program. */
export interface ClassTable {
  /** Finds a class by its name as in an import, or by its binary name. */
  find(name: string): ClassSymbol | undefined;
}
