/**
 * The typed tree, from which JavaScript is generated without any reasoning about types. Every operand, argument and
 * assigned value already has the type that its place needs.
 */
import type { Message } from "../../messages/message.ts";
import type { ClassSymbol, ClassTable, Constant, FieldSymbol, LocalSymbol, MethodSymbol } from "./symbols.ts";
import type { ArrayType, ClassType, NumericName, PrimitiveName, Type } from "./types.ts";

export interface Program {
  /** Every user's class that the main class needs, with nested, local and anonymous ones. In no particular order. */
  classes: ClassDefinition[];
  main: MethodSymbol;
  table: ClassTable;
}

/** Lines count from 1 through all files, laid end to end. */
interface Placed {
  line: number;
}

export interface ClassDefinition extends Placed {
  symbol: ClassSymbol;
  /** The index of the class's file. */
  file: number;
  /**
   * For a local or anonymous class, the locals of the code around it that it needs: for its own code, for the classes
   * inside it, for its superclass, and for local classes that it creates. Whoever creates one can read them all.
   */
  captured: LocalSymbol[];
  /** Whether the class's code, or that of a class inside it, uses its outer instance. */
  usesOuterInstance: boolean;
  /** Enum constants, field initializers (as assignments) and initializer blocks, in order. */
  staticInitializer: Statement[];
  /** The statements that run after each `super(…)`. Fields have their default values before any constructor runs. */
  instanceInitializer: Statement[];
  /** A class always has a constructor. An anonymous class's constructor passes its parameters on to `super(…)`. */
  constructors: ConstructorDefinition[];
  /** The methods that have a body. */
  methods: MethodDefinition[];
  /**
   * The cases in which an `implementation` that is inherited from the superclass implements an interface's `method`.
   */
  inherited: { method: MethodSymbol; implementation: MethodSymbol }[];
}

export interface MethodDefinition extends Placed {
  symbol: MethodSymbol;
  parameters: LocalSymbol[];
  body: Statement[];
}

export interface ConstructorDefinition extends MethodDefinition {
  /** The `this(…)` or `super(…)` before the body. It is absent if the superclass is `Object`, `Enum` or `Record`. */
  call?: ConstructorCall;
}

export interface ConstructorCall extends Placed {
  kind: "this" | "super";
  method: MethodSymbol;
  args: Expression[];
  /** The outer instance of a superclass that has one. */
  outer?: Expression;
}

export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>" | ">>>";
export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type OperandName = "int" | "long" | "float" | "double" | "boolean";

interface Typed<Kind> extends Placed {
  kind: Kind;
  type: Type;
}

/** A literal, or a folded constant expression. */
export interface Literal extends Typed<"literal"> {
  value: Constant | null;
}

/**
 * A use of a local, which is captured if `local.owner` is not the class whose code this is. Lambdas are just closures.
 */
export interface LocalAccess extends Typed<"local"> {
  local: LocalSymbol;
}

/** `this`, or an outer instance. */
export interface This extends Typed<"this"> {
  /** The classes whose outer instance is taken, from the current class outwards. It is empty for plain `this`. */
  path: ClassSymbol[];
}

export interface FieldAccess extends Typed<"field"> {
  field: FieldSymbol;
  /** The object, which is absent for a static field. */
  target?: Expression;
}

export interface ElementAccess extends Typed<"element"> {
  array: Expression;
  index: Expression;
}

export type Variable = LocalAccess | FieldAccess | ElementAccess;

export interface ArrayLength extends Typed<"length"> {
  array: Expression;
}

/** `array.clone()`. The other methods of an array are calls of `Object`'s. */
export interface ArrayClone extends Typed<"cloneArray"> {
  array: Expression;
}

/**
 * A method call. Its line is that of the method's name, and its type is the result with all type arguments filled in.
 */
