import type { Either } from "../../../../types/values/either.ts";
import { type Physical, partsOf, writesNull } from "../../../../types/model/physical.ts";
import type { Row } from "../../../../types/rows/row.ts";
import { Code } from "../../../../types/code-generation.ts";
import type { Untyped } from "../../../../types/values/value.ts";
import { exception } from "../../../runtime/throwable.ts";
import { nullField } from "../exceptions.ts";

// A null passes along a chain wherever it stands, but only some types have bytes for one.

type Test = (value: Untyped) => boolean;

/** Gives a check that fails as Flink's serializer would, or undefined if no value of the type can fail. */
export function checkBeforeSerializing(type: Physical): ((value: unknown) => void) | undefined {
  const fails = failureTest(type, writesNull(type));
  if (!fails) return undefined;
  const code = new Code();
  const fail = (): never => {
    throw exception("NullPointerException");
  };
  return code.compile(`(value) => { if (${code.refer(fails)}(value)) ${code.refer(fail)}(); }`);
}

/** Gives a test for a null that has no bytes. A tuple throws for its own fields, and says which. */
function failureTest(type: Physical, mayBeNull: boolean): Test | undefined {
  const inside = insideTest(type);
  if (!inside) return mayBeNull ? undefined : (value) => value === null;
  const code = new Code();
  return code.compile(`(value) => value === null ? ${!mayBeNull} : ${code.refer(inside)}(value)`);
}

function insideTest(type: Physical): Test | undefined {
  const flagsNulls = (step: string): boolean =>
    ["pojo", "row", "objectArray", "set"].includes(type.kind) || (type.kind === "map" && step === "value");
  const parts = partsOf(type);
  const tests = parts.map(([step, part]) => failureTest(part, flagsNulls(step) || writesNull(part)));
  if (!tests.some(Boolean)) return undefined;
  const [first, second] = tests;
  switch (type.kind) {
    case "tuple": {
      const code = new Code();
      const checks = tests.map((test, position) =>
        test ? `if (${code.refer(test)}(tuple[${position}])) throw ${code.refer(nullField)}(${position});` : "",
      );
      return code.compile(`(tuple) => { ${checks.join(" ")} return false; }`);
    }
    case "pojo":
      return (pojo) => tests.some((test, position) => test?.(pojo[parts[position]![0]]));
    case "row":
      return (row: Row) => tests.some((test, position) => test?.(row.valueAt(position)));
    case "map":
      return (map: Map<unknown, unknown>) => [...map].some(([key, value]) => first?.(key) || second?.(value));
    case "either":
      return (either: Either<unknown, unknown>) => (either.isLeft() ? first : second)?.(either.content) ?? false;
    default:
      return (items: Iterable<unknown>) => [...items].some(first!);
  }
}
