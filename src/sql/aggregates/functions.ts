import type { Logical } from "../../types/model/logical.ts";
import type { Expression } from "../expressions/expression.ts";
import {
  BIGINT,
  DOUBLE,
  isDateTime,
  isInteger,
  isNumeric,
  MOST_DIGITS,
  notNull,
  nullable,
} from "../expressions/types.ts";
import { coerce, typedCall } from "../expressions/typing.ts";
import type { Aggregator } from "./aggregator.ts";
import { arrayAgg, collect, jsonArrayAgg, jsonObjectAgg, listAgg } from "./collections.ts";
import type { AggregateDefinition, CallSite, Rewriting } from "./definition.ts";
import { extreme } from "./extremes.ts";
import { percentile } from "./percentile.ts";
import { endValue, lag, singleValue } from "./positions.ts";
import { counting, type SumFunction, summing } from "./sums.ts";
import { sumType, variance } from "./variance.ts";

type Parameter = AggregateDefinition["parameters"][number];

const anything: Parameter = ({ type }) => type.kind !== "NULL";
const integer: Parameter = ({ type }) => isInteger(type);
const number: Parameter = ({ type }) => isNumeric(type);
const text: Parameter = ({ type }) => type.kind === "STRING";
const ordered: Parameter = ({ type }) =>
  isNumeric(type) || isDateTime(type) || type.kind === "BOOLEAN" || type.kind === "STRING";
const likeTheFirst: Parameter = ({ type }, [first]) => type.kind === first!.type.kind;
const textLiteral: Parameter = ({ kind, type }) => kind === "literal" && type.kind === "STRING";
const fractions: Parameter = (argument) => {
  const { type } = argument;
  if (!type.notNull || !isNumeric(type.kind === "ARRAY" ? type.element : type)) return false;
  // A fraction that is not a literal is checked at run time.
  return argument.kind !== "literal" || (Number(argument.value) >= 0 && Number(argument.value) <= 1);
};

const BIGINT_NOT_NULL = notNull(BIGINT);
const JSON_TEXT: Logical = { kind: "STRING", length: 2000, notNull: true };

function nullableIfEmpty(type: Logical, { mayBeEmpty, hasFilter }: CallSite): Logical {
  return mayBeEmpty || hasFilter ? nullable(type) : type;
}

function averageType(argument: Logical): Logical {
  return argument.kind === "DECIMAL"
    ? { ...argument, precision: MOST_DIGITS, scale: Math.max(6, argument.scale) }
    : argument;
}

/** The rewrite for a function that is one aggregator over its own arguments. */
function folding(aggregatorFor: (rewriting: Rewriting) => Aggregator): AggregateDefinition["rewrite"] {
  return (rewriting) => rewriting.fold(aggregatorFor(rewriting), rewriting.args, rewriting.call.type);
}

function asJson(value: Expression): Expression {
  return typedCall("JSON_STRING", [value], value.span);
}

function sumFunction(name: SumFunction, type: (argument: Logical, site: CallSite) => Logical): AggregateDefinition {
  return {
    signature: `${name}(number)`,
    parameters: [number],
    type: ([argument], site) => type(argument!, site),
    rewrite: folding(({ call, splitsAverages }) =>
      summing(name, call.argTypes[0]!, call.type, name === "AVG" && !splitsAverages),
    ),
  };
}

function extremeFunction(name: "MIN" | "MAX"): AggregateDefinition {
  return {
    signature: `${name}(number | text | boolean | time)`,
    parameters: [ordered],
    type: ([argument], site) => nullableIfEmpty(argument!, site),
    rewrite: folding(({ call, retracts }) => extreme(name, call.type, retracts)),
  };
}

function endFunction(name: string, end: "first" | "last"): AggregateDefinition {
  return {
    signature: `${name}(value)`,
    parameters: [anything],
    type: ([argument], site) => nullableIfEmpty(argument!, site),
    rewrite: folding(({ retracts }) => endValue(end, retracts)),
  };
}

function varianceFunction(name: string, of: "population" | "sample", takesRoot: boolean): AggregateDefinition {
  return {
    signature: `${name}(number)`,
    parameters: [number],
    isDerived: true,
    type: ([argument], site) => nullableIfEmpty(averageType(argument!), site),
    rewrite: (rewriting) => variance(rewriting, of, takesRoot),
  };
}

/** Outside top-N, Flink's streaming `OVER` compares no rows, so a rank is a count of them. */
function rankFunction(name: string): AggregateDefinition {
  return {
    signature: `${name}()`,
    parameters: [],
    isOverOnly: true,
    type: () => BIGINT_NOT_NULL,
    rewrite: folding(() => counting),
  };
}

function groupingFunction(name: string): AggregateDefinition {
  return { signature: `${name}(key, …)`, parameters: [anything], repeats: true, type: () => BIGINT_NOT_NULL };
}

