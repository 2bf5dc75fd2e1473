import type { Logical } from "../../../types/model/logical.ts";
import { coerce, toFlinkCommonType } from "../casts/coerce.ts";
import { canAssign } from "../casts/rules.ts";
import { commonType } from "../common-type.ts";
import type { Expression } from "../expression.ts";
import type { Evaluate, Form, Functions } from "../forms.ts";
import { comparatorOf, reversed, valueIdentity, withNulls } from "../ordering.ts";
import {
  any,
  array,
  boolean,
  firstType,
  int,
  many,
  optional,
  orNull,
  parameter,
  text,
  typesOf,
} from "../parameters.ts";
import { BOOLEAN, INT, isComposite, nullable, partsOf, STRING, withNullability, withParts } from "../types.ts";

function elementOf(type: Logical): Logical {
  return partsOf(type)[0]!;
}

const texts = parameter("ARRAY<STRING>", (type) => type.kind === "ARRAY" && elementOf(type).kind === "STRING");
const ordered = parameter("ARRAY", (type) => type.kind === "ARRAY" && isOrdered(type));

function isOrdered(type: Logical): boolean {
  return type.kind === "ARRAY" ? isOrdered(type.element) : !isComposite(type);
}

/** The element is cast to the array's type. */
function withElement([elements, element]: Expression[]): Expression[] | undefined {
  const type = elementOf(elements!.type);
  return canAssign(element!.type, type) ? [elements!, coerce(element!, type)] : undefined;
}

/** The form of a function that treats null as an element like any other. */
function onElement(
  type: (operands: Expression[]) => Logical,
  run: (elements: unknown[], element: unknown) => unknown,
): Form {
  return {
    takes: [array, any],
    unify: withElement,
    returns: (operands) => (operands[0]!.type.notNull ? type(operands) : nullable(type(operands))),
    nulls: "handled",
    run: (elements: unknown[] | null, element: unknown) => elements && run(elements, element),
  };
}

function extendedType([elements, element]: Expression[]): Logical {
  const { type } = elements!;
  return element!.type.notNull ? type : nullable(withParts(type, [nullable(elementOf(type))]));
}

function indexOf(elements: unknown[], element: unknown): number {
  return elements.map(valueIdentity).indexOf(valueIdentity(element));
}

function distinct(elements: unknown[]): unknown[] {
  return [...new Map(elements.map((element) => [valueIdentity(element), element])).values()];
}

function filterBy(elements: unknown[], others: unknown[], isAmong: boolean): unknown[] {
  const identities = new Set(others.map(valueIdentity));
  return elements.filter((element) => identities.has(valueIdentity(element)) === isAmong);
}

function combining(run: Evaluate, takes = [array, array]): Form {
  return { takes, unify: toFlinkCommonType, returns: (operands) => commonType(typesOf(operands)), run };
}

/** Both ends count from 1, or from the end if they are negative, and both are included. */
function slice(elements: unknown[], first: number, last = elements.length): unknown[] {
  const [start, end] = [first, last].map((position) => (position < 0 ? position + elements.length + 1 : position));
  return elements.slice(Math.max(start!, 1) - 1, end === 0 ? 1 : Math.max(end!, 0));
}

function extreme(sign: 1 | -1): Form {
  return {
    takes: [ordered],
    returns: ([elements]) => elementOf(elements!.type),
    nulls: "possible",
    bind({ result }) {
      const compare = comparatorOf(result);
      return (elements: unknown[]) =>
        elements.reduce(
          (best, each) => (each !== null && (best === null || sign * compare(each, best) > 0) ? each : best),
          null,
        );
    },
  };
}

export const ARRAYS: Functions = {
  ARRAY_APPEND: onElement(extendedType, (elements, element) => [...elements, element]),
  ARRAY_PREPEND: onElement(extendedType, (elements, element) => [element, ...elements]),
  ARRAY_CONTAINS: onElement(
    () => withNullability(BOOLEAN, false),
    (elements, element) => indexOf(elements, element) >= 0,
  ),
  ARRAY_REMOVE: onElement(firstType, (elements, element) => filterBy(elements, [element], false)),
  ARRAY_POSITION: {
    takes: [array, any],
    unify: withElement,
    returns: INT,
    run: (elements: unknown[], element: unknown) => indexOf(elements, element) + 1,
  },
  ARRAY_DISTINCT: { takes: [array], returns: firstType, run: distinct },
  ARRAY_REVERSE: { takes: [array], returns: firstType, run: (elements: unknown[]) => elements.toReversed() },
  ARRAY_SLICE: { takes: [array, orNull(int), optional(orNull(int))], returns: firstType, run: slice },
  ARRAY_SORT: {
    takes: [ordered, optional(orNull(boolean)), optional(orNull(boolean))],
    returns: firstType,
    bind({ result }) {
      const ascending = comparatorOf(elementOf(result));
      return (elements: unknown[], isAscending: boolean = true, nullsFirst: boolean = isAscending) =>
        elements.toSorted(withNulls(isAscending ? ascending : reversed(ascending), nullsFirst));
    },
  },
  ARRAY_CONCAT: combining((...arrays: unknown[][]) => arrays.flat(), [many(array)]),
  ARRAY_UNION: combining((a: unknown[], b: unknown[]) => distinct([...a, ...b])),
  ARRAY_EXCEPT: combining((a: unknown[], b: unknown[]) => distinct(filterBy(a, b, false))),
  ARRAY_INTERSECT: combining((a: unknown[], b: unknown[]) => distinct(filterBy(a, b, true))),
  ARRAY_MAX: extreme(1),
  ARRAY_MIN: extreme(-1),
  ARRAY_JOIN: {
    takes: [texts, orNull(text), optional(orNull(text))],
    returns: STRING,
    run: (elements: (string | null)[], separator: string, forNull?: string) =>
      elements.flatMap((element) => element ?? forNull ?? []).join(separator),
  },
};
