import { type Kind, Type } from "../types/type.ts";

/** The precedences of Java's operators, from the lowest. */
export enum Precedence {
  Assignment,
  Conditional,
  Or,
  And,
  BitOr,
  BitXor,
  BitAnd,
  Equality,
  Comparison,
  Shift,
  Sum,
  Product,
  Unary,
  Primary,
}

/** A Java expression. */
export interface Code {
  text: string;
  type: Type;
  precedence: Precedence;
  /** How Java holds a number or a boolean. Without this it is boxed. An `int` stands for a `long` here. */
  holds?: "int" | "primitive";
  /** The value of a number literal. */
  literal?: number;
  /** A list that Java gives only as an `Iterable`. */
  isIterable?: boolean;
  /**
   * The value may be null although its type is not, as for an index past the end or an invalid date. Each read has to
   * check it.
   */
  isUnchecked?: boolean;
  /** The enum constant whose value this is. */
  constant?: Code;
}

export function code(text: string, type: Type, precedence = Precedence.Primary): Code {
  return { text, type, precedence };
}

export function primitive(text: string, kind: Kind, precedence = Precedence.Primary): Code {
  return { text, type: new Type(kind), precedence, holds: "primitive" };
}

export const int = (text: string, precedence = Precedence.Primary): Code => ({
  ...primitive(text, "long", precedence),
  holds: "int",
});

/** Returns the code that reads a variable or a field, which is a primitive where it can be. */
export function stored(text: string, type: Type): Code {
  const isBoxed = type.isNullable || type.traits.mayBeMissing;
  const isPrimitive = !isBoxed && !type.shape.enumeration && (type.isNumber || type.kind === "boolean");
  return { ...code(text, type), holds: isPrimitive ? (type.traits.isInt ? "int" : "primitive") : undefined };
}

/** Returns the code's text, in parentheses if its precedence is lower than `least`. */
export function operand({ text, precedence }: Code, least = Precedence.Primary): string {
  return precedence >= least ? text : `(${text})`;
}

export function infix(left: Code, operator: string, right: Code, precedence: Precedence): string {
  return `${operand(left, precedence)} ${operator} ${operand(right, precedence + 1)}`;
}

/** Whether the code is a plain name or a chain of fields, which can be repeated without evaluating anything twice. */
export const isPath = ({ text }: Code): boolean => /^[\p{L}\p{Nd}_$.]+$/u.test(text);
