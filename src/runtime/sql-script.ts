import { typescriptFilesOf } from "./typescript-files.ts";

/** The module from which a compiled SQL script takes its one function. It is no part of the package. */
export const SQL_MODULE = "tidemark/internal/sql";

const OPENING = `import runSqlScript from "${SQL_MODULE}"; runSqlScript(`;

/** The values that src/table-library.ts exports. A script that uses one has to spell out its name. */
const TABLE_EXPORT = /\b(StreamTableEnvironment|Schema|ScalarFunction)\b/;

/** The script that runs a text of SQL. */
export function sqlToScript(text: string): string {
  return `${OPENING}${JSON.stringify(text)});`;
}

/** Whether `sqlToScript` made this script. The positions of its errors then refer to the SQL. */
export function isSqlScript(script: string): boolean {
  return script.startsWith(OPENING);
}

/** Whether a script has to run on a worker that has the table library. */
export function needsTables(script: string): boolean {
  return isSqlScript(script) || typescriptFilesOf(script).some(({ text }) => TABLE_EXPORT.test(text));
}
