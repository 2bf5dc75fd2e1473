// The part of the library that brings SQL with it. A worker loads it only for a script that needs it.

/** @internal What a compiled SQL script calls. As the default, it is left out of the package's `export *`. */
export { runSqlScript as default } from "./sql/script.ts";
