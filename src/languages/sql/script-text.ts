import { remembered } from "../../formats/remembered.ts";
import type { CreateTableSyntax, Name, StatementSyntax } from "../../sql/syntax/ast.ts";
import { parseScript } from "../../sql/syntax/parse.ts";
import type { JobDescription, OperatorInfo } from "../../trace/job.ts";
import type { Span } from "../replacements.ts";

/** Parsing is cached, since the trade-off chart edits one script many times. */
const statementsOf = remembered((code: string): StatementSyntax[] => [...parseScript(code)], 1);

const lastPartOf = ({ parts }: Name): string => parts.at(-1)!.name;

/** Finds what a script says about the operators of the job that it gave. */
export class ScriptText {
  readonly statements: readonly StatementSyntax[];

  constructor(
    readonly code: string,
    readonly job: JobDescription,
  ) {
    this.statements = statementsOf(code);
  }

  textOf({ start, end }: Span): string {
    return this.code.slice(start, end);
  }

  /** The query, `INSERT` or statement set that runs an operator, whose own clause may be in a view or a table. */
  statementRunning({ id, table }: OperatorInfo): StatementSyntax | undefined {
    const onward = this.job.edges.find(({ from }) => from === id);
    return onward ? this.statementRunning(this.job.operators[onward.to]!) : this.statementAround(table?.clauses[0]);
  }

  /** The definition of a source's table, and then those that it is `LIKE`. */
  definitionsOf({ table }: OperatorInfo): CreateTableSyntax[] {
    const definitions: CreateTableSyntax[] = [];
    let statement = this.statementAround(table?.clauses[0]);
    while (statement?.kind === "createTable") {
      definitions.push(statement);
      const { like }: CreateTableSyntax = statement;
      statement = this.before(statement).findLast(
        (other) => like && other.kind === "createTable" && lastPartOf(other.name) === lastPartOf(like.name),
      );
    }
    return definitions;
  }

  before(statement: StatementSyntax): StatementSyntax[] {
    return this.statements.slice(0, this.statements.indexOf(statement));
  }

  /** The line break and indentation before a place that starts its line. */
  breakBefore(position: number): string | undefined {
    const lineStart = this.code.lastIndexOf("\n", position - 1) + 1;
    const indent = this.code.slice(lineStart, position);
    return indent.trim() === "" ? `${this.code.includes("\r\n") ? "\r\n" : "\n"}${indent}` : undefined;
  }

  private statementAround(clause: Span | undefined): StatementSyntax | undefined {
    return clause && this.statements.find(({ span }) => span.start <= clause.start && clause.start < span.end);
  }
}

export function carriesOut({ table }: OperatorInfo, { start, end }: Span): boolean {
  return table?.clauses.some((clause) => clause.start === start && clause.end === end) ?? false;
}
