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

function afterRanking(draft: SqlDraft, input: Relation): Relation {
  // Flink keeps the top rows in a cache too, whose time to live goes by the wall clock.
  draft.settings.delete("table.exec.state.ttl");
  return { ...narrowed(input), time: input.time && "plain", isAppendOnly: false };
}

/** With an offset and no rank in its output, Flink 2.2 changes the rows in its heap state, and then misses retractions. */
function takesOffset({ isAppendOnly }: Relation): boolean {
  return isAppendOnly;
}

export function topN(draft: SqlDraft, input: Relation): Relation {
  const result = afterRanking(draft, input);
  const place = draft.name("place");
  const showsPlace = draft.chance(0.5);
  const range = draft.pick("= 1", "<= 2", "<= 3", "< 3", takesOffset(input) ? "BETWEEN 2 AND 3" : "<= 2");
  return draft.view(
    `SELECT ${listOf(result)}${showsPlace ? `, ${place}` : ""} FROM (
  SELECT *, ROW_NUMBER() OVER (${partition(draft)}ORDER BY ${rankOrder(draft, input)}) AS ${place} FROM ${input.name}
) WHERE ${place} ${range}`,
    { ...result, isOrdered: false, others: showsPlace ? { [place]: "integer" } : {} },
  );
}

export function limited(draft: SqlDraft, input: Relation): Relation {
  const result = afterRanking(draft, input);
  const order = input.isOrdered && draft.chance(0.25) ? "" : ` ORDER BY ${rankOrder(draft, input)}`;
  return draft.view(
    // Flink 2.2 cannot read back a view whose own query has ORDER BY or LIMIT.
    `SELECT * FROM (SELECT ${listOf(result)} FROM ${input.name}${order} LIMIT ${draft.integer(1, 4)}${draft.maybe(takesOffset(input) ? 0.2 : 0, " OFFSET 1")})`,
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
