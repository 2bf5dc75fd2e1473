import { columnsOf, type Kind, type Relation, type Selected, type SqlDraft } from "./draft.ts";
import { condition, expression } from "./expressions.ts";

export function integerAggregate(draft: SqlDraft): string {
  return draft.pick("COUNT(*)", "COUNT(v)", "SUM(v)", "SUM(v)", "MIN(v)", "MAX(v)", "AVG(v)", "COUNT(DISTINCT v)");
}

export function aggregate(draft: SqlDraft, input: Relation, takesFilter = true): Selected {
  const number = draft.pick("integer", "integer", "decimal", "double");
  const of = (kind: Exclude<Kind, "other">): string => {
    const columns = Object.entries(columnsOf(input)).flatMap(([name, each]) => (each === kind ? name : []));
    return columns.length > 0 && draft.chance(0.8) ? draft.pick(...columns) : expression(draft, input, kind, 1);
  };
  const choices: [string, Kind][] = [
    [`${draft.pick("SUM", "AVG", "MIN", "MAX")}(${of(number)})`, number === "double" ? "other" : number],
    [`${draft.pick("SUM", "AVG")}(${draft.maybe(0.4, "DISTINCT ")}v)`, "integer"],
    [`COUNT(${draft.maybe(0.5, "DISTINCT ")}${of(draft.pick("text", "integer"))})`, "integer"],
    [`${draft.pick("MIN", "MAX")}(${of("text")})`, "text"],
    [`${draft.pick("VAR_POP", "VAR_SAMP", "STDDEV_POP", "STDDEV_SAMP")}(v)`, "integer"],
  ];
  if (input.time) choices.push([`${draft.pick("MIN", "MAX")}(ts)`, "time"]);
  if (input.isOrdered)
    choices.push(
      [`${draft.pick("FIRST_VALUE", "LAST_VALUE")}(v)`, "integer"],
      draft.pick<[string, Kind]>(
        ["LISTAGG(k)", "text"],
        ["LISTAGG(DISTINCT k, '+')", "text"],
        ["ARRAY_AGG(v)", "other"],
      ),
    );
  const [call, kind] = draft.pick(...choices);
  return { kind, sql: call + draft.maybe(takesFilter ? 0.15 : 0, ` FILTER (WHERE ${condition(draft, input)})`) };
}

/** `list` gives `k` and `g` whichever of them are keys. */
export function grouping(draft: SqlDraft, takesSets = true): { keys: string[]; list: string } {
  if (takesSets && draft.chance(0.15))
    return {
      keys: [draft.pick("ROLLUP (k, g)", "CUBE (k, g)", "GROUPING SETS ((k), (g), ())", "GROUPING SETS ((k, g), (k))")],
      list: `k, ${draft.pick("g", "GROUPING(k, g) AS g")}`,
    };
  return draft.pick(
    { keys: ["k"], list: "k, COUNT(g) AS g" },
    { keys: ["k"], list: "k, MAX(g) AS g" },
    { keys: ["k", "g"], list: "k, g" },
    { keys: ["g"], list: "MIN(k) AS k, g" },
    { keys: [], list: "MAX(k) AS k, COUNT(*) AS g" },
  );
}

export function having(draft: SqlDraft): string {
  return draft.maybe(0.15, `\nHAVING ${draft.pick("COUNT(*) > 1", "SUM(v) < 12", "MAX(v) <> 9")}`);
}
