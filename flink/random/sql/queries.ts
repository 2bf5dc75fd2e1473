import { textFile } from "../../../src/workspace/workspace.ts";
import { type Case, NO_INPUTS } from "../../suites.ts";
import { hasTimeAttribute, listOf, type Relation, SqlDraft } from "./draft.ts";
import { nextStep } from "./steps.ts";
import { anyTable, databaseOptions, topicOptions } from "./tables.ts";

function chooseSettings(draft: SqlDraft): void {
  if (draft.chance(0.15)) draft.settings.set("parallelism.default", String(draft.integer(2, 3)));
  if (draft.chance(0.25)) draft.settings.set("table.exec.source.idle-timeout", draft.pick("1 s", "1500 ms", "3 s"));
  if (draft.chance(0.1)) draft.settings.set("pipeline.auto-watermark-interval", draft.pick("50 ms", "500 ms", "1 s"));
  if (draft.chance(0.1)) draft.settings.set("table.exec.state.ttl", draft.pick("2 s", "3500 ms", "6 s"));
}

function orderOf(draft: SqlDraft, input: Relation): string {
  if (!hasTimeAttribute(input) || !input.isAppendOnly || draft.chance(0.8)) return "";
  return ` ORDER BY ts${draft.maybe(0.5, ", v DESC")}`;
}

function insertInto(draft: SqlDraft, input: Relation): string {
  const name = draft.name("sink");
  const key = input.isOrdered ? draft.pick("k", "k", "k, g") : "k, g, v";
  const [constraint, options] = draft.pick(
    ["", "'connector' = 'print'"],
    [key, "'connector' = 'print'"],
    [key, topicOptions(name, "upsert-kafka")],
    [key, databaseOptions(name)],
    ["", topicOptions(name, "kafka", input.isAppendOnly || draft.chance(0.1) ? "json" : "debezium-json")],
  );
  draft.tables.push(
    `CREATE TABLE ${name} (k STRING, g BIGINT, v BIGINT${constraint && `, PRIMARY KEY (${constraint}) NOT ENFORCED`}) WITH (${options})`,
  );
  const filter = constraint && ` WHERE ${constraint.replaceAll(",", " IS NOT NULL AND")} IS NOT NULL`;
  return `INSERT INTO ${name} SELECT k, g, v FROM ${input.name}${filter}`;
}

/** The same seed gives the same script and rows. */
export function randomSqlCase(seed: number): Case {
  const draft = new SqlDraft(seed);
  chooseSettings(draft);
  const first = nextStep(draft, anyTable(draft));
  let last = first;
  for (let steps = draft.pick(0, 0, 1, 1, 2); steps > 0; steps--) last = nextStep(draft, last);

  const views = draft.views.map(({ name, query }) => `CREATE VIEW ${name} AS\n${query}`);
  const select = `SELECT ${draft.chance(0.85) ? listOf(last) : "k, v"} FROM ${last.name}${orderOf(draft, last)}`;
  const ending = draft.pick("views", "views", "views", "with", "with", "insert", "insert", "set");
  const statements = {
    views: () => [...views, select],
    with: () => [`WITH ${draft.views.map(({ name, query }) => `${name} AS (\n${query}\n)`).join(", ")}\n${select}`],
    insert: () => [...views, insertInto(draft, last)],
    set: () => [
      ...views,
      `EXECUTE STATEMENT SET BEGIN\n${insertInto(draft, first)};\n${insertInto(draft, last)};\nEND`,
    ],
  }[ending]!();
  const settings = [...draft.settings].map(([key, value]) => `SET '${key}' = '${value}'`);
  return {
    ...NO_INPUTS,
    language: "sql",
    suite: "random-sql",
    name: String(seed),
    code: [...settings, ...draft.tables, ...statements].map((statement) => `${statement};\n`).join("\n"),
    files: [...draft.files].map(([name, text]) => textFile(name, text)),
    settings: { ...NO_INPUTS.settings, wait: draft.pick(0, 5000) },
  };
}
