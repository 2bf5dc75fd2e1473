// The part of the library that brings SQL with it. A worker loads it only for a script that needs it.

export { ScalarFunction } from "./sql/api/scalar-function.ts";
export { ChangelogMode, Schema } from "./sql/api/schema.ts";
export type { StatementSet, Table, TableResult } from "./sql/api/table.ts";
export { StreamTableEnvironment, type TableConfig } from "./sql/api/table-environment.ts";

/** @internal What a compiled SQL script calls. As the default, it is left out of the package's `export *`. */
export { runSqlScript as default } from "./sql/script.ts";