export const AGGREGATE_FUNCTIONS: ReadonlyMap<string, AggregateDefinition> = new Map(
  Object.entries<AggregateDefinition>({
    COUNT: {
      signature: "COUNT(* | value)",
      parameters: [anything],
      required: 0,
      type: () => BIGINT_NOT_NULL,
      rewrite: folding(() => counting),
    },
    SUM: sumFunction("SUM", (argument, site) => nullableIfEmpty(sumType(argument), site)),
    $SUM0: sumFunction("$SUM0", (argument) => notNull(sumType(argument))),
    AVG: sumFunction("AVG", (argument, site) => nullableIfEmpty(averageType(argument), site)),
    MIN: extremeFunction("MIN"),
    MAX: extremeFunction("MAX"),
    FIRST_VALUE: endFunction("FIRST_VALUE", "first"),
    LAST_VALUE: endFunction("LAST_VALUE", "last"),
    STDDEV: varianceFunction("STDDEV", "sample", true),
    STDDEV_POP: varianceFunction("STDDEV_POP", "population", true),
    STDDEV_SAMP: varianceFunction("STDDEV_SAMP", "sample", true),
    VARIANCE: varianceFunction("VARIANCE", "sample", false),
    VAR_POP: varianceFunction("VAR_POP", "population", false),
    VAR_SAMP: varianceFunction("VAR_SAMP", "sample", false),
    SINGLE_VALUE: {
      signature: "SINGLE_VALUE(value)",
      parameters: [anything],
      type: ([argument], site) => nullableIfEmpty(argument!, site),
      rewrite: folding(() => singleValue),
    },
    LISTAGG: {
      signature: "LISTAGG(text [, 'separator'])",
      parameters: [text, textLiteral],
      required: 1,
      type: ([argument]) => argument!,
      rewrite: ({ call, args, retracts, fold }) =>
        fold(listAgg((call.constants[1] as string | undefined) ?? ",", retracts), args.slice(0, 1), call.type),
    },
    COLLECT: {
      signature: "COLLECT(value)",
      parameters: [anything],
      type: ([element]) => ({ kind: "MULTISET", element: element!, notNull: true }),
      rewrite: folding(() => collect),
    },
    ARRAY_AGG: {
      signature: "ARRAY_AGG(value [IGNORE NULLS | RESPECT NULLS])",
      parameters: [anything],
      keywords: ["IGNORE NULLS", "RESPECT NULLS"],
      type: ([element]) => ({ kind: "ARRAY", element: element!, notNull: element!.notNull }),
      rewrite: folding(({ call }) => arrayAgg(call.keywords?.includes("IGNORE NULLS") ?? false)),
    },
    JSON_ARRAYAGG: {
      signature: "JSON_ARRAYAGG(value [NULL ON NULL | ABSENT ON NULL])",
      parameters: [anything],
      keywords: ["NULL ON NULL", "ABSENT ON NULL"],
      type: () => JSON_TEXT,
      convert: ([value]) => [asJson(value!)],
      rewrite: folding(({ call }) => jsonArrayAgg(call.keywords?.includes("NULL ON NULL") ?? false)),
    },
    JSON_OBJECTAGG: {
      signature: "JSON_OBJECTAGG(KEY text VALUE value [NULL ON NULL | ABSENT ON NULL])",
      parameters: [text, anything],
      keywords: ["NULL ON NULL", "ABSENT ON NULL"],
      type: () => JSON_TEXT,
      convert: ([key, value]) => [key!, asJson(value!)],
      rewrite: folding(({ call }) => jsonObjectAgg(!call.keywords?.includes("ABSENT ON NULL"))),
    },
    PERCENTILE: {
      signature: "PERCENTILE(number, fraction from 0 to 1 | ARRAY[fraction, …] [, frequency])",
      parameters: [number, fractions, integer],
      required: 2,
      convert: ([value, given, ...others]) => {
        const type: Logical = given!.type.kind === "ARRAY" ? { kind: "ARRAY", element: DOUBLE } : DOUBLE;
        return [value!, coerce(given!, type), ...others];
      },
      type: ([, given]) => (given!.kind === "ARRAY" ? { kind: "ARRAY", element: DOUBLE } : DOUBLE),
      rewrite: folding(({ call }) => percentile(call.type.kind === "ARRAY")),
    },
    GROUPING: groupingFunction("GROUPING"),
    GROUPING_ID: groupingFunction("GROUPING_ID"),
    ROW_NUMBER: rankFunction("ROW_NUMBER"),
    RANK: rankFunction("RANK"),
    DENSE_RANK: rankFunction("DENSE_RANK"),
    LAG: {
      signature: "LAG(value [, offset [, default of the same type]])",
      parameters: [anything, integer, likeTheFirst],
      required: 1,
      isOverOnly: true,
      // Flink accepts both, and respects nulls either way.
      keywords: ["IGNORE NULLS", "RESPECT NULLS"],
      convert: (args) =>
        args.map((each, position) => (position === 2 && !text(each, args) ? coerce(each, args[0]!.type) : each)),
      type: ([value, , fallback]) => ({ ...value!, notNull: fallback?.notNull }),
      rewrite: folding(() => lag),
    },
  }),
);
