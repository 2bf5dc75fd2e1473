import { aggregate } from "./aggregates.ts";
import { listOf, narrowed, type Relation, type Selected, type SqlDraft } from "./draft.ts";

function partition(draft: SqlDraft): string {
  return draft.pick("PARTITION BY k ", "PARTITION BY k ", "PARTITION BY k, g ", "PARTITION BY g ", "");
}

/** Where the order of arrival is open, only rows that look the same may tie. */
export function rankOrder(draft: SqlDraft, { isOrdered, time }: Relation): string {
  const first = `v${draft.pick("", " DESC", " DESC", " DESC NULLS FIRST", " NULLS LAST")}`;
  return isOrdered ? first + draft.maybe(0.3, ", g DESC") : `${first}, g, k${time ? ", ts" : ""}`;
}

function afterRanking(input: Relation): Relation {
  return { ...narrowed(input), time: input.time && "plain", isAppendOnly: false };
}

export function topN(draft: SqlDraft, input: Relation): Relation {
  const result = afterRanking(input);
  const place = draft.name("place");
  const showsPlace = draft.chance(0.5);
  return draft.view(
    `SELECT ${listOf(result)}${showsPlace ? `, ${place}` : ""} FROM (
  SELECT *, ROW_NUMBER() OVER (${partition(draft)}ORDER BY ${rankOrder(draft, input)}) AS ${place} FROM ${input.name}
) WHERE ${draft.pick(`${place} = 1`, `${place} <= 2`, `${place} <= 3`, `${place} < 3`, `${place} BETWEEN 2 AND 3`)}`,
    { ...result, others: showsPlace ? { [place]: "integer" } : {} },
  );
}

export function limited(draft: SqlDraft, input: Relation): Relation {
  const result = afterRanking(input);
  const order = input.isOrdered && draft.chance(0.25) ? "" : ` ORDER BY ${rankOrder(draft, input)}`;
  return draft.view(
    `SELECT ${listOf(result)} FROM ${input.name}${order} LIMIT ${draft.integer(1, 4)}${draft.maybe(0.2, " OFFSET 1")}`,
    result,
  );
}

export function deduplicated(draft: SqlDraft, input: Relation): Relation {
  const keepsFirst = draft.chance(0.5);
  return draft.view(
    `SELECT ${listOf(narrowed(input))} FROM (
  SELECT *, ROW_NUMBER() OVER (${partition(draft)}ORDER BY ts ${keepsFirst ? "ASC" : "DESC"}) AS place FROM ${input.name}
) WHERE place = 1`,
    {
      ...narrowed(input),
      isAppendOnly: input.isAppendOnly && keepsFirst,
      isOrdered: input.isOrdered && !(keepsFirst && input.time === "event"),
    },
  );
}

export function orderedByTime(draft: SqlDraft, input: Relation): Relation {
  const rest = input.isOrdered ? draft.maybe(0.5, ", v DESC") : ", v, g, k";
  return draft.view(`SELECT ${listOf(narrowed(input))} FROM ${input.name} ORDER BY ts${rest}`, narrowed(input));
}

export function over(draft: SqlDraft, input: Relation): Relation {
  const byRange = [`RANGE BETWEEN ${draft.interval(draft.integer(1, 6))} PRECEDING AND CURRENT ROW`, ""];
  const byRows = [`ROWS BETWEEN ${draft.integer(1, 3)} PRECEDING AND CURRENT ROW`, "ROWS UNBOUNDED PRECEDING"];
  const frame = draft.pick(...byRange, ...(input.isOrdered ? byRows : []));
  const window = `OVER (${partition(draft)}ORDER BY ts${frame && ` ${frame}`})`;
  const calls: Selected[] = draft.several(0, 2, () => aggregate(draft, input, false));
  if (frame === "" && input.isOrdered && draft.chance(0.6))
    calls.push({ sql: draft.pick("LAG(v)", "LAG(v, 2)", "LAG(v, 1, 0)"), kind: "integer" });
  const more = draft.named(calls.map(({ sql, kind }) => ({ sql: `${sql} ${window}`, kind })));
  return draft.view(
    `SELECT k, v AS g, ${draft.pick("SUM(v)", "COUNT(*)", "MAX(v)")} ${window} AS v, ts${more.list} FROM ${input.name}`,
    { ...input, others: more.others, isOrdered: false },
  );
}
