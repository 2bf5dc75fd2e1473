import { GraphBuilder } from "../api/graph-builder.ts";
import { remembered } from "../formats/remembered.ts";
import { addPlan } from "./graph/build-graph.ts";
import { markMisreadIntervals } from "./graph/misread-intervals.ts";
import { explainPlan } from "./plan/explain.ts";
import type { PlanNode } from "./plan/plan-node.ts";
import { planStatement } from "./plan/planner.ts";
import { Session } from "./resolve/session.ts";
import type { TableSettings } from "./settings.ts";
import { type Span, SqlError } from "./span.ts";
import { parseScript } from "./syntax/parse.ts";

/** One statement that runs: a query, an `INSERT INTO` or a statement set. */
export interface StatementPlan {
  sinks: PlanNode[];
  settings: TableSettings;
}

/** The result of checking a script, up to its first error. */
export interface CheckedScript {
  session: Session;
  plans: StatementPlan[];
  /** What `EXPLAIN`, `DESCRIBE` and `SHOW` say. */
  texts: string[];
  ignored: { setting: string; span: Span }[];
  error?: SqlError;
}

declare const console: { log(text: string): void };

/** Parses, resolves and plans a script, and runs nothing. */
export function checkSqlScript(text: string): CheckedScript {
  const session = new Session((setting, span) => void checked.ignored.push({ setting, span }));
  const checked: CheckedScript = { session, plans: [], texts: [], ignored: [] };
  try {
    for (const statement of parseScript(text)) {
      const result = session.execute(statement);
      if (result.kind === "text") checked.texts.push(result.text);
      else if (result.kind === "explain") checked.texts.push(explainPlan(planStatement(result.statement)));
      else if (result.kind === "run")
        checked.plans.push({ sinks: planStatement(result.statement), settings: result.statement.settings });
    }
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    checked.error = error;
  }
  return checked;
}

/** A script is evaluated for each subtask, and again when its rows change. Its plan stays the same. */
const checkOnce = remembered(checkSqlScript, 1);

/** Runs a script's queries as one job. On Flink each would be a job of its own, and here too they share nothing. */
export function runSqlScript(text: string): void {
  const { plans, texts, ignored, error } = checkOnce(text);
  for (const each of texts) console.log(each);
  if (error) throw error;
  const builder = new GraphBuilder();
  for (const { setting, span } of ignored) builder.ignore(setting, span.line);
  const ends = plans.flatMap(({ sinks, settings }) => addPlan(builder, sinks, settings, { hasPlaces: true }).flat());
  markMisreadIntervals(
    text,
    ends.map(({ node }) => node),
  );
  if (plans.length > 0) builder.execute();
}