export interface Call extends Typed<"call"> {
  method: MethodSymbol;
  /** The receiver, which is absent for a static method. */
  target?: Expression;
  /** `super.name(…)` or `Interface.super.name(…)`: exactly this method runs, and the target is `this`. */
  isSuper: boolean;
  /** One argument for each parameter. Varargs are already in a `newArray`. */
  args: Expression[];
}

/** The class is `method.owner`, which may be anonymous. The type has the arguments that a diamond stands for. */
export interface New extends Typed<"new"> {
  type: ClassType;
  method: MethodSymbol;
  args: Expression[];
  /** The outer instance, if the class has one. */
  outer?: Expression;
  /** The constant's name and ordinal, if this creates an enum constant. */
  enumConstant?: { name: string; ordinal: number };
}

/** An array creation, which has either `items` or the lengths of one or more dimensions. */
export interface NewArray extends Typed<"newArray"> {
  type: ArrayType;
  lengths: Expression[];
  items?: Expression[];
}

/** A lambda or a method reference. Its type is its functional interface, with type arguments. */
export interface Lambda extends Typed<"lambda"> {
  type: ClassType;
  /** The interface's abstract method. */
  method: MethodSymbol;
  parameters: LocalSymbol[];
  /** The body as statements. An expression body has become a `return` or an expression statement. */
  body: Statement[];
  /** The erased types of the method that javac would compile the lambda to. Flink's type extraction reads these. */
  erasedParameters: Type[];
  erasedResult: Type;
  /** The method or constructor that a method reference names. Flink reads its generic signature instead. */
  referenced?: MethodSymbol;
  /**
   * The locals from outside that the lambda reads, and whether it uses `this`. Flink serializes these with a function.
   */
  captured: LocalSymbol[];
  usesThis: boolean;
  /** The other interfaces of a cast such as `(Runnable & Serializable)`. */
  markers?: ClassSymbol[];
}

/** Evaluates `value` into `local`, if there is one, and then gives `body`. It holds the `x` of `x::name`. */
export interface Let extends Typed<"let"> {
  local?: LocalSymbol;
  value: Expression;
  /** Whether a null value throws a NullPointerException. */
  checksNull: boolean;
  body: Expression;
}

export interface Unary extends Typed<"unary"> {
  operator: "-" | "~" | "!";
  operandType: OperandName;
  operand: Expression;
}

/** Both operands have `operandType`, but the right one of a shift is always an int. */
export interface Arithmetic extends Typed<"arithmetic"> {
  operator: ArithmeticOperator;
  operandType: OperandName;
  left: Expression;
  right: Expression;
}

/** Either operand of a `reference` comparison may turn out to be a string. */
export interface Comparison extends Typed<"comparison"> {
  operator: ComparisonOperator;
  operandType: OperandName | "reference";
  left: Expression;
  right: Expression;
}

export interface Logical extends Typed<"logical"> {
  operator: "&&" | "||";
  left: Expression;
  right: Expression;
}

/** Each part is a string that is never null: a literal, a `text`, or a `concat`. */
export interface Concat extends Typed<"concat"> {
  parts: Expression[];
}

/** String conversion of a value of the operand's type. Null gives "null". */
export interface Text extends Typed<"text"> {
  operand: Expression;
}

/** Widening or narrowing between two different numeric types. */
export interface Convert extends Typed<"convert"> {
  from: NumericName;
  to: NumericName;
  operand: Expression;
}

export interface Boxing extends Typed<"box" | "unbox"> {
  primitive: PrimitiveName;
  operand: Expression;
}

/** Throws a ClassCastException unless the value is null or an instance of `erased`. A written upcast has `Object`. */
export interface Cast extends Typed<"cast"> {
  erased: ClassType | ArrayType;
  operand: Expression;
  /** True for a cast that is not in the source, but that erasure needs after a generic method or field. */
  isImplicit: boolean;
}

/** The variable of a pattern has no `declare` in its scope: it is in the `declare`s at the top of the enclosing block. */
export interface InstanceOf extends Typed<"instanceOf"> {
  erased: ClassType | ArrayType;
  operand: Expression;
  binding?: LocalSymbol;
}

