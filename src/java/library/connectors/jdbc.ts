import { doubleText, floatText } from "../../../jdk/float-text.ts";
import { javaConnectorMessages } from "../../../messages/en/java-connectors.ts";
import { CodedError } from "../../../messages/message.ts";
import { JavaArray } from "../../runtime/array.ts";
import { javaClass, type Members } from "../../runtime/declare.ts";
import { perEvaluation } from "../../runtime/evaluation.ts";
import { implement, isInstance, JavaObject, toText } from "../../runtime/object.ts";
import { remark, writeLog } from "../../runtime/output.ts";
import { exception } from "../../runtime/throwable.ts";
import { passedOver } from "./settings.ts";

// No database is contacted. A statement that writes is shown, and one that reads is refused.

export class PreparedStatement extends JavaObject {
  /** The parameter values as SQL literals, by their numbers from 1. */
  readonly values = new Map<number, string>();
  private readonly batch: string[] = [];

  constructor(private readonly sql: string) {
    super();
  }

  addBatch(): void {
    this.batch.push(this.toString());
  }

  executeBatch(): JavaArray<number> {
    return new JavaArray(this.batch.splice(0).map(send), "int");
  }

  override toString(): string {
    let number = 0;
    return this.sql.trim().replace(/'[^']*'|\?|\s+/g, (token) => {
      if (token !== "?") return token.startsWith("'") ? token : " ";
      const value = this.values.get(++number);
      if (value === undefined) throw exception("SQLException", `No value specified for parameter ${number}`);
      return value;
    });
  }
}

function literalOf(value: unknown): string {
  if (value === null) return "NULL";
  const isPlain = typeof value === "boolean" || isInstance(value, "java.lang.Number");
  return isPlain ? toText(value) : `'${toText(value).replaceAll("'", "''")}'`;
}

function setters(parameters: Record<string, string>, spell: (value: never) => string): Members<PreparedStatement> {
  function set(this: PreparedStatement, number: number, value: never): void {
    this.values.set(number, spell(value));
  }
  return Object.fromEntries(
    Object.entries(parameters).map(([name, type]) => [`void set${name}(int, ${type}) throws SQLException`, set]),
  );
}

const session = perEvaluation(() => ({ hasRemarked: false }));

/** Shows a statement, and returns the number of rows that it counts as having changed. */
function send(sql: string): number {
  if (/^\s*(select|with|show)\b/i.test(sql)) throw new CodedError(javaConnectorMessages.databaseQuery());
  if (!session().hasRemarked) remark(javaConnectorMessages.noDatabase());
  session().hasRemarked = true;
  writeLog("log", `JDBC> ${sql}`);
  return 1;
}

function execute(this: JavaObject, sql = this.toString()): boolean {
  send(sql);
  return false;
}

function executeUpdate(this: JavaObject, sql = this.toString()): number {
  return send(sql);
}

function refuseQuery(): never {
  throw new CodedError(javaConnectorMessages.databaseQuery());
}

javaClass("interface java.sql.ResultSet extends AutoCloseable");
javaClass("interface java.sql.Statement extends AutoCloseable", {
  "boolean execute(String) throws SQLException": execute,
  "int executeUpdate(String) throws SQLException": executeUpdate,
  "ResultSet executeQuery(String) throws SQLException": refuseQuery,
  "int getUpdateCount() throws SQLException": refuseQuery,
  ...passedOver("void", "close()"),
});
javaClass("interface java.sql.PreparedStatement extends java.sql.Statement", PreparedStatement, {
  "boolean execute() throws SQLException": execute,
  "int executeUpdate() throws SQLException": executeUpdate,
  "ResultSet executeQuery() throws SQLException": refuseQuery,
  "void addBatch() throws SQLException": "addBatch",
  "int[] executeBatch() throws SQLException": "executeBatch",
  ...setters({ Boolean: "boolean", Byte: "byte", Short: "short", Int: "int", Long: "long" }, String),
  ...setters({ Double: "double" }, doubleText),
  ...setters({ Float: "float" }, floatText),
  ...setters({ Null: "int" }, () => "NULL"),
  ...setters(
    {
      String: "String",
      Object: "Object",
      BigDecimal: "BigDecimal",
      Timestamp: "java.sql.Timestamp",
      Date: "java.sql.Date",
      Time: "java.sql.Time",
    },
    literalOf,
  ),
});

javaClass("interface java.sql.Connection extends AutoCloseable", {
  "PreparedStatement prepareStatement(String) throws SQLException": (sql: string) => new PreparedStatement(sql),
  "java.sql.Statement createStatement() throws SQLException": () => implement("java.sql.Statement", {}),
  ...passedOver("void", "setAutoCommit(boolean); commit(); close()"),
});
javaClass(
  "class java.sql.DriverManager",
  Object.fromEntries(
    ["", ", String, String", ", Properties"].map((rest) => [
      `static java.sql.Connection getConnection(String${rest}) throws SQLException`,
      () => implement("java.sql.Connection", {}),
    ]),
  ),
);

// Older code loads its driver by name.
for (const driver of ["com.mysql.jdbc.Driver", "com.mysql.cj.jdbc.Driver", "org.postgresql.Driver", "org.h2.Driver"])
  javaClass(`class ${driver}`);
