import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { CodedError } from "../../../messages/message.ts";
import { quote } from "../../../types/text/show.ts";
import { isScalar, type Json, parseJson, RawJson } from "./json-text.ts";
import { byText } from "../../../jdk/by-text.ts";

// Paths such as `lax $.items[*].id`, as the library that Flink uses reads them. A definite path, which has only single names
// and positions, gives one value. Any other gives an array of all that it finds.

interface Step {
  isDefinite: boolean;
  /** Applies the step, or returns undefined if the value is not of the kind that the step needs. */
  select(json: Json, isLast: boolean): Json[] | undefined;
}

function childrenOf(json: Json): Json[] {
  return isScalar(json) ? [] : [...json.values()];
}

function containersIn(json: Json): Json[] {
  return isScalar(json) ? [] : [json, ...childrenOf(json).flatMap(containersIn)];
}

function named(names: string[]): Step {
  return {
    isDefinite: true,
    select(json, isLast) {
      if (!(json instanceof Map)) return undefined;
      const present = names.filter((name) => json.has(name));
      if (names.length > 1 && isLast) return [new Map(present.map((name) => [name, json.get(name)!]))];
      return present.length === 0 ? undefined : present.map((name) => json.get(name)!);
    },
  };
}

function onArray(isDefinite: boolean, select: (items: Json[]) => Json[]): Step {
  return { isDefinite, select: (json) => (Array.isArray(json) ? select(json) : undefined) };
}

const LENGTH: Step = {
  isDefinite: true,
  select: (json) => [isScalar(json) ? null : new RawJson(String(childrenOf(json).length))],
};

const STEPS: [RegExp, (...groups: string[]) => Step][] = [
  [/^\.(?=\.[^.])/, () => ({ isDefinite: false, select: containersIn })],
  [/^(?:\.\*|\.?\[ *\* *\])/, () => ({ isDefinite: false, select: childrenOf })],
  [/^\.(?:length|size)\(\)$/, () => LENGTH],
  [/^\.([^.[( ]+)(?=[.[]|$)/, (name) => named([name])],
  [
    /^\.?\[ *((?:'[^']*'|"[^"]*")(?: *, *(?:'[^']*'|"[^"]*"))*) *\]/,
    (list) => named(list.match(/'[^']*'|"[^"]*"/g)!.map((name) => name.slice(1, -1))),
  ],
  [
    /^\.?\[ *(-?\d+(?: *, *-?\d+)*) *\]/,
    (list) =>
      onArray(!list.includes(","), (items) =>
        list
          .split(",")
          .map((index) => items.at(Number(index)))
          .filter((item) => item !== undefined),
      ),
  ],
  [
    /^\.?\[ *(-?\d+)?:(-?\d+)? *\]/,
    (from, to) => onArray(false, (items) => items.slice(Number(from ?? 0), Number(to ?? Infinity))),
  ],
];

interface Path {
  isLax: boolean;
  /** The steps, or undefined if the path is not valid. */
  steps: Step[] | undefined;
}

export const pathOf = byText((written): Path => {
  const [, mode = "strict", path = written] = /^\s*(strict|lax)\s+(.+)$/is.exec(written) ?? [];
  const isLax = mode.toLowerCase() === "lax";
  const steps: Step[] = [];
  for (let rest = /^\s*[$@]/.test(path) ? path.trim().slice(1) : `.${path.trim()}`; rest !== "";) {
    const [token, stepOf] = STEPS.find(([each]) => each.test(rest)) ?? [];
    if (!token && /^(\.?\[ *\?|\.\w+\()/.test(rest))
      throw new CodedError(sqlExpressionMessages.unsupportedPath(quote(written)));
    if (!token) return { isLax, steps: undefined };
    const [{ length }, ...groups] = token.exec(rest)!;
    steps.push(stepOf!(...groups));
    rest = rest.slice(length);
  }
  return { isLax, steps };
});

/** The last parse is cached, since several calls on one row mostly read the same text. */
let last: { text: string; json: Json | undefined } = { text: "", json: undefined };

/**
 * Finds a path's value. Null means that nothing is there, and undefined means an error. In strict mode, a missing value
 * is an error too.
 */
export function findInJson(text: string, { isLax, steps }: Path): Json | undefined {
  if (last.text !== text) last = { text, json: parseJson(text) };
  const missing = isLax ? null : undefined;
  if (last.json === undefined) return missing;
  if (!steps || last.json === null) return undefined;
  let found: Json[] = [last.json];
  let isDefinite = true;
  for (const step of steps) {
    const selected = found.map((json) => step.select(json, step === steps.at(-1)));
    if (isDefinite && !isLax && selected.includes(undefined)) return undefined;
    found = selected.flatMap((each) => each ?? []);
    isDefinite &&= step.isDefinite && found.length <= 1;
  }
  return isDefinite ? (found[0] ?? missing) : found;
}
