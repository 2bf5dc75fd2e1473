import { type Kind, Type } from "../types/type.ts";

/** Java's precedences, from the loosest. */
export enum Rank {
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
  rank: Rank;
  /** How Java holds a number or a boolean. Without this it is boxed. An `int` stands for a `long` here. */
  holds?: "int" | "primitive";
  /** A number that is written out. */
  literal?: number;
  /** A list that Java gives only as an `Iterable`. */
  isIterable?: boolean;
  /** It is null for an index past the end or an invalid date, although its type is not. Each read has to check that. */
  isUnchecked?: boolean;
  /** The enum's constant whose value it is. */
  constant?: Code;
}

export function code(text: string, type: Type, rank = Rank.Primary): Code {
  return { text, type, rank };
}

export function primitive(text: string, kind: Kind, rank = Rank.Primary): Code {
  return { text, type: new Type(kind), rank, holds: "primitive" };
}

export const int = (text: string, rank = Rank.Primary): Code => ({ ...primitive(text, "long", rank), holds: "int" });

/** A variable or a field, whose type is spelled as a primitive where it can be. */
export function stored(text: string, type: Type): Code {
  const isBoxed = type.isNullable || type.traits.mayBeMissing;
  const isPrimitive = !isBoxed && !type.shape.enumeration && (type.isNumber || type.kind === "boolean");
  return { ...code(text, type), holds: isPrimitive ? (type.traits.isInt ? "int" : "primitive") : undefined };
}

/** Its text, in brackets if it binds more loosely than its place needs. */
export function operand({ text, rank }: Code, least = Rank.Primary): string {
  return rank >= least ? text : `(${text})`;
}

export function infix(left: Code, operator: string, right: Code, rank: Rank): string {
  return `${operand(left, rank)} ${operator} ${operand(right, rank + 1)}`;
}

/** Whether it can be written twice without being worked out twice. */
export const isPath = ({ text }: Code): boolean => /^[\p{L}\p{Nd}_$.]+$/u.test(text);
