/** Spaces, a comment, or the prompt of Flink's SQL client. */
const PREFACE = /\s+|--.*|\/\*[^]*?\*\/|Flink SQL>/y;
/**
 * Matches the start of a statement. It needs more than the first word, with which a header or a log line may also
 * start.
 */
const STATEMENT =
  /(CREATE\s+(\w+\s+){0,3}(TABLE|VIEW|FUNCTION|CATALOG|DATABASE)\s|DROP\s+(\w+\s+)?(TABLE|VIEW)\s|INSERT\s+(INTO|OVERWRITE)\s|SET\s+('.*'|\w+\.[\w.-]+)\s*=|(EXECUTE|BEGIN)\s+STATEMENT\s|(EXPLAIN|\(?SELECT)\s[^]*?(\sFROM\s|;)|WITH\s+\S+\s+AS\s*\(|(USE|RESET|LOAD|SHOW)\s[^;\n]*;\s*(--|$)|ADD\s+JAR\s)/imy;

/** Whether a text starts with an SQL statement. */
export function isSql(text: string): boolean {
  PREFACE.lastIndex = STATEMENT.lastIndex = 0;
  while (PREFACE.test(text)) STATEMENT.lastIndex = PREFACE.lastIndex;
  return STATEMENT.test(text);
}
