import type { Form, Functions } from "../forms.ts";
import { ARITHMETIC } from "./arithmetic.ts";
import { ARRAYS } from "./arrays.ts";
import { CLOCKS } from "./clocks.ts";
import { COLLECTIONS } from "./collections.ts";
import { COMPARISONS } from "./comparisons.ts";
import { ENCODINGS } from "./encodings.ts";
import { INSPECTION } from "./inspection.ts";
import { JSON_READING } from "./json-reading.ts";
import { JSON_WRITING } from "./json-writing.ts";
import { LOGIC } from "./logic.ts";
import { MATCHING } from "./matching.ts";
import { NUMBERS } from "./numbers.ts";
import { RANDOM } from "./random.ts";
import { TEXT } from "./text.ts";
import { TIME_ARITHMETIC } from "./time-arithmetic.ts";
import { TIME_CONVERSIONS } from "./time-conversions.ts";
import { TIME_FIELDS } from "./time-fields.ts";

const AREAS: Functions[] = [
  ARITHMETIC,
  ARRAYS,
  CLOCKS,
  COLLECTIONS,
  COMPARISONS,
  ENCODINGS,
  INSPECTION,
  JSON_READING,
  JSON_WRITING,
  LOGIC,
  MATCHING,
  NUMBERS,
  RANDOM,
  TEXT,
  TIME_ARITHMETIC,
  TIME_CONVERSIONS,
  TIME_FIELDS,
];

/** Every operator and function, by its name in capitals. */
export const LIBRARY: ReadonlyMap<string, Form[]> = new Map(
  AREAS.flatMap((area) => Object.entries(area).map(([name, forms]) => [name, [forms].flat()] as const)),
);
