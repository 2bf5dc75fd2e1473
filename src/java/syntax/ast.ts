import type { Message } from "../../messages/message.ts";
import type { Span } from "../../messages/span.ts";

/**
 * The syntax tree of Java 17. Trees are cached and shared between compilations, so nothing may change one.
 * Spans count within their own file. What Lombok generates has the span of its annotation.
 */
export interface Node {
  span: Span;
}

/** A node with a name. `nameSpan` is where a message about the name points. */
export interface Named extends Node {
  name: string;
  nameSpan: Span;
}

export interface CompilationUnit extends Node {
  /** The dotted package name, which is empty for the default package. */
  packageName: string;
  imports: Import[];
  types: ClassDeclaration[];
}

export interface Import extends Node {
  /** The dotted name, without a final `.*`. */
  name: string;
  isStatic: boolean;
  onDemand: boolean;
}

// Types

export type PrimitiveName = "boolean" | "byte" | "short" | "int" | "long" | "char" | "float" | "double";

export interface PrimitiveType extends Node {
  kind: "primitiveType";
  name: PrimitiveName | "void";
}

/** `java.util.Map.Entry<K, V>` is a chain of four, of which the first two turn out to be packages. */
export interface ClassType extends Named {
  kind: "classType";
  qualifier?: ClassType;
  /** The type arguments are absent without angle brackets, and empty for the diamond. */
  typeArguments?: TypeNode[];
}

export interface ArrayType extends Node {
  kind: "arrayType";
  element: TypeNode;
}

export interface WildcardType extends Node {
  kind: "wildcardType";
  extends?: TypeNode;
  super?: TypeNode;
}

export type TypeNode = PrimitiveType | ClassType | ArrayType | WildcardType;

export interface TypeParameter extends Named {
  bounds: TypeNode[];
}

// Declarations

export type Modifier =
  | ("public" | "protected" | "private" | "static" | "final" | "abstract" | "default" | "sealed" | "non-sealed")
  | ("transient" | "volatile" | "synchronized" | "native" | "strictfp");

export interface Annotation extends Node {
  kind: "annotation";
  /** The name as it is written, so it may be dotted. */
  name: string;
  /** A lone argument is called `value`. */
  arguments: { name: string; value: AnnotationValue }[];
}

export type AnnotationValue = Expression | Annotation | AnnotationValue[];

/** Only the modifiers that are written. Those that Java implies, as in an interface, are not added. */
export interface Modified {
  modifiers: Modifier[];
  annotations: Annotation[];
}

export interface ClassDeclaration extends Named, Modified {
  kind: "class";
  form: "class" | "interface" | "enum" | "record" | "annotation";
  typeParameters: TypeParameter[];
  superclass?: ClassType;
  /** What a class implements, or what an interface extends. */
  interfaces: ClassType[];
  /** A record's components. */
  components: Parameter[];
  /** An enum's constants. */
  constants: EnumConstant[];
  members: Member[];
  /** An annotation that would generate code which we cannot. The class may lack members, and cannot be instantiated. */
  unsupported?: { message: Message; span: Span };
}

export interface EnumConstant extends Named {
  annotations: Annotation[];
  arguments: Expression[];
  body?: Member[];
}

/** One variable. `int a, b[];` gives two, each with its whole type. */
export interface FieldDeclaration extends Named, Modified {
  kind: "field";
  type: TypeNode;
  initializer?: Expression;
}

export interface Parameter extends Named, Modified {
  /** The parameter's type. For `String... names`, it is `String[]`. */
  type: TypeNode;
  isVarargs: boolean;
}

interface Callable extends Named, Modified {
  typeParameters: TypeParameter[];
  parameters: Parameter[];
  throws: TypeNode[];
}

export interface MethodDeclaration extends Callable {
  kind: "method";
  returnType: TypeNode;
  body?: Block;
}

export interface ConstructorDeclaration extends Callable {
  kind: "constructor";
  /** A record's constructor without a parameter list. Its `parameters` are empty. */
  isCompact: boolean;
  body: Block;
}

export interface Initializer extends Node {
  kind: "initializer";
  isStatic: boolean;
  body: Block;
}

export type Member = FieldDeclaration | MethodDeclaration | ConstructorDeclaration | Initializer | ClassDeclaration;

// Statements

type Of<Kind extends string, Parts = unknown> = Node & { kind: Kind } & Parts;

export type Block = Of<"block", { statements: Statement[] }>;

/** One variable, like a field. It has no type if it was declared with `var`, or with Lombok's `val`. */
export interface LocalVariable extends Named, Modified {
  kind: "local";
  type?: TypeNode;
  initializer?: Expression;
}

export interface SwitchCase extends Node {
  /** The labels, of which a plain `default` has none. An enum's constant is a `name`. */
  labels: Expression[];
  isDefault: boolean;
  /**
   * An arrow's body never falls through, and is one statement: a block, a `throw`, or its expression, which is
   * wrapped in a `yield` in a switch expression and in an expression statement otherwise.
   */
  isArrow: boolean;
  body: Statement[];
}

export interface CatchClause extends Named {
  types: TypeNode[];
  body: Block;
}

