import { CodedError } from "../../../../messages/message.ts";
import type { ClassSymbol } from "../../../check/symbols.ts";
import { asSuper, type ClassType, classType, type Type, type TypeVariable } from "../../../check/types.ts";
import { JavaArray } from "../../../runtime/array.ts";
import { type ClassObject, classObjectNamed } from "../../../runtime/class-object.ts";
import { classOf, isInstance } from "../../../runtime/object.ts";
import { construct, enumConstantsOf, symbolOf } from "../../../runtime/reflection.ts";
import { requireNonNull, Throwable } from "../../../runtime/throwable.ts";
import { invalidTypes } from "../exceptions.ts";
import { BASIC_TYPES, PRIMITIVE_KINDS } from "./basic-types.ts";
import { RowType, type TupleSubclass, TupleType } from "./composite-types.ts";
import { ArrayType, EitherType, EnumType, PrimitiveArrayType } from "./container-types.ts";
import { genericBecause, GenericType } from "./generic-type.ts";
import { isPojo, lineageOf, serializedFieldsOf, typeOfField } from "./pojo-rules.ts";
import { type PojoField, PojoType } from "./pojo-type.ts";
import { JavaRow } from "./row.ts";
import { JavaTuple, TUPLE_PACKAGE } from "./tuple.ts";
import type { TypeInfo } from "./type-info.ts";

/** Flink finds these by their class. It has types for local dates and times too, but only by name. */
const BASIC_CLASSES = new Map(
  Object.entries(BASIC_TYPES).flatMap(([kind, type]) => (kind.startsWith("Local") ? [] : [[type.className, type]])),
);

export function isInvalidTypes(error: unknown): error is Throwable {
  return error instanceof Throwable && isInstance(error, "InvalidTypesException");
}

/** The class among `Tuple0` to `Tuple25` that this one is or extends. */
export function tupleBaseOf(symbol: ClassSymbol): ClassSymbol | undefined {
  return lineageOf(symbol).find(({ superclass }) => superclass?.symbol.name === `${TUPLE_PACKAGE}.Tuple`);
}

/** Flink's rules from a type of Java's to a `TypeInformation`. */
export class TypeExtractor {
  /**
   * The POJOs whose fields are being extracted. Within those fields, their classes and superclasses are generic types.
   */
  private readonly enclosing: ClassSymbol[] = [];

  constructor(
    /** What the inputs of a function say of its type variables. */
    private readonly known: ReadonlyMap<TypeVariable, TypeInfo> = new Map(),
    /** The class that declares the type variables. */
    private readonly owner?: ClassSymbol,
  ) {}

  extract(type: Type): TypeInfo {
    switch (type.kind) {
      case "primitive":
        return BASIC_TYPES[PRIMITIVE_KINDS[type.name]];
      case "void":
        return BASIC_TYPES.Void;
      case "array":
        return type.element.kind === "primitive"
          ? new PrimitiveArrayType(type.element.name)
          : new ArrayType(this.extract(type.element));
      case "class":
        return this.extractClass(type);
      case "variable":
        return this.known.get(type) ?? this.failOn(type);
      case "unknown":
        if (type.reason) throw new CodedError(type.reason);
        return new GenericType("java.lang.Object");
      default:
        throw invalidTypes("Type Information could not be created.");
    }
  }

  private failOn({ name }: TypeVariable): never {
    throw invalidTypes(
      `Type of TypeVariable '${name}'${this.owner ? ` in 'class ${this.owner.binaryName}'` : ""} could not be determined. ` +
        "This is most likely a type erasure problem. The type extraction currently supports types with generic " +
        "variables only in cases where all variables in the return type can be deduced from the input type(s). " +
        "Otherwise the type has to be specified explicitly using type information.",
    );
  }

  private extractClass(type: ClassType): TypeInfo {
    const { symbol } = type;
    const basic = BASIC_CLASSES.get(symbol.name);
    if (basic) return basic;
    if (symbol.kind === "enum") return new EnumType(symbol.binaryName, enumConstantsOf(symbol));
    if (symbol.name === `${TUPLE_PACKAGE}.Tuple`) {
      throw invalidTypes(
        "Usage of class Tuple as a type is not allowed. Use a concrete subclass (e.g. Tuple1, Tuple2, etc.) instead.",
      );
    }
    const either = lineageOf(symbol).find(({ name }) => name === "org.apache.flink.types.Either");
    if (either) return this.extractEither(asSuper(type, either)!);
    const tuple = tupleBaseOf(symbol);
    if (tuple) {
      const { args } = asSuper(type, tuple)!;
      if (args.length < tuple.typeParameters.length)
        throw invalidTypes("Tuple needs to be parameterized by using generics.");
      const fields = args.map((argument) => this.extract(argument));
      if (!addsFields(symbol, fields.length)) return new TupleType(fields, subclassOf(symbol));
    }
    if (symbol.library || this.enclosing.flatMap(lineageOf).includes(symbol)) return new GenericType(symbol.binaryName);
    if (!isPojo(type)) return new GenericType(symbol.binaryName, genericBecause("notPojo", symbol));
    this.enclosing.push(symbol);
    const fields = serializedFieldsOf(symbol).map((field): PojoField => ({
      symbol: field,
      type: this.extractField(typeOfField(field, type)),
    }));
    this.enclosing.pop();
    return new PojoType(symbol, fields);
  }

  private extractEither({ args: [left, right] }: ClassType): TypeInfo {
    if (left && right) return new EitherType(this.extract(left), this.extract(right));
    throw invalidTypes(
      "Type extraction is not possible on Either type as it does not contain information about the 'left' type.",
    );
  }

  /** A field whose type cannot be found is generic. So is one of a class that is missing here, which can only hold null. */
  private extractField(type: Type): TypeInfo {
    try {
      return this.extract(type);
    } catch (error) {
      if (!isInvalidTypes(error) && !(error instanceof CodedError)) throw error;
      return new GenericType(type.kind === "class" ? type.symbol.binaryName : "java.lang.Object");
    }
  }
}

function addsFields(symbol: ClassSymbol, arity: number): boolean {
  return (
    serializedFieldsOf(symbol).filter(({ modifiers, library }) => library || modifiers.has("public")).length > arity
  );
}

function subclassOf(symbol: ClassSymbol): TupleSubclass | undefined {
  const plain = symbol.constructors.find(({ parameters }) => parameters.length === 0);
  return symbol.library || !plain ? undefined : { name: symbol.binaryName, create: () => construct(plain) };
}

export function typeOfClass(type: ClassObject): TypeInfo {
  return new TypeExtractor().extract(type.type);
}

/** A tuple or row has the types of the values in it. */
export function typeOfObject(value: unknown): TypeInfo {
  if (value instanceof JavaArray) return typeOfClass(classObjectNamed(`${value.elementType}[]`));
  const symbol = symbolOf(classOf(requireNonNull(value)))!;
  if (value instanceof JavaTuple && !addsFields(symbol, value.getArity())) {
    const values = value.values();
    if (!values.includes(null)) return new TupleType(values.map(typeOfObject), subclassOf(symbol));
    throw invalidTypes(
      "Automatic type extraction is not possible on candidates with null values. Please specify the types directly.",
    );
  }
  if (value instanceof JavaRow && !value.byName && !value.fields.includes(null))
    return new RowType(value.fields.map(typeOfObject));
  // A constant with a body is of a class of its own.
  const declared = symbol.superclass?.symbol.kind === "enum" ? symbol.superclass.symbol : symbol;
  return new TypeExtractor().extract(classType(declared));
}
