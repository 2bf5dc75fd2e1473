import { sqlExpressionMessages } from "../../../messages/en/sql-expression.ts";
import { type Span, SqlError } from "../../span.ts";
import { coerce, toFlinkCommonType } from "../casts/coerce.ts";
import { commonType } from "../common-type.ts";
import type { Expression } from "../expression.ts";
import type { Form, Functions, Parameter } from "../forms.ts";
import { any, boolean, many, orNull, parameter, text, typesOf } from "../parameters.ts";
import { isSameExpression } from "../sameness.ts";
import { orUnset } from "../unset.ts";
import { BOOLEAN, isComposite, isInterval, isTimestamp, notNull, typeName, withNullability } from "../types.ts";

function connective(name: "AND" | "OR"): Form[] {
  const partsOf = (operand: Expression): Expression[] =>
    operand.kind === "call" && operand.name === name ? operand.operands : [operand];
  return [
    { takes: [boolean], written: `BOOLEAN ${name} BOOLEAN`, rewrite: ([only]) => only },
    {
      takes: [many(boolean)],
      written: `BOOLEAN ${name} BOOLEAN`,
      unify: (operands) => operands.flatMap(partsOf),
      returns: BOOLEAN,
      isLazy: true,
    },
  ];
}

function test(name: string, operand: Parameter, comparison: string): Functions {
  const written = `${operand.name} ${name}`;
  return {
    [name]: {
      takes: [operand],
      written,
      returns: notNull(BOOLEAN),
      nulls: "handled",
      code: ([value], { operands }) => `${orUnset(value!, operands[0]!)} ${comparison}`,
    },
  };
}

function isBranch(position: number, operands: readonly unknown[]): boolean {
  return position % 2 === 1 || position === operands.length - 1;
}

function branchesOf(operands: Expression[]): Expression[] {
  return operands.filter((_, position) => isBranch(position, operands));
}

function unifyBranches(operands: Expression[], span: Span): Expression[] {
  const types = typesOf(branchesOf(operands));
  const type = commonType(types);
  if (types.every(({ kind }) => kind === "NULL")) throw new SqlError(sqlExpressionMessages.bareNull(), span);
  if (!type) throw new SqlError(sqlExpressionMessages.noCommonType([...new Set(types.map(typeName))].join(", ")), span);
  return operands.map((operand, position) => {
    if (isBranch(position, operands)) return coerce(operand, type);
    if (orNull(boolean).accepts(operand)) return coerce(operand, BOOLEAN);
    throw new SqlError(sqlExpressionMessages.notACondition(typeName(operand.type)), operand.span);
  });
}

/** In `CASE WHEN a IS NOT NULL THEN a`, that branch is never null. */
function mayBeNull(branch: Expression, when: Expression | undefined): boolean {
  const tested = when?.kind === "call" && when.name === "IS NOT NULL" ? when.operands[0] : undefined;
  const value = branch.kind === "call" && branch.name === "CAST" ? branch.operands[0]! : branch;
  return !branch.type.notNull && !(tested && isSameExpression(tested, value));
}

const plain = parameter(
  "NUMERIC | STRING | BOOLEAN | DATE | TIME | TIMESTAMP",
  (type) => !isComposite(type) && !isInterval(type) && type.kind !== "NULL",
);

const firstPresent = {
  unify: toFlinkCommonType,
  returns: (operands: Expression[]) =>
    withNullability(
      commonType(typesOf(operands))!,
      operands.every(({ type }) => !type.notNull),
    ),
  nulls: "handled",
  code: (values: string[]) => values.join(" ?? "),
} as const;

export const LOGIC: Functions = {
  AND: connective("AND"),
  OR: connective("OR"),
  NOT: { takes: [boolean], written: "NOT BOOLEAN", returns: BOOLEAN, code: ([value]) => `!${value}` },
  ...test("IS NULL", any, "=== null"),
  ...test("IS NOT NULL", any, "!== null"),
  ...test("IS UNKNOWN", boolean, "=== null"),
  ...test("IS NOT UNKNOWN", boolean, "!== null"),
  ...test("IS TRUE", boolean, "=== true"),
  ...test("IS NOT TRUE", boolean, "!== true"),
  ...test("IS FALSE", boolean, "=== false"),
  ...test("IS NOT FALSE", boolean, "!== false"),
  CASE: {
    takes: [many(any)],
    unify: unifyBranches,
    returns(operands) {
      const branches = branchesOf(operands);
      const isNullable = branches.some((branch, place) => mayBeNull(branch, operands[2 * place]));
      return withNullability(commonType(typesOf(branches))!, isNullable);
    },
    nulls: "handled",
    isLazy: true,
  },
  IF: {
    takes: [boolean, plain, plain],
    unify(operands, span) {
      const [when, first, second] = operands;
      const areTimestamps = isTimestamp(first!.type) && isTimestamp(second!.type);
      return areTimestamps ? [when!, first!, coerce(second!, first!.type)] : unifyBranches(operands, span);
    },
    returns: (operands) => operands[1]!.type,
    isLazy: true,
  },
  COALESCE: { takes: [many(any)], ...firstPresent },
  IFNULL: [
    {
      takes: [parameter("STRING", (type) => type.kind === "STRING" && !!type.notNull), text],
      rewrite: ([first]) => first,
    },
    { takes: [any, any], ...firstPresent },
  ],
};
