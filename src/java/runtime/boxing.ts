import type { PrimitiveName } from "../check/types.ts";
import { boxByte, boxChar, boxDouble, boxFloat, boxInt, boxLong, boxShort } from "./boxes.ts";

/** A boolean is its own box. */
export const BOXERS: Record<PrimitiveName, ((value: never) => object) | undefined> = {
  boolean: undefined,
  byte: boxByte,
  short: boxShort,
  char: boxChar,
  int: boxInt,
  long: boxLong,
  float: boxFloat,
  double: boxDouble,
};
