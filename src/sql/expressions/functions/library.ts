import type { Form, Functions } from "../forms.ts";
import { ARITHMETIC } from "./arithmetic.ts";
import { COMPARISONS } from "./comparisons.ts";
import { LOGIC } from "./logic.ts";
import { TIME_ARITHMETIC } from "./time-arithmetic.ts";

const AREAS: Functions[] = [LOGIC, COMPARISONS, ARITHMETIC, TIME_ARITHMETIC];

/** Every operator and function, by its name in capitals. */
export const LIBRARY: ReadonlyMap<string, Form[]> = new Map(
  AREAS.flatMap((area) => Object.entries(area).map(([name, forms]) => [name, [forms].flat()] as const)),
);