export type ExpressionStatement = Of<"expression", { expression: Expression }>;
export type If = Of<"if", { condition: Expression; then: Statement; else?: Statement }>;
export type While = Of<"while", { condition: Expression; body: Statement }>;
export type DoWhile = Of<"do", { body: Statement; condition: Expression }>;
export type For = Of<"for", { init: Statement[]; condition?: Expression; update: Expression[]; body: Statement }>;
export type ForEach = Of<"forEach", { variable: LocalVariable; iterable: Expression; body: Statement }>;
export type SwitchStatement = Of<"switch", { selector: Expression; cases: SwitchCase[] }>;
export type Try = Of<
  "try",
  { resources: (LocalVariable | Expression)[]; body: Block; catches: CatchClause[]; finally?: Block }
>;
/** `this(…)`, `super(…)` or `outer.super(…)`. */
export type ConstructorCall = Of<
  "constructorCall",
  { target: "this" | "super"; outer?: Expression; arguments: Expression[] }
>;

export type Statement =
  | (Block | LocalVariable | ClassDeclaration | ExpressionStatement | ConstructorCall)
  | (If | While | DoWhile | For | ForEach | SwitchStatement | Try)
  | Of<"return", { value?: Expression }>
  | Of<"yield", { value: Expression }>
  | Of<"throw", { value: Expression }>
  | Of<"break", { label?: string }>
  | Of<"continue", { label?: string }>
  | Of<"labeled", { label: string; body: Statement }>
  | Of<"synchronized", { lock: Expression; body: Block }>
  | Of<"assert", { condition: Expression; message?: Expression }>
  | Of<"empty">;

// Expressions

/**
 * Values are decoded and within range. A char is its code unit, and a float is rounded to 32 bits.
 * `-2147483648` and `-9223372036854775808L` are single literals. Any other minus sign is an operator.
 */
export type Literal = Of<
  "literal",
  | { type: "int" | "char" | "float" | "double"; value: number }
  | { type: "long"; value: bigint }
  | { type: "boolean"; value: boolean }
  | { type: "string"; value: string }
  | { type: "null"; value: null }
>;

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>" | ">>>";
export type BinaryOperator = ArithmeticOperator | "==" | "!=" | "<" | ">" | "<=" | ">=" | "&&" | "||";

/** A variable, or the start of a class's or a package's name. */
export type Name = Of<"name", { name: string }>;
/** `a.b`, whether `a` is a value, a class, a package or `super`. */
export type FieldAccess = Of<"fieldAccess", Named & { target: Expression }>;
export type Call = Of<"call", Named & { target?: Expression; typeArguments: TypeNode[]; arguments: Expression[] }>;
/** With a `body`, this declares an anonymous class. `outer` is from `outer.new Inner()`. */
export type New = Of<"new", { outer?: Expression; type: ClassType; arguments: Expression[]; body?: Member[] }>;
/** `type` is that of the whole array: `new int[3][]` has `int[][]` and one length. */
export type NewArray = Of<"newArray", { type: ArrayType; lengths: Expression[]; initializer?: ArrayInitializer }>;
/** `{1, 2}`, which only stands as a variable's initializer, in a `newArray`, or within another of its kind. */
export type ArrayInitializer = Of<"arrayInitializer", { elements: Expression[] }>;
export type ArrayAccess = Of<"arrayAccess", { array: Expression; index: Expression }>;
export type Unary = Of<"unary", { operator: "+" | "-" | "!" | "~"; operand: Expression }>;
export type Increment = Of<"increment", { operator: "++" | "--"; isPrefix: boolean; operand: Expression }>;
export type Binary = Of<
  "binary",
  { operator: BinaryOperator; operatorSpan: Span; left: Expression; right: Expression }
>;
/** `operator` is that of a compound assignment: `+` for `+=`. */
export type Assignment = Of<"assignment", { operator?: ArithmeticOperator; target: Expression; value: Expression }>;
export type Conditional = Of<"conditional", { condition: Expression; then: Expression; else: Expression }>;
/** `bounds` are the further types of `(A & B) x`. */
export type Cast = Of<"cast", { type: TypeNode; bounds: TypeNode[]; operand: Expression }>;
export type InstanceOf = Of<"instanceOf", { operand: Expression; type: TypeNode; binding?: Named }>;
export type LambdaParameter = Named & { type?: TypeNode };
export type Lambda = Of<"lambda", { parameters: LambdaParameter[]; body: Expression | Block }>;
/**
 * The name of a constructor's reference is `new`. What could be either a value or a class, as in `a.B::c`, is an
 * expression. Only `int[]::new`, `List<String>::size` and the like have a type as their target.
 */
export type MethodReference = Of<
  "methodReference",
  Named & { target: Expression | TypeNode; typeArguments: TypeNode[] }
>;
export type SwitchExpression = Of<"switchExpression", { selector: Expression; cases: SwitchCase[] }>;

/** Parentheses leave no node. */
export type Expression =
  | (Literal | Name | FieldAccess | Call | New | NewArray | ArrayInitializer | ArrayAccess | Unary | Increment)
  | (Binary | Assignment | Conditional | Cast | InstanceOf | Lambda | MethodReference | SwitchExpression)
  | Of<"this", { qualifier?: ClassType }>
  // This is only ever the target of a field access, a call or a method reference.
  | Of<"super", { qualifier?: ClassType }>
  | Of<"classLiteral", { type: TypeNode }>;