export interface Conditional extends Typed<"conditional"> {
  condition: Expression;
  whenTrue: Expression;
  whenFalse: Expression;
}

export interface Assign extends Typed<"assign"> {
  target: Variable;
  value: Expression;
}

/**
 * `x += y`, `++x` and `x++`. The target's parts are evaluated once, and its value is read into `current`. Then `value`,
 * which mentions `current` exactly once and before anything else, is stored.
 */
export interface Update extends Typed<"update"> {
  target: Variable;
  current: LocalSymbol;
  value: Expression;
  yieldsOld: boolean;
}

/** The type is erased, and may be primitive or void. */
export interface ClassLiteral extends Typed<"classLiteral"> {
  of: Type;
}

/** A switch expression gets each value from a `yield`, and throws if no case matches. */
export interface SwitchExpression extends Typed<"switchExpression">, SwitchParts {}

/** Something that is not supported, or is missing. It evaluates `before`, and then throws the message. */
export interface Refusal extends Typed<"refusal"> {
  before: Expression[];
  message: Message;
}

export type Expression =
  | Literal
  | Variable
  | This
  | ArrayLength
  | ArrayClone
  | Call
  | New
  | NewArray
  | Lambda
  | Let
  | Unary
  | Arithmetic
  | Comparison
  | Logical
  | Concat
  | Text
  | Convert
  | Boxing
  | Cast
  | InstanceOf
  | Conditional
  | Assign
  | Update
  | ClassLiteral
  | SwitchExpression
  | Refusal;

/** A statement that a jump names. Each is one object, with a number that no other in the program has. */
export interface JumpTarget {
  id: number;
}

export interface SwitchParts {
  /** An int, a string or a constant of an enum. The last two throw on null. */
  selector: Expression;
  on: "int" | "string" | "enum";
  /** Cases fall through, as in JavaScript: one with an arrow ends in a jump. They share one scope. */
  cases: SwitchCase[];
  target: JumpTarget;
}

export interface SwitchCase {
  /** Numbers, strings, or the names of an enum's constants. */
  labels: (number | string)[];
  isDefault: boolean;
  body: Statement[];
}

export interface Catch {
  /** The caught classes. Missing classes are left out, so the list may be empty. */
  classes: ClassSymbol[];
  local: LocalSymbol;
  body: Statement[];
}

export type Statement = Placed &
  (
    | { kind: "expression"; expression: Expression }
    | { kind: "declare"; local: LocalSymbol; value?: Expression }
    /** This statement has a target if a `break` may leave it. */
    | { kind: "block"; body: Statement[]; target?: JumpTarget }
    | { kind: "if"; condition: Expression; whenTrue: Statement[]; whenFalse: Statement[] }
    /** `while`, `do` and `for`, whose initializers are in a block around it. */
    | {
        kind: "loop";
        condition?: Expression;
        testsFirst: boolean;
        updates: Expression[];
        body: Statement[];
        target: JumpTarget;
      }
    /** Each item goes into `item`. The body begins by declaring the user's variable, if that needs a conversion. */
    | {
        kind: "forEach";
        over: "array" | "iterable";
        source: Expression;
        item: LocalSymbol;
        body: Statement[];
        target: JumpTarget;
      }
    | ({ kind: "switch" } & SwitchParts)
    | { kind: "break" | "continue"; target: JumpTarget }
    | { kind: "yield"; value: Expression; target: JumpTarget }
    | { kind: "return"; value?: Expression }
    | { kind: "throw"; value: Expression }
    | { kind: "try"; body: Statement[]; catches: Catch[]; finalizer?: Statement[] }
    /** One resource of a `try`. `close` runs after the body unless the local is null, and its exception may be suppressed. */
    | { kind: "resource"; local: LocalSymbol; value: Expression; close: Expression; body: Statement[] }
  );
